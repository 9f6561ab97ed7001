// The stacker's theme: a koto drives it, in E minor, whose scale the line clears climb.

import type { Section, Theme } from '../../lib/audio/music/theme';

const CHORDS = 'Em | Cmaj7 | D | Bm7 | Em | Cmaj7';
const TUNE = `e5 - - b4 - - e5 f#5 | g5 - e5 g5 b5 - a5 g5 | f#5 - - d5 - - a4 d5 |
  f#5 - e5 d5 b4 - . d5 | e5 - - b4 - - e5 f#5 | g5 - e5 g5 b5 - d6 b5`;
const QUESTION = `${TUNE} | a5 - - e5 - - g5 a5 | b5 - f#5 d#5`;
const ANSWER = `${TUNE} | a5 - g5 e5 f#5 - d5 f#5 | e5 - - .`;
const COUNTER = `g4 - - - | g4 - e4 g4 | a4 - - f#4 | b4 - f#4 a4 |
  g4 - b4 - | c5 - e5 - | c5 - b4 a4 | g4 - - .`;
const SONG = `b5 - - - a5 g5 - d5 | a5 - - - g5 f#5 - d5 | g5 - - a5 b5 - e6 - | d6 - b5 . |
  c6 - - - b5 g5 - e5 | b5 - - - a5 g5 - d5 | e5 g5 a5 c6 | b5 - - .`;
const DRIVE = 'bass: R . R O . R O .';

/** B turns to G major. */
const song = (...parts: string[]): Section => ({
  chords: 'G | D/F# | Em7 | Bm7 | C | G/B | Am7 | Bsus4 B',
  parts: [...parts, 'kick mp: xxxx', 'bell: x | . | . | .', 'taiko mp fill: .... .... x.xo xoxo'],
});

export default {
  beatsPerMinute: 144,
  beatsPerBar: 4,
  gain: 0.95,
  intro: {
    chords: 'Em | Bsus4 B',
    parts: [
      'koto: e4 b4 e5 b4 e4 b4 e5 b4 | f#4 b4 e5 b4 f#4 b4 d#5 b4',
      'bass: R - - R - - R -',
      'taiko mp: x..x..x. | x..x.oxo',
    ],
  },
  loop: [
    // A: the koto has the tune.
    {
      chords: `${CHORDS} | Am7 | Bsus4 B`,
      parts: [
        `koto f: ${QUESTION}`,
        'marimba p: x . . x . . x .',
        'bass: R - . R - . R .',
        'kick mp: x..x..x.',
        'shaker mp: xo xo xo xo',
        'brush mp fill: .... .... ..o. xoxo',
      ],
    },
    // A again: the toy piano takes it, over a counter-line.
    {
      chords: `${CHORDS} | Am7 Bm7 | Em`,
      parts: [
        `toyPiano: ${ANSWER}`,
        `ocarina mp: ${COUNTER}`,
        'koto p: 1 2 3 1 2 3 1 2',
        DRIVE,
        'kick mp: x..x..x.',
        'brush mp: .x.x',
        'shaker mp: xo xo xo xo',
        'toyPiano mp fill: . . . . . e5 g5 a5',
      ],
    },
    song(
      `ocarina f: ${SONG}`,
      'marimba p: 1 2 3 4 1 2 3 4',
      'organ p: x x',
      'bass: R . O . R . O .',
      'shaker mp: .x.x.x.x',
    ),
    // Bridge: half time, for koto and drums.
    {
      chords: 'Am | Am | Em | Em | Cmaj7 | Am7 | Bsus4 | B',
      parts: [
        `koto f: a4 b4 c5 - e5 - - - | a5 e5 c5 - a4 - c5 a4 | b4 - - - e4 g4 b4 e5 |
          g5 - f#5 e5 b4 - - - | e5 - g5 - b5 - c6,b5 g5 | a5 - e5 - c5 - e5,c5 a4 |
          b4 b4 e5 b4 f#5 b4 e5 b4 | b4,b4 b4,b4 d#5,d#5 d#5,d#5 f#5,f#5 f#5,f#5 b5 .`,
        'organ mp: x',
        'bass mp: R',
        'taiko: x.....o. | x..o..o.',
        'block mp: ..x.',
        'brush mp fill: o.o. o.o. oooo xoxx',
      ],
    },
    // A once more, with everyone.
    {
      chords: `${CHORDS} | Am7 Bm7 | Em`,
      parts: [
        `koto: ${ANSWER}`,
        `musicBox +1 p: ${ANSWER}`,
        `ocarina mp: ${COUNTER}`,
        'marimba p: x . . x . . x .',
        DRIVE,
        'kick mp: xxxx',
        'brush mp: .x.x',
        'shaker mp: x.oo x.oo x.oo x.oo',
      ],
    },
    song(
      `toyPiano: ${SONG}`,
      'marimba mp: d5 - b4 d5 | d5 - a4 f#4 | b4 - g4 b4 | f#5 - d5 b4 | e5 - c5 g4 | d5 - b4 g4 | c5 - e5 - | e5 - d#5 -',
      'koto p: . x . x . x . x',
      DRIVE,
      'brush mp: ..x...x. | ..x..ox.',
    ),
  ],
  danger: [
    'marimba +1 p: 1,1 3,1 1,3 1,1 3,1 1,3 1,1 3,1',
    'taiko mp: ..o. x.oo ..o. x.xo',
    'block mp: x..x..x.',
    'shaker mp: oxox oxox oxox oxox',
  ],
  win: {
    chords: 'C D | E',
    parts: [
      'koto f: e5 - g5 c6 f#5 - a5 d6 | e6',
      'marimba mp: x . x x x . x x | x',
      'musicBox mp: . | e5,g#5 b5,e6 g#6 - - - - -',
      'organ: x x | x',
      'bass: R R | R',
      'taiko mp: x..ox.oo | x',
      'bell: . | x',
    ],
  },
  loss: {
    chords: 'Am | Em',
    parts: ['koto: e5 - c5 - b4 a4 - - | e4', 'organ p: x', 'bass p: R', 'taiko p: . | x'],
  },
} satisfies Theme;
