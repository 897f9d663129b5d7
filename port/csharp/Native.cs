using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace GdParity
{
    /// <summary>Thrown where Godot has no single answer, as on integer division by zero.</summary>
    public sealed class GdException : Exception
    {
        /// <summary>The message says which rule of the engine was broken.</summary>
        public GdException(string message) : base(message) { }
    }

    /// <summary>What the generated members need to call the C ABI.</summary>
    static class Native
    {
        public const string Library = "gdparity_c";
        public const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;

        /// <summary>What a callback threw, which made the native call fail.</summary>
        [ThreadStatic] public static ExceptionDispatchInfo? CallbackError;

        /// <summary>One rounding, where some runtimes would go by a double and make two.</summary>
        [MethodImpl(Inline)]
        public static float Narrow(long number) => (int)number == number ? (float)(int)number : (float)GD.AsFloat32(number);

        public static void ThrowIfSet(IntPtr error)
        {
            if (error != IntPtr.Zero) Throw(error);
        }

        static void Throw(IntPtr error)
        {
            var cause = CallbackError;
            CallbackError = null;
            cause?.Throw();
            throw new GdException(Marshal.PtrToStringUTF8(error)!);
        }

        public static unsafe string[] Strings(IntPtr* texts, int count)
        {
            var strings = new string[count];
            for (int index = 0; index < count; index++) strings[index] = Marshal.PtrToStringUTF8(texts[index])!;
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
