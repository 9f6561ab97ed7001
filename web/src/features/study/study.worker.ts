import { call, initSync } from '$generated/wasm/asobiba_wasm_study';

export interface Request {
  id: number;
  module: WebAssembly.Module;
  name: string;
  given: string;
  maxMs: number;
}

export interface Reply {
  id: number;
  answer?: string;
  thrown?: unknown;
}

onmessage = ({ data: { id, module, name, given, maxMs } }: MessageEvent<Request>) => {
  initSync({ module });
  try {
    postMessage({ id, answer: call(name, given, maxMs) } satisfies Reply);
  } catch (thrown) {
    // Anything but a `CallError` is a panic, after which the module cannot be used.
    if (typeof thrown !== 'string') throw thrown;
    postMessage({ id, thrown } satisfies Reply);
  }
};
