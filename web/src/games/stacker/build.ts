import type * as Rules from '$generated/wasm/asobiba_wasm_stacker';
import { recordMatch, type GameBuild } from '../../features/play/gameBuild';

export default {
  recordDemo: ({ StackerMatch }) =>
    recordMatch(StackerMatch, {
      levels: [9, 8],
      headStart: 300,
      frames: 540,
      unusedKeys: [
        'next',
        'bag',
        'hold',
        'canHold',
        'turn',
        'score',
        'stats',
        'streak',
        'x',
        'y',
        'orientation',
      ],
      events: ['locked', 'raised'],
    }),
  fontOrder: 2,
  lateKeys: String.raw`fumen\. cause\. preset\. das arr\b softDropSpeed instantSoftDrop initial
    dropGuard handling[A-Z] tryAdvice`.split(/\s+/),
} satisfies GameBuild<typeof Rules>;
