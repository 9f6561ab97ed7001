/** A filled and outlined path on a 100 × 100 grid: the colour's token, and the path. */
type Part = readonly [colour: string, path: string];

export interface AvatarArt {
  parts: readonly Part[];
  /** Where the face is centred, and its scale. */
  face: readonly [x: number, y: number, scale: number];
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

const computer = (shell: string): AvatarArt => ({
  parts: [
    ['none', 'M50 26L36 10M50 26l14-16'],
    ['yellow', oval(35, 9, 5) + oval(65, 9, 5)],
    ['stone', 'M41 78h18v9h11q6 0 6 8H24q0-8 6-8h11z'],
    [shell, 'M22 24h56q12 0 12 12v33q0 12-12 12H22q-12 0-12-12V36q0-12 12-12z'],
    ['white', 'M27 33h46q8 0 8 8v23q0 8-8 8H27q-8 0-8-8V41q0-8 8-8z'],
  ],
  face: [50, 51, 1],
});

const SEAT_COLOURS = ['red', 'blue', 'green', 'purple', 'orange', 'cyan'];

/** The avatars of bots, by seat. */
export const bots: AvatarArt[] = SEAT_COLOURS.map(computer);

/** The avatars of CPUs, by level from 1. */
export const rivals: AvatarArt[] = [
  {
    // A bell.
    parts: [
      ['red', 'M50 24C36 2 22 8 26 22c3 8 16 5 24 2 8 3 21 6 24-2C78 8 64 2 50 24z'],
      ['yellow', oval(50, 58, 36, 35)],
      ['cream', 'M17 68h66a4 4 0 0 1 0 8H17a4 4 0 0 1 0-8z'],
      ['outline', `${oval(50, 83, 2.5)}M50 83v10`],
    ],
    face: [50, 48, 1],
  },
  {
    // A thread ball.
    parts: [
      ['purple', oval(50, 53, 41)],
      [
        'yellow',
        'M50 12l11 15 18-3-3 18 15 11-15 11 3 18-18-3-11 15-11-15-18 3 3-18L9 53l15-11-3-18 18 3z',
      ],
      ['cream', oval(50, 53, 25)],
    ],
    face: [50, 52, 0.88],
  },
  {
    // A spinning top.
    parts: [
      ['wood', 'M45 30V9a5 5 0 0 1 10 0v21zM44 84l6 12 6-12z'],
      ['wood', 'M7 36c0 26 24 44 43 51 19-7 43-25 43-51z'],
      ['green', oval(50, 34, 43, 12)],
      ['red', oval(50, 33, 24, 6)],
      ['wood', 'M45 32V9a5 5 0 0 1 10 0v23c-3 2-7 2-10 0z'],
    ],
    face: [50, 60, 0.9],
  },
  {
    // A kokeshi doll.
    parts: [
      ['red', 'M32 96l3-32h30l3 32z'],
      ['yellow', 'M33 82h34l.6 7H32.4z'],
      ['outline', 'M16 62C8 16 30 6 50 6s42 10 34 56z'],
      ['cream', 'M24 33h52c6 26-8 38-26 38S18 59 24 33z'],
      ['red', oval(73, 20, 7)],
    ],
    face: [50, 49, 0.9],
  },
  {
    // A kendama.
    parts: [
      ['wood', 'M44 58h12l3 38H41z'],
      ['wood', 'M18 65c14 8 50 8 64 0v22c-14-8-50-8-64 0z'],
      ['green', oval(50, 36, 31)],
      ['cream', oval(50, 39, 23, 18)],
    ],
    face: [50, 38, 0.82],
  },
  {
    // A kite.
    parts: [
      ['red', 'M50 84c8 12 20 0 26 6l12-8v14l-12-6'],
      ['blue', 'M50 4l44 38-44 46L6 42z'],
      ['white', oval(50, 44, 25, 22)],
    ],
    face: [50, 43, 0.88],
  },
  {
    // A daruma.
    parts: [
      ['red', 'M50 7c24 0 31 20 34 36 12 30 2 51-34 51S4 73 16 43c3-16 10-36 34-36z'],
      ['cream', 'M50 27c20-12 29 4 28 17-1 15-13 20-28 20s-27-5-28-20c-1-13 8-29 28-17z'],
      ['yellow', `${oval(50, 79, 5, 8)}${oval(33, 77, 3.5, 7)}${oval(67, 77, 3.5, 7)}`],
    ],
    face: [50, 44, 0.95],
  },
  {
    // A beckoning cat.
    parts: [
      ['white', 'M22 95c0-32 52-32 52 0z'],
      ['white', 'M70 86c8-6 8-22 8-34 0-11 18-11 18 0 0 20-4 36-22 42z'],
      ['white', 'M13 38L14 8l22 12c8-2 14-2 22 0L80 8l1 30c8 26-12 35-34 35S5 64 13 38z'],
      ['red', 'M20 18l9 6-8 7zM74 18l-9 6 8 7z'],
      ['red', 'M26 69c12 5 30 5 42 0l2 6c-14 6-32 6-46 0z'],
      ['yellow', oval(47, 82, 7)],
      ['none', 'M5 47l12 2M6 58l11-2'],
    ],
    face: [47, 47, 1],
  },
  {
    // A fox mask.
    parts: [
      [
        'white',
        'M14 44C10 28 12 12 18 4c10 4 17 12 20 20h24c3-8 10-16 20-20 6 8 8 24 4 40l8 16C84 80 62 84 50 95 38 84 16 80 6 60z',
      ],
      ['red', 'M21 16l9 11-9 8zM79 16l-9 11 9 8zM50 29c6 7 5 13 0 13s-6-6 0-13z'],
      ['red', 'M14 60l12 5-7 3zM86 60l-12 5 7 3z'],
    ],
    face: [50, 57, 1],
  },
  {
    // A tin robot.
    parts: [
      ['none', 'M50 24V12'],
      ['red', `${oval(50, 9, 6)}M16 40H8v20h8zM84 40h8v20h-8z`],
      ['blue', 'M24 96V84q0-8 8-8h36q8 0 8 8v12z'],
      ['stone', 'M27 22h46q11 0 11 11v33q0 11-11 11H27q-11 0-11-11V33q0-11 11-11z'],
      ['yellow', 'M30 32h40q6 0 6 6v23q0 6-6 6H30q-6 0-6-6V38q0-6 6-6z'],
      ['white', `${oval(40, 87, 3)}${oval(60, 87, 3)}`],
    ],
    face: [50, 48, 0.92],
  },
];

/** Who an avatar stands for. */
export interface Face {
  /** A CPU's level, or null for anyone else. */
  level: number | null;
  isBot?: boolean;
  /** A person's toy. */
  avatar?: number;
}

export type Mood = 'calm' | 'happy' | 'worried' | 'beaten';

/** Each mood's filled shapes and stroked lines, relative to the face's centre. */
export const faces: Record<Mood, { filled: string; lines: string }> = {
  calm: { filled: oval(-12, -2, 2, 3.4) + oval(12, -2, 2, 3.4), lines: 'M-5 7q5 5 10 0' },
  happy: { filled: 'M-5 6h10c0 8-10 8-10 0z', lines: 'M-17 0q5-8 10 0M7 0q5-8 10 0' },
  worried: {
    filled: oval(-12, 0, 1.5, 2.5) + oval(12, 0, 1.5, 2.5),
    lines: 'M-17-7l8-3M17-7l-8-3M-6 11q3-4 6-1t6-1',
  },
  beaten: { filled: oval(0, 10, 2.5, 2), lines: 'M-16-6l8 8m0-8l-8 8M16-6l-8 8m0-8l8 8' },
};
