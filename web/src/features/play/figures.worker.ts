// Answers a record's text with its `Figures`, or with null if the module cannot be loaded.

import { Replay } from '$generated/wasm/asobiba_wasm_online';
import { loadOnlineModule } from '../../lib/net/module';
import { attempt } from '../../lib/storage/saved';
import type { Figures } from './countFigures';

function figuresOf(text: string): Figures {
  const replay = attempt(() => new Replay(text));
  const figures = JSON.parse(replay?.figures() ?? '[]');
  replay?.free();
  return figures;
}

onmessage = ({ data }: MessageEvent<string>) =>
  loadOnlineModule().then(
    () => postMessage(figuresOf(data)),
    () => postMessage(null),
  );
