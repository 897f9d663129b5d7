using System;
using System.Runtime.InteropServices;

namespace GdParity
{
    /// <summary>
    /// An engine object that lives in native memory. Dispose frees that at once; otherwise the
    /// garbage collector does.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        internal NativeObject(IntPtr address, Action<IntPtr> free) => Handle = new Owner(address, free);

        /// <summary>Keeps the object alive during a call, and refuses one after disposal.</summary>
        internal SafeHandle Handle { get; }

        /// <summary>Frees the native object. Later calls throw.</summary>
        public void Dispose() => Handle.Dispose();

        /// <summary>Keeps what native code calls back alive for as long as the native object.</summary>
        internal void Keep(object callbacks) => ((Owner)Handle).Callbacks = callbacks;

        sealed class Owner : SafeHandle
        {
            readonly Action<IntPtr> free;

            public Owner(IntPtr address, Action<IntPtr> free) : base(IntPtr.Zero, ownsHandle: true)
            {
                this.free = free;
                SetHandle(address);
            }

            public object? Callbacks { get; set; }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                free(handle);
                return true;
            }
        }
    }
}
