// scripts/make-web writes this module, for the loading bar: a server that compresses does not give the size.
export const wasmBytes: number;
