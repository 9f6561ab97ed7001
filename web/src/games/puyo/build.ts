import type * as Rules from '$generated/wasm/asobiba_wasm_puyo';
import { readFileSync } from 'node:fs';
import { recordMatch, type GameBuild } from '../../features/play/gameBuild';

/** The build runs in the folder `web`. */
const readWeights = (file: string) => readFileSync(`../crates/games/puyo/engine/src/${file}`);

export default {
  recordDemo: ({ PuyoMatch }) => {
    PuyoMatch.loadNetworks(readWeights('network.bin'), readWeights('duel/odds.bin'));
    return recordMatch(PuyoMatch, {
      levels: [9, 8],
      headStart: 1780,
      frames: 330,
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
    });
  },
  lateKeys:
    String.raw`guide largeMarks marginTime offset garbage bestChain tray tsu\. classic ruleSet colours practiceGravity popped allClear pairs\b`.split(
      ' ',
    ),
} satisfies GameBuild<typeof Rules>;
