export interface Request {
  id: number;
  module: WebAssembly.Module;
  question: string;
}

export interface Reply {
  id: number;
  answer: string;
}

/** On a slow device the CPU thinks less rather than longer. */
const MAX_THINK_MS = 120;

/** Makes this worker answer a game's CPU questions. */
export function answerQuestions(
  initSync: (options: { module: WebAssembly.Module }) => unknown,
  engine: { think: (question: string, maxMs: number) => string },
): void {
  onmessage = ({ data: { id, module, question } }: MessageEvent<Request>) => {
    initSync({ module });
    postMessage({ id, answer: engine.think(question, MAX_THINK_MS) } satisfies Reply);
  };
}
