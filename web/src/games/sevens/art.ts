/** The pictures on the cards, on a 100 × 140 grid. */

import { oval } from '../../lib/ui/avatars';

const [LEFT, MIDDLE, RIGHT] = [37, 50, 63];

type Spot = [x: number, y: number];
const pairs = (...ys: number[]) =>
  ys.flatMap((y): Spot[] => [
    [LEFT, y],
    [RIGHT, y],
  ]);
const singles = (...ys: number[]) => ys.map((y): Spot => [MIDDLE, y]);

/** The positions of the pips, by rank. */
export const PIPS: Record<number, Spot[]> = {
  1: singles(70),
  2: singles(40, 100),
  3: singles(36, 70, 104),
  4: pairs(40, 100),
  5: [...pairs(40, 100), ...singles(70)],
  6: pairs(36, 70, 104),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(26, 54, 86, 114), ...singles(70)],
  10: [...pairs(26, 56, 84, 114), ...singles(41, 99)],
};

/** A colour's token, and a path. `robe` is red or blue, by the suit. */
export type Part = [colour: string, path: string];

interface Figure {
  /** The colour that tints the panel behind it. */
  tint: string;
  /** These are outlined. */
  parts: Part[];
  /** These are painted on top, with no outline. */
  details: Part[];
  /** Where it wears its suit, and the scale of that mark. */
  emblem: [x: number, y: number, scale: number];
}

/** The panel behind a figure. It leaves two corners free for the rank. */
export const PANEL =
  'M35 6h53q6 0 6 6v73q0 6-6 6H78q-6 0-6 6v31q0 6-6 6H12q-6 0-6-6V55q0-6 6-6h11q6 0 6-6V12q0-6 6-6z';

const eyes = (y: number): Part => ['outline', oval(44, y, 1.9, 2.6) + oval(58, y, 1.9, 2.6)];
const cheeks = (y: number): Part => ['blush', oval(39.5, y, 3.2, 2.4) + oval(62.5, y, 3.2, 2.4)];

/** The face cards' pictures, by the letter in the corner. */
export const FIGURES: Record<string, Figure> = {
  // A tin soldier, with a flag and a drum.
  J: {
    tint: 'green',
    parts: [
      ['none', 'M80 87V20'],
      ['yellow', `M80 23h11l-4 7 4 7H80z${oval(80, 18, 2.5)}`],
      ['white', 'M40 106h11v19H40zM51 106h11v19H51z'],
      ['outline', 'M41 122h9v8H37q0-4 4-4zM61 122h-9v8h13q0-4-4-4z'],
      ['robe', 'M38 74q-9 1-10 24h8zM63 74l14 2v8l-13 1z'],
      ['robe', 'M38 71h26l3 39H35z'],
      ['white', 'M35.7 100h30.6l.4 5H35.3z'],
      ['yellow', 'M47 99h8v7h-8zM31 77q1-7 11-5v5zM71 77q-1-7-11-5v5z'],
      ['cream', oval(80, 80, 4) + oval(32, 100, 4) + oval(51, 57, 17, 16)],
      ['yellow', 'M51 24c-7-6-4-14 3-15 4 5 3 11-3 15z'],
      ['robe', 'M35 47l-2-23q18-6 36 0l-2 23z'],
      ['yellow', `M34.5 41h33l-.5 5H35z${oval(51, 31, 4)}`],
      ['outline', 'M35 46h32q-16 7-32 0z'],
      ['white', 'M11 112h21v15q-10.5 5-21 0z'],
      ['none', 'M11 114l5 14 5.5-12 5.5 12 5-14'],
      ['yellow', oval(21.5, 112, 10.5, 3.5)],
      ['none', 'M47 65q4 4 8 0'],
    ],
    details: [eyes(58), cheeks(64)],
    emblem: [51, 87, 0.7],
  },
  // A festival doll, in layered robes and with a fan.
  Q: {
    tint: 'red',
    parts: [
      ['outline', 'M51 28c22 0 22 22 22 34 0 10 2 16-4 22H33c-6-6-4-12-4-22 0-12 0-34 22-34z'],
      ['yellow', 'M40 74C30 96 24 112 10 130h59V90z'],
      ['green', 'M40 74C32 96 28 110 18 125h51V90z'],
      ['robe', 'M42 69h18q9 6 9 20v30H26q7-20 8-36 1-10 8-14z'],
      ['white', 'M41 70l10 19 10-19z'],
      ['purple', 'M45 70l6 11 6-11z'],
      ['yellow', 'M33 90h36v7H32z'],
      ['yellow', 'M72 84l-3-25q17-1 23 15z'],
      ['none', 'M72 84l6-24M72 84l14-19'],
      ['cream', oval(71, 85, 4) + oval(51, 54, 16, 17)],
      ['outline', 'M34 53q-1-19 17-19t17 19q-12-3-17-12-5 9-17 12z'],
      ['yellow', 'M39 33l-4-15 10 6 6-11 6 11 10-6-4 15q-12-4-24 0z'],
      ['white', oval(35, 17, 2.4) + oval(51, 12, 2.6) + oval(67, 17, 2.4)],
      ['blush', oval(69, 39, 5)],
      ['none', 'M41 56q3 3.5 6.5 0M54.5 56q3.5 3.5 6.5 0'],
    ],
    details: [
      cheeks(62),
      ['red', `M47.5 64.5q3.5-2 7 0-3.5 5-7 0z${oval(51, 26, 2.2)}`],
      ['yellow', oval(69, 39, 1.8)],
    ],
    emblem: [50, 108, 0.7],
  },
  // A wooden king, with a great beard and a sceptre.
  K: {
    tint: 'yellow',
    parts: [
      ['purple', 'M36 70C22 80 22 110 20 130h49V88h15q-2-14-18-18z'],
      ['robe', 'M36 74h30l3 50H33z'],
      ['white', 'M32 122h35a4 4 0 0 1 0 8H32a4 4 0 0 1 0-8z'],
      ['white', 'M25 82q0-14 14-14h26q14 0 15 14-10 5-28 2-17 3-27-2z'],
      ['yellow', `M15 70h4v58h-4zM15.5 53h3v8h-3z${oval(17, 66, 6)}`],
      ['cream', oval(19, 97, 4.5)],
      ['white', oval(34, 52, 5, 8) + oval(68, 52, 5, 8)],
      ['cream', oval(51, 54, 16, 16)],
      ['white', 'M34 58q17 10 34 0 5 12-3 19 0 9-7 11-3 6-7 8-4-2-7-8-7-2-7-11-8-7-3-19z'],
      ['white', 'M51 61c-6-5-9 3-16 1 2 8 13 8 16 2 3 6 14 6 16-2-7 2-10-6-16-1z'],
      ['blush', oval(51, 58.5, 3)],
      ['robe', 'M37 30c0-18 28-18 28 0z'],
      ['yellow', `M35 40l-3-21 11 10 8-11 8 11 11-10-3 21z${oval(51, 13, 3)}`],
      ['white', 'M35 37h32a3.5 3.5 0 0 1 0 7H35a3.5 3.5 0 0 1 0-7z'],
      ['none', 'M48 71q3 2.5 6 0'],
    ],
    details: [
      eyes(52),
      [
        'outline',
        [39, 47, 55, 63].map((x) => oval(x, 40.5, 1, 1.4) + oval(x - 1.5, 126, 1, 1.6)).join(''),
      ],
      ['outline', oval(31, 78, 1, 1.8) + oval(73, 78, 1, 1.8)],
      ['red', oval(51, 31, 2.5) + oval(17, 66, 2.5)],
    ],
    emblem: [51, 109, 0.7],
  },
  // A jack-in-the-box.
  joker: {
    tint: 'purple',
    parts: [
      ['yellow', 'M31 102L13 86l-3 5 20 16z'],
      ['none', 'M51 78l-10 7 20 4-20 5 20 4-10 5'],
      ['purple', 'M30 102h39v28H30z'],
      ['yellow', 'M28 100h42v6H28z'],
      ['white', 'M36 66l-8 11 11-1 3 9 9-7 9 7 3-9 11 1-8-11z'],
      ['cream', oval(51, 57, 17, 16)],
      ['green', 'M41 46c-2-14 2-24 14-31-1 11 7 17 7 31z'],
      ['red', 'M34 51c1-8-1-14-5-17 12-6 22 2 22 13z'],
      ['blue', 'M68 51c0-10 6-14 15-8-3-20-30-18-32 4z'],
      ['yellow', oval(30, 32, 3.2) + oval(84, 46, 3.5) + oval(56, 14, 3.5)],
      ['red', 'M44 63h14c-1 9-13 9-14 0z'],
      ['none', 'M41 58q3-5 6 0M55 58q3-5 6 0'],
    ],
    details: [cheeks(63)],
    emblem: [49.5, 118, 0.8],
  },
};

export const STAR = 'M0-11l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z';
