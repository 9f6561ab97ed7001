// The theme of Sevens: a sly swing in D minor over a walking bass. Its motif has seven notes.

import type { Theme } from '../../lib/audio/music/theme';

const CHORDS = 'Dm7 | G7 | Dm7 | G7 | Bbmaj7 | Am7';
const TUNE = `. a4 d5 f5 a5 - g5 f5 | g5 . d5 . . . . . | . a4 d5 f5 a5 - c6 a5 |
  b5 . g5 . . . . . | . f5 a5 f5 d5 - f5 a5 | g5 - e5 c5 - . d5 e5`;
const QUESTION = `${TUNE} | f5 - d5 bb4 - d5 f5 g5 | e5 c#5 a4 .`;
const ANSWER = `${TUNE} | f5 - d5 f5 e5 - c#5 e5 | d5 - . .`;
const RIDE = 'shaker mp: x. xo x. xo';

export default {
  beatsPerMinute: 108,
  beatsPerBar: 4,
  swing: 0.65,
  gain: 1.2,
  intro: {
    chords: 'Dm7 | Bb7 A7',
    parts: [
      'bass: d3 a2 f2 a2 | bb2 f2 a2 c#3',
      'marimba p: . . . x . . . . | x . . . x . . .',
      RIDE,
    ],
  },
  loop: [
    // A: the toy piano has the tune, on tiptoe.
    {
      chords: `${CHORDS} | Gm7 | A7`,
      parts: [
        `toyPiano: ${QUESTION}`,
        'marimba p: x . . x . . . .',
        'bass: R - - . F - - .',
        'block p: .x.x',
        'brush p fill: .... .oxo',
      ],
    },
    // A again: the marimba takes it, the koto answers, and the bass walks.
    {
      chords: `${CHORDS} | Gm7 A7 | Dm`,
      parts: [
        `marimba: ${ANSWER}`,
        `koto: . | . . . . b4 a4 g4 f4 | a4 - . . | . . . . f4 g4 b4 d5 |
          d5 - bb4 - | c5 - a4 - | bb4 - a4 g4 | f4 - . a4 d5 e5 f5 a4`,
        'organ mp: . . . x . . . . | x . . x . . . .',
        `bass: d2 e2 f2 a2 | g2 b2 d3 b2 | d3 c3 a2 f2 | g2 d2 g2 a2 |
          bb2 d3 f3 bb2 | a2 c3 e3 a2 | g2 bb2 a2 c#3 | d3 a2 d2 f2`,
        'brush p: .x.x',
        RIDE,
      ],
    },
    // B: the ocarina goes round the circle of fifths.
    {
      chords: 'Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7 | Dm7 | A7',
      parts: [
        `ocarina f: d5 - - f5 bb5 - a5 g5 | e5 - - - . g5 f5 e5 | c5 - - e5 a5 - g5 f5 |
          d5 - - - . f5 e5 d5 | bb4 - - d5 g5 - f5 e5 | c#5 e5 a5 g5 |
          f5 - e5 d5 a4 - d5 f5 | e5 - . .`,
        'koto p: x . x . x . x .',
        `bass: g2 a2 bb2 d3 | c3 bb2 g2 e2 | f2 a2 c3 a2 | bb2 a2 f2 d2 |
          e2 g2 bb2 g2 | a2 e2 a2 c#3 | d3 a2 f2 d2 | a2 g2 e2 c#3`,
        'kick p: x.x.',
        'brush mp: ..x...x. | ..x..ox.',
        RIDE,
        'bell: x | . | . | .',
        'taiko p fill: .... xoxo',
      ],
    },
    // Bridge: the band stops, and the music box weighs its cards.
    {
      chords: 'Dm | Dm/C | Bbmaj7 | A7',
      parts: [
        'musicBox: a5 . a5 . f5 a5 d6 - | . a5 . a5 f5 - d5 - | f5 . f5 . d5 f5 a5 - | g5 e5 c#5 .',
        'organ p: x',
        'bass: R - - . . . . R',
        'block p: ..x..o.x',
      ],
    },
    {
      chords: 'Dm | Dm/C | Bb7 | A7',
      parts: [
        'musicBox: a5 . a5 . f5 a5 d6 - | . f6 . e6 d6 - a5 - | ab5 . ab5 . f5 ab5 d6 - | c#6 a5 e5 .',
        'marimba mp: f4 - a4 d5 | a4 - f4 a4 | bb4 - d5 bb4 | a4 g4 e4 c#4',
        'organ p: x',
        'bass: R - - . F - . R',
        'block p: ..x..o.x',
        'brush mp fill: o.oo xoxo',
      ],
    },
  ],
  danger: [
    'koto p: 4 3 4 3 4 3 4 3',
    'taiko mp: xo..xo..',
    'block mp: x. xo x. xo',
    'shaker mp: ox ox ox ox',
  ],
  win: {
    chords: 'Gm7 A7 | D',
    parts: [
      'toyPiano: d5 f5 bb5 g5 a5 e5 g5 c#6 | d6',
      'marimba mp: x . . x x . . x | x',
      'musicBox mp: . | d5,f#5 a5,d6 f#6 - - - - -',
      'organ: x x | x',
      'bass: g2 bb2 a2 c#3 | d3',
      'brush mp: ..x..oxo | x',
      'bell: . | x',
    ],
  },
  loss: {
    chords: 'Bb7 A7 | Dm',
    parts: ['ocarina: f5 d5 e5 c#5 | d5 - . .', 'organ p: x x | x', 'bass p: R R | R'],
  },
} satisfies Theme;
