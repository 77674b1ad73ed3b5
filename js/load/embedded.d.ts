// scripts/build.ts fills these in after bundling.

declare const EMBEDDED_BUILD_ID: string;
/** The binary, in base64. */
declare const EMBEDDED_WASM: string;
/** Makes an instance of the binary as wasm2js translated it, and returns its exports. */
declare const EMBEDDED_FALLBACK: () => object;
