import type * as Rules from '$generated/wasm/asobiba_wasm_stacker';
import { readFileSync } from 'node:fs';
import { recordMatch, type GameBuild } from '../../features/play/gameBuild';

/** The build runs in the folder `web`. */
const NETWORK = '../crates/games/stacker/engine/src/guideline.bin';

export default {
  recordDemo: ({ StackerMatch }) => {
    StackerMatch.loadNetwork(0, readFileSync(NETWORK));
    return recordMatch(StackerMatch, {
      levels: [9, 8],
      headStart: 300,
      frames: 330,
      unusedKeys: [
        'next',
        'bag',
        'hold',
        'canHold',
        'turn',
        'score',
        'stats',
        'streak',
        'surge',
        'rules',
        'fault',
        'attack',
        'x',
        'y',
        'orientation',
      ],
      events: ['locked', 'raised'],
    });
  },
  lateKeys:
    String.raw`rules\. surge vs\b fumen\. cause\. preset\. das arr\b softDropSpeed instantSoftDrop initial
    dropGuard handling[A-Z] tryAdvice kicks halfTurns entryDelay clearDelay delays frames rulesAdvice
 practiceGravity ghost marks ownPace pace pieces handling fumen openFumen copyFumen setUp paste
 page previousPage nextPage queue badQueue holdEmpty playFromHere startEmpty meter board clear\.
 spin\. backToBack combo perfect stronger pps\b(?!\.) apm\b(?!\.) kpp faults tSpins quads bestCombo splits`.split(
      /\s+/,
    ),
} satisfies GameBuild<typeof Rules>;
