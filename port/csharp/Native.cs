using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace GdParity
{
    /// <summary>Thrown where Godot has no single answer, as on integer division by zero.</summary>
    public sealed class GdException : Exception
    {
        public GdException(string message) : base(message) { }
    }

    /// <summary>What the generated members need to call the C ABI.</summary>
    static class Native
    {
        public const string Library = "gdparity_c";

        /// <summary>What a callback threw, which made the native call fail.</summary>
        [ThreadStatic] public static ExceptionDispatchInfo? CallbackError;

        public static void ThrowIfSet(IntPtr error)
        {
            if (error != IntPtr.Zero) Throw(error);
        }

        static void Throw(IntPtr error)
        {
            var cause = CallbackError;
            CallbackError = null;
            cause?.Throw();
            throw new GdException(Marshal.PtrToStringUTF8(error));
        }

        public static unsafe string[] Strings(IntPtr* texts, int count)
        {
            var strings = new string[count];
            for (int index = 0; index < count; index++) strings[index] = Marshal.PtrToStringUTF8(texts[index]);
            return strings;
        }
    }

    /// <summary>Lets IL2CPP, which looks for the name, call a method from native code.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature) => Signature = signature;

        public Type Signature { get; }
    }
}

namespace System.Runtime.InteropServices
{
    /// <summary>netstandard2.1 lacks it. .NET 5 and later go by the name; others ignore it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class SuppressGCTransitionAttribute : Attribute { }
}
