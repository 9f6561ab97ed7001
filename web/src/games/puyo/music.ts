// Puyo's theme: a hopping tune in C major, the key in which chains pop.

import type { Theme } from '../../lib/audio/music/theme';

const CHORDS = 'C | Am7 | Dm7 | G | Em7 | Am7';
const TUNE = `g5 . e5 g5 . c6 a5 g5 | e5 . c5 e5 - . d5,e5 g5 | a5 . f5 a5 . d6 c6 a5 |
  g5 . d5 g5 - . a5,g5 f5 | g5 . e5 g5 . b5 a5 g5 | a5 . c6 e6 - d6 c6 a5`;
const QUESTION = `${TUNE} | f5 . a5 c6 . a5 f5 e5 | d5 - g5 - . d5 e5 f5`;
const ANSWER = `${TUNE} | f5 . a5 c6 b5 g5 a5 b5 | c6 g5 c5 .`;
const COUNTER = `c5 - - b4 | a4 - g4 - | f4 - a4 c5 | b4 - - a4 |
  g4 - b4 d5 | c5 - e5 - | d5 c5 b4 d5 | c5 - . .`;
const HOP = 'bass: R . . R F . R .';

export default {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  gain: 1.05,
  intro: {
    chords: 'F | G',
    parts: [
      'marimba: c5 . a4 c5 . f5 d5 c5 | d5 . b4 d5 . d5 e5 f5',
      'bass: R . . R . . R .',
      'block mp: xxxx',
      'brush mp fill: .... .... x.o. xoxo',
    ],
  },
  loop: [
    // A: the marimba has the tune.
    {
      chords: `${CHORDS} | Dm7 | G`,
      parts: [
        `marimba: ${QUESTION}`,
        'koto p: . . x . . . x .',
        HOP,
        'kick mp: x.x.',
        'shaker mp: ox ox ox ox',
        'block mp fill: .... .... x.xo x.x.',
      ],
    },
    // A again: the toy piano takes it, over a counter-line.
    {
      chords: `${CHORDS} | Dm7 G | C`,
      parts: [
        `toyPiano: ${ANSWER}`,
        `ocarina mp: ${COUNTER}`,
        'marimba p: . x . x . x . x',
        HOP,
        'kick mp: x..ox...',
        'brush mp: .x.x',
        'shaker mp: ox ox ox ox',
        'taiko mp fill: .... .... ..xo x.xo',
      ],
    },
    // B: long notes, over a running marimba.
    {
      chords: 'F | C/E | Dm7 G7 | C C7 | F | C/E Am | D7 | Gsus4 G',
      parts: [
        `ocarina f: a5 - - c6 - - a5 - | g5 - - e5 - - c5 - | d5 - f5 a5 g5 - f5 - |
          e5 - - - . c5 e5 g5 | a5 - - c6 - - d6 - | e6 - - c6 - - a5 - |
          f#5 a5 d6 c6 | c6 - b5 .`,
        'marimba p: 1 3 2 4 3 2 4 3',
        'organ p: x x',
        'bass: R - - F R - O .',
        'kick mp: x..ox...',
        'brush p: ...x | .x.x',
        'bell: x | . | . | .',
      ],
    },
    // Bridge: the bass climbs as a chain does, and two players toss a figure between them.
    {
      chords: 'Am | G/B | C | Dm7 | Em7 | F | D7/F# | G',
      parts: [
        `koto f: a4 c5 e5 a5 . . . . | b4 d5 g5 b5 . . . . | c5 e5 g5 c6 . . . . |
          d5 f5 a5 d6 . . . . | e5 . b4 e5 . g5 e5 b4 | f5 . c5 f5 . a5 f5 c5 |
          f#5 . d5 f#5 . a5 f#5 d5 | g5 - . .`,
        `musicBox mp: . . . . . e6 c6 a5 | . . . . . g6 d6 b5 | . . . . . g6 e6 c6 |
          . . . . . a6 f6 d6 | g6 | a6 | a6 | b6 - g6 d6 b5 d5 e5 f5`,
        'bass: R - . . . . R .',
        'organ p: x',
        'taiko mp: x.....o.',
        'block p: .x.x',
        'brush mp fill: o.o. o.o. oooo xoxx',
      ],
    },
    // A once more, with everyone, and the music box an octave up.
    {
      chords: `${CHORDS} | Dm7 G | C`,
      parts: [
        `marimba mp: ${ANSWER}`,
        `musicBox +1 mp: ${ANSWER}`,
        `koto mp: ${COUNTER}`,
        'organ mp: . x . x . x . x',
        'bass: R . O R F . O .',
        'kick mp: xxxx',
        'brush mp: .x.x',
        'shaker mp: x.oo x.oo x.oo x.oo',
        'bell: x | . | . | .',
        'marimba mp fill: . . . . . d5 e5 f5',
      ],
    },
  ],
  danger: [
    'koto p: 4,3 4,3 4,3 4,3 4,3 4,3 4,3 4,3',
    'taiko mp: x..o..x.',
    'block mp: ..x. ..xo ..x. .oxo',
    'shaker mp: oxox oxox oxox oxox',
  ],
  win: {
    chords: 'F G7 | C',
    parts: [
      'toyPiano: a5 . f5 a5 b5 g5 a5 b5 | c6',
      'marimba mp: x . x x x . x x | x',
      'musicBox mp: . | c6,e6 g6,c7 - - - - - -',
      'organ: x x | x',
      'bass: R R | R',
      'taiko mp: x...x.oo | x',
      'bell: . | x',
    ],
  },
  loss: {
    chords: 'Fm | Cm',
    parts: ['marimba: c5 . ab4 c5 . ab4 f4 - | eb4 - c4 -', 'organ p: x', 'bass p: R'],
  },
} satisfies Theme;
