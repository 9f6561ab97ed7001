import init from '$generated/wasm/asobiba_wasm_online';
import url from '$generated/wasm/asobiba_wasm_online_bg.wasm?url';

let loading: Promise<unknown> | undefined;

/**
 * Loads the WebAssembly module for online rounds and replays. After a failure, the next call
 * retries.
 */
export function loadOnlineModule(): Promise<unknown> {
  loading ??= init({ module_or_path: url }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
