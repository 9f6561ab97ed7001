import { call, initSync } from '$generated/wasm/asobiba_wasm_study';

export interface Request {
  id: number;
  module: WebAssembly.Module;
  name: string;
  given: string;
}

export interface Reply {
  id: number;
  answer?: string;
  thrown?: unknown;
}

onmessage = ({ data: { id, module, name, given } }: MessageEvent<Request>) => {
  initSync({ module });
  try {
    postMessage({ id, answer: call(name, given) } satisfies Reply);
  } catch (thrown) {
    // Anything but a refusal leaves the module unfit for more.
    if (typeof thrown !== 'string') throw thrown;
    postMessage({ id, thrown } satisfies Reply);
  }
};
