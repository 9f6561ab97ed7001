// The pentominoes' theme: a slow waltz in G major, which leaves room to think.

import type { Theme } from '../../lib/audio/music/theme';

const CHORDS = 'G | Bm7 | Cmaj7 | G/B | Am7 | Em7';
const TUNE = `b5 - d6 - g5 a5 | f#5 - d5 | e5 - g5 - b5 a5 | d5 - . |
  c5 e5 a5 - g5 e5 | b5 - g5`;
const QUESTION = `${TUNE} | e5 - g5 - b5 g5 | a5 - .`;
const ANSWER = `${TUNE} | e5 a5 f#5 | g5 - .`;

export default {
  beatsPerMinute: 84,
  beatsPerBar: 3,
  gain: 1.35,
  intro: {
    chords: 'Cmaj7 | Dsus4 - D',
    parts: ['musicBox mp: c5 e5 g5 b5 g5 e5 | d5 g5 a5 d6 a5 f#5', 'organ p: x | x - x'],
  },
  loop: [
    // A: the music box, almost alone.
    {
      chords: `${CHORDS} | Cmaj7 | Dsus4 - D`,
      parts: [`musicBox: ${QUESTION}`, 'musicBox p: . 1 2 3 2 3', 'bass mp: R'],
    },
    // A again, as a waltz with a counter-line.
    {
      chords: `${CHORDS} | Am7 - D7 | G`,
      parts: [
        `toyPiano: ${ANSWER}`,
        `ocarina mp: d5 - b4 | a4 - b4 | g4 - e4 | g4 a4 b4 |
          a4 - c5 | d5 - b4 | c5 - a4 | b4 - .`,
        'marimba p: . x x',
        'bass mp: R - . | R - F',
        'shaker p: .xo',
        'koto mp fill: . . . g4 b4 d5',
      ],
    },
    // B: the koto, in E minor.
    {
      chords: 'Em | Bm7 | Cmaj7 | D | Em7 | A7 | Am7 | D7',
      parts: [
        `koto f: e5 - - g5 b5 - | a5 f#5 d5 | e5 - - g5 c6 b5 | a5 - . |
          g5 - - b5 e6 - | c#6 a5 e5 | c6 - - b5 a5 g5 | f#5 - .`,
        'marimba p: 1 2 3 4 3 2',
        'bass mp: R - - - - F',
        'taiko pp: x..',
        'block pp: ..x.xo',
        'bell: x | . | . | .',
      ],
    },
    // Bridge: the ocarina floats, and the chords wander to F and back.
    {
      chords: 'Cmaj7 | D/C | Bm7 | Em7 | Fmaj7 | C/E | Am7 | Dsus4 - D',
      parts: [
        'ocarina: e5 - g5 | f#5 - a5 | d5 - f#5 | g5 - b5 | a5 - e5 | g5 - c5 | e5 d5 c5 | d5 - .',
        'musicBox +1 p: . . 3 4 5 . | . . 5 4 3 .',
        'organ mp: x | x | x | x | x | x | x | x - x',
        'bass p: R',
        'musicBox mp fill: . . . . f#5 a5',
      ],
    },
  ],
  danger: ['koto p: 3,4 3,4 3,4 3,4 3,4 3,4', 'block p: xo xo xo', 'shaker p: ooxo ooxo ooxo'],
  win: {
    chords: 'C - D7 | G',
    parts: [
      'musicBox: e5,g5 c6,e6 g6 e6 d6 f#6 | g6',
      'koto mp: 1 2 3 4 x - | g4,b4 d5,g5 b5 - - -',
      'organ: x - x | x',
      'bass: R - R | R',
      'bell: . | x',
    ],
  },
  loss: {
    chords: 'Cm | G',
    parts: ['musicBox mp: g5 eb5 c5 | b4', 'organ p: x', 'bass p: R'],
  },
} satisfies Theme;
