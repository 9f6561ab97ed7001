// prettier-ignore
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, // A module
  1, 5, 1, 96, 1, 123, 0, // with one type: a function that takes a v128.
]);

export function hasSimd(): boolean {
  return typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE);
}

interface Glue {
  default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;
}

/** Returns what makes a game's rules usable on this thread. Workers are handed the same module. */
export function rulesLoader(url: string, glue: () => Promise<Glue>) {
  let loading: Promise<WebAssembly.Module> | undefined;
  async function load() {
    const [module, { default: init }] = await Promise.all([
      WebAssembly.compileStreaming(fetch(url)),
      glue(),
    ]);
    await init({ module_or_path: module });
    return module;
  }
  return () => (loading ??= load());
}
