import init from '$generated/wasm/asobiba_wasm';
import url from '$generated/wasm/asobiba_wasm_bg.wasm?url';

// prettier-ignore
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, // A module
  1, 5, 1, 96, 1, 123, 0, // with one type: a function that takes a v128.
]);

export function hasSimd(): boolean {
  return typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE);
}

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the rules usable on this thread. Workers are handed the same compiled module. */
export function loadRules(): Promise<WebAssembly.Module> {
  loading ??= WebAssembly.compileStreaming(fetch(url)).then(async (module) => {
    await init({ module_or_path: module });
    return module;
  });
  return loading;
}
