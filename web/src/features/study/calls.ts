import type { Calls } from '$generated/types/study/Calls';
import type { Refusal } from '$generated/types/study/Refusal';
import init, { call as callJson } from '$generated/wasm/asobiba_wasm_study';
import url from '$generated/wasm/asobiba_wasm_study_bg.wasm?url';
import type { Reply, Request } from './study.worker';

type Name = keyof Calls;
type Given<N extends Name> = Calls[N][0];
type Answer<N extends Name> = Calls[N][1];

/** A solver gives up after this long. */
export const SOLVING_SECONDS = 5;

/** The module's own no, as opposed to a failure to reach it. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

function errorOf(thrown: unknown): unknown {
  return typeof thrown === 'string' ? new Refused(JSON.parse(thrown)) : thrown;
}

let compiling: Promise<WebAssembly.Module> | undefined;

/** After a failure, the next call tries again. */
function compiled(): Promise<WebAssembly.Module> {
  return (compiling ??= WebAssembly.compileStreaming(fetch(url)).catch((error: unknown) => {
    compiling = undefined;
    throw error;
  }));
}

/** Makes `call` and the rounds usable on this thread. */
export async function loadStudy(): Promise<void> {
  await init({ module_or_path: await compiled() });
}

/** For what takes no time to speak of. */
export function call<N extends Name>(name: N, ...given: Given<N>): Answer<N> {
  try {
    return JSON.parse(callJson(name, JSON.stringify(given)));
  } catch (thrown) {
    throw errorOf(thrown);
  }
}

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();

function startWorker(): Worker {
  const started = new Worker(new URL('./study.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    for (const settle of waiting.values()) settle({ thrown: new Error('the worker failed') });
  };
  return started;
}

/** The same in a worker, one call after another. */
export async function ask<N extends Name>(name: N, ...given: Given<N>): Promise<Answer<N>> {
  const request: Request = {
    id: ++lastId,
    name,
    given: JSON.stringify(given),
    module: await compiled(),
  };
  const { answer, thrown } = await new Promise<Omit<Reply, 'id'>>((settle) => {
    waiting.set(request.id, settle);
    (worker ??= startWorker()).postMessage(request);
  });
  waiting.delete(request.id);
  if (answer === undefined) throw errorOf(thrown);
  return JSON.parse(answer);
}
