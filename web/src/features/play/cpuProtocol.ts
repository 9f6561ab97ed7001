export interface Request {
  id: number;
  module: WebAssembly.Module;
  question: Uint8Array;
}

export interface Reply {
  id: number;
  answer: Uint8Array;
}

/** On a slow device the CPU searches less, rather than taking longer. */
const MAX_THINK_MS = 120;

/** Makes this worker answer a game's CPU questions. `prepare` fetches what a question needs. */
export function answerQuestions(
  initSync: (options: { module: WebAssembly.Module }) => unknown,
  engine: { think: (question: Uint8Array, maxMs: number) => Uint8Array },
  prepare?: (question: Uint8Array) => Promise<void>,
): void {
  onmessage = ({ data: { id, module, question } }: MessageEvent<Request>) => {
    initSync({ module });
    Promise.resolve(prepare?.(question))
      .then(() => postMessage({ id, answer: engine.think(question, MAX_THINK_MS) } satisfies Reply))
      .catch(reportError);
  };
}
