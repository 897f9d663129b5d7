using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace GdParity
{
    /// <summary>The C ABI's gd_less.</summary>
    struct Less
    {
        public IntPtr Call;
        public IntPtr Context;
    }

    /// <summary>Lends a comparison of indices to native code, which no exception may cross.</summary>
    sealed class LessCallback
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate byte Signature(IntPtr context, int a, int b);

        // The field keeps the delegate, and so the pointer, alive.
        static readonly Signature Entry = Compare;
        static readonly IntPtr EntryPointer = Marshal.GetFunctionPointerForDelegate(Entry);

        readonly Func<int, int, bool> less;
        ExceptionDispatchInfo? thrown;

        public LessCallback(Func<int, int, bool> less) => this.less = less;

        /// <summary>Makes the native call, then throws what the comparison threw.</summary>
        public void During(Action<Less> call)
        {
            var handle = GCHandle.Alloc(this);
            try
            {
                call(new Less { Call = EntryPointer, Context = GCHandle.ToIntPtr(handle) });
            }
            finally
            {
                handle.Free();
            }
            thrown?.Throw();
        }

        [MonoPInvokeCallback(typeof(Signature))]
        static byte Compare(IntPtr context, int a, int b)
        {
            var callback = (LessCallback)GCHandle.FromIntPtr(context).Target!;
            try
            {
                if (callback.thrown == null && callback.less(a, b)) return 1;
            }
            catch (Exception error)
            {
                callback.thrown = ExceptionDispatchInfo.Capture(error);
            }
            return 0;
        }
    }
}
