import { initSync, PuyoMatch } from '$generated/wasm/asobiba_wasm';
import type { GameId } from '../gameIds';

export interface Request {
  id: number;
  module: WebAssembly.Module;
  game: GameId;
  question: string;
}

export interface Reply {
  id: number;
  answer: string;
}

/** On a slow device the CPU thinks less rather than longer. */
const MAX_THINK_MS = 120;

const engines: Record<GameId, { think: (question: string, maxMs: number) => string }> = {
  puyo: PuyoMatch,
};

onmessage = ({ data: { id, module, game, question } }: MessageEvent<Request>) => {
  initSync({ module });
  postMessage({ id, answer: engines[game].think(question, MAX_THINK_MS) } satisfies Reply);
};
