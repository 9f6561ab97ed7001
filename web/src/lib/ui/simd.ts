// prettier-ignore
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, // A module
  1, 5, 1, 96, 1, 123, 0, // with one type: a function that takes a v128.
]);

/** Whether this browser can run the WebAssembly modules, which all use SIMD. */
export function hasSimd(): boolean {
  return typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE);
}
