using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace GdParity
{
    /// <summary>The C ABI's gd_path_costs.</summary>
    struct PathCosts
    {
        public IntPtr ComputeCost;
        public IntPtr EstimateCost;
        public IntPtr FilterNeighbor;
        public IntPtr Context;
    }

    /// <summary>Lends cost functions to native code, which no exception may cross.</summary>
    sealed unsafe class PathCallbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate byte Signature(IntPtr context, IntPtr from, IntPtr to, double* answer);

        // The field keeps the delegates, and so the pointers, alive.
        static readonly Signature[] Entries = { Compute, Estimate, Filter };
        static readonly IntPtr[] EntryPointers = Array.ConvertAll(Entries, entry => Marshal.GetFunctionPointerForDelegate(entry));

        readonly Func<IntPtr, IntPtr, double>?[] functions;
        // Weak, because a function often refers to its map, which could then never be collected.
        GCHandle self;

        PathCallbacks(params Func<IntPtr, IntPtr, double>?[] functions)
        {
            this.functions = functions;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~PathCallbacks() => self.Free();

        public static PathCosts Lend<TId>(NativeObject map, Func<TId, TId, double>? compute, Func<TId, TId, double>? estimate,
            Func<TId, TId, bool>? filter) where TId : unmanaged
        {
            var callbacks = new PathCallbacks(OnAddresses(compute), OnAddresses(estimate),
                OnAddresses<TId>(filter == null ? null : (from, to) => filter(from, to) ? 1 : 0));
            map.Keep(callbacks);
            IntPtr Entry(int index) => callbacks.functions[index] == null ? IntPtr.Zero : EntryPointers[index];
            return new PathCosts { ComputeCost = Entry(0), EstimateCost = Entry(1), FilterNeighbor = Entry(2), Context = GCHandle.ToIntPtr(callbacks.self) };
        }

        static Func<IntPtr, IntPtr, double>? OnAddresses<TId>(Func<TId, TId, double>? function) where TId : unmanaged =>
            function == null ? null : (from, to) => function(*(TId*)from, *(TId*)to);

        [MonoPInvokeCallback(typeof(Signature))]
        static byte Compute(IntPtr context, IntPtr from, IntPtr to, double* answer) => Ask(0, context, from, to, answer);

        [MonoPInvokeCallback(typeof(Signature))]
        static byte Estimate(IntPtr context, IntPtr from, IntPtr to, double* answer) => Ask(1, context, from, to, answer);

        [MonoPInvokeCallback(typeof(Signature))]
        static byte Filter(IntPtr context, IntPtr from, IntPtr to, double* answer) => Ask(2, context, from, to, answer);

        static byte Ask(int index, IntPtr context, IntPtr from, IntPtr to, double* answer)
        {
            try
            {
                *answer = ((PathCallbacks)GCHandle.FromIntPtr(context).Target!).functions[index]!(from, to);
                return 1;
            }
            catch (Exception error)
            {
                Native.CallbackError = ExceptionDispatchInfo.Capture(error);
                return 0;
            }
        }
    }
}
