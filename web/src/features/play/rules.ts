interface Glue {
  default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;
}

/**
 * Returns a function that loads a game's WebAssembly module once. Workers reuse the compiled
 * module.
 */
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
