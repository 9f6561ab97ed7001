import init from '$generated/wasm/asobiba_wasm_online';
import url from '$generated/wasm/asobiba_wasm_online_bg.wasm?url';

let loading: Promise<unknown> | undefined;

/** Makes online rounds and replays usable. After a failure, the next call tries again. */
export function loadOnlineModule(): Promise<unknown> {
  loading ??= init({ module_or_path: url }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
