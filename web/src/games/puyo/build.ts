import type * as Rules from '$generated/wasm/asobiba_wasm_puyo';
import { recordMatch, type GameBuild } from '../../features/play/gameBuild';

export default {
  recordDemo: ({ PuyoMatch }) =>
    recordMatch(PuyoMatch, {
      levels: [7, 8],
      headStart: 900,
      frames: 540,
      unusedKeys: [
        'next',
        'score',
        'spawned',
        'landing',
        'wouldPop',
        'threat',
        'tray',
        'traySymbols',
      ],
      events: ['burst', 'garbageLanded'],
    }),
  fontOrder: 1,
  lateKeys: ['guide', 'largeMarks', 'marginTime', 'offset', 'garbage', 'bestChain', 'tray'],
} satisfies GameBuild<typeof Rules>;
