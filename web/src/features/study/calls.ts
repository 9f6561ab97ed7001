import type { CallError } from '$generated/types/study/CallError';
import type { Calls } from '$generated/types/study/Calls';
import init, { call as callJson } from '$generated/wasm/asobiba_wasm_study';
import url from '$generated/wasm/asobiba_wasm_study_bg.wasm?url';
import type { Reply, Request } from './study.worker';

/** A solver gives up after this long. */
export const SOLVING_SECONDS = 5;
const SOLVING_MS = 1000 * SOLVING_SECONDS;

/** An error that the module returned, as opposed to a failure to reach the module. */
export class StudyError extends Error {
  constructor(readonly details: CallError) {
    super(details.english);
  }
}

function errorOf(thrown: unknown): unknown {
  return typeof thrown === 'string' ? new StudyError(JSON.parse(thrown)) : thrown;
}

let compiling: Promise<WebAssembly.Module> | undefined;

/** Compiles the module once. After a failure, the next call tries again. */
function compiled(): Promise<WebAssembly.Module> {
  return (compiling ??= WebAssembly.compileStreaming(fetch(url)).catch((error: unknown) => {
    compiling = undefined;
    throw error;
  }));
}

/** Makes `call` usable on this thread. */
export async function loadStudyModule(): Promise<void> {
  await init({ module_or_path: await compiled() });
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

async function callInWorker(name: string, given: string, maxMs: number): Promise<string> {
  const request: Request = { id: ++lastId, name, given, maxMs, module: await compiled() };
  const { answer, thrown } = await new Promise<Omit<Reply, 'id'>>((settle) => {
    waiting.set(request.id, settle);
    (worker ??= startWorker()).postMessage(request);
  });
  waiting.delete(request.id);
  if (answer === undefined) throw errorOf(thrown);
  return answer;
}

/** Rust's `calls!` declares each call's arguments and answer. */
type CallTable<Table> = Record<keyof Table, [unknown[], unknown]>;

function typedCalls<Table extends CallTable<Table>>(prefix: string) {
  type Name = keyof Table & string;

  /** Runs a quick call on this thread. */
  function call<N extends Name>(name: N, ...given: Table[N][0]): Table[N][1] {
    try {
      return JSON.parse(callJson(prefix + name, JSON.stringify(given), SOLVING_MS));
    } catch (thrown) {
      throw errorOf(thrown);
    }
  }

  /** Runs a call in the worker, after any earlier ones. A search gives up after `maxMs`. */
  async function askWithin<N extends Name>(
    maxMs: number,
    name: N,
    ...given: Table[N][0]
  ): Promise<Table[N][1]> {
    return JSON.parse(await callInWorker(prefix + name, JSON.stringify(given), maxMs));
  }

  /** Runs a call in the worker, with the usual time limit. */
  function ask<N extends Name>(name: N, ...given: Table[N][0]): Promise<Table[N][1]> {
    return askWithin(SOLVING_MS, name, ...given);
  }

  return { call, ask, askWithin };
}

export const { call, ask, askWithin } = typedCalls<Calls>('');

/** Returns the same functions for the calls of a game's editor. */
export function editorCalls<Table extends CallTable<Table>>(game: string) {
  return typedCalls<Table>(`${game}.`);
}
