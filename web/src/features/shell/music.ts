// The menus' theme: a stroll through the shop, in F major with a light swing.

import type { Theme } from '../../lib/audio/music/theme';

const CHORDS = 'F | C/E | Dm7 | Am/C | Bb | F/A';
const TUNE = `a5 - c6 a5 f5 - g5 a5 | g5 - - e5 c5 - . . | f5 - a5 f5 d5 - e5 f5 |
  e5 - - c5 a4 - . . | d5 - f5 d5 bb5 - a5 g5 | a5 - f5 - c5 - d5 f5`;
const QUESTION = `${TUNE} | g5 - - a5 bb5 a5 g5 f5 | g5 - - - . c5 e5 g5`;
const ANSWER = `${TUNE} | g5 - bb5 a5 g5 - e5 g5 | f5 - - .`;
const COUNTER = `c5 - a4 - | g4 - c5 bb4 | a4 - - - | a4 - e4 g4 |
  f4 - bb4 d5 | c5 - a4 - | bb4 d5 c5 bb4 | a4 - - .`;

export default {
  beatsPerMinute: 104,
  beatsPerBar: 4,
  swing: 0.58,
  gain: 1.15,
  intro: {
    chords: 'Bbmaj7 | Csus4 C',
    parts: [
      'musicBox: d5 f5 a5 d6 - a5 f5 d5 | c5 f5 g5 c6 - c5 e5 g5',
      'organ p: x | x x',
      'bell: x | .',
    ],
  },
  loop: [
    // A: the music box has the tune.
    {
      chords: `${CHORDS} | Gm7 | Csus4 C`,
      parts: [
        `musicBox: ${QUESTION}`,
        `musicBox +1 pp: ${QUESTION}`,
        'marimba p: . x . x',
        'bass mp: R - - . R - . .',
        'shaker p: ..x...xo',
        'block p fill: .....oxo',
      ],
    },
    // A again: the toy piano takes it, over a counter-line.
    {
      chords: `${CHORDS} | Gm7 C7 | F`,
      parts: [
        `toyPiano: ${ANSWER}`,
        `ocarina mp: ${COUNTER}`,
        'koto p: 1 . 2 3 . 2 3 .',
        'bass: R - . R F - R .',
        'kick p: x...x...',
        'block p: .x.x',
        'shaker mp: xo xo xo xo',
        'brush p fill: .... oxox',
      ],
    },
    // B: the ocarina sings.
    {
      chords: 'Bbmaj7 | C7 | Am7 | Dm7 | Gm7 | A7 | Dm7 G7 | Csus4 C',
      parts: [
        `ocarina f: d5 - - f5 a5 - - - | g5 - - e5 c5 - d5 e5 | e5 - - g5 c6 - - - |
          a5 - - f5 d5 - e5 f5 | bb5 - - a5 g5 - f5 - | e5 - - g5 a5 - g5 - |
          f5 - d5 - b4 - d5 - | f5 - - - e5 - . .`,
        'marimba p: 1 2 3 4 3 2 3 2',
        'organ p: x x',
        'bass: R - - F R - F .',
        'kick mp: x..ox...',
        'brush p: .x.x',
        'shaker mp: xo xo xo xo',
        'bell: x | . | . | .',
      ],
    },
    // Bridge: the koto calls, and the music box echoes it.
    {
      chords: 'Dm | Bbmaj7 | Dm | Bbmaj7 | Gm7 | Am7 | Bb Bbm | Csus4 C',
      parts: [
        `koto f: d5 . a4 d5 f5 - e5 d5 | a4 - - . | d5 . a4 d5 g5 - f5 g5 | a5 - - . |
          bb5 - g5 - d5 - f5 g5 | c6 - a5 - e5 - g5 a5 | f5 d5 db5 f5 | g5 - - .`,
        `musicBox mp: . | . . d6 . a5 d6 f6 - | . | . . f6 . d6 a5 f5 - |
          . | . | . | . . . . . c5 e5 g5`,
        'organ mp: x x',
        'bass mp: R R',
        'taiko p: x....... | x.....o.',
      ],
    },
  ],
  danger: ['marimba +1 p: 1 3 1 3 1 3 1 3', 'block mp: xo xo xo xo', 'kick mp: xxxx'],
  win: {
    chords: 'Bb C7 | F',
    parts: [
      'toyPiano: d5 f5 bb5 a5 g5 c6 bb5 g5 | f5',
      'musicBox mp: . | a5,c6 f6 - -',
      'organ: x x | x',
      'bass: R R | R',
      'bell: . | x',
    ],
  },
  loss: {
    chords: 'Bbm | F',
    parts: ['musicBox mp: f5 db5 bb4 - | a4', 'organ p: x', 'bass p: R'],
  },
} satisfies Theme;
