namespace System.Runtime.CompilerServices;

/// <summary>Records need it, and netstandard2.1 lacks it.</summary>
static class IsExternalInit;
