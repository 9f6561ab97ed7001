/** The pictures on the cards, on a 100 × 140 grid. */

import { oval, type AvatarArt } from '../../lib/ui/avatars';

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

const ROBE = 'M24 112c0-30 52-30 52 0z';
const HEAD = oval(50, 72, 22, 20);
const face: AvatarArt['face'] = [50, 73, 0.72];

/** The face cards' pictures, by the letter in the corner. `suit` stands for the card's colour. */
export const FIGURES: Record<string, AvatarArt> = {
  J: {
    parts: [
      ['green', ROBE],
      ['cream', HEAD],
      ['yellow', 'M56 52c0-14 10-22 20-22 0 12-6 22-20 22z'],
      ['suit', 'M26 64c-2-24 50-24 48 0-14-6-34-6-48 0z'],
    ],
    face,
  },
  Q: {
    parts: [
      ['wood', 'M22 92c-6-56 62-56 56 0z'],
      ['purple', ROBE],
      ['cream', HEAD],
      ['yellow', 'M35 56l-4-16 11 7 8-13 8 13 11-7-4 16z'],
      ['suit', oval(50, 33, 4)],
    ],
    face,
  },
  K: {
    parts: [
      ['blue', ROBE],
      ['cream', HEAD],
      ['white', 'M29 79c8 9 34 9 42 0 0 16-14 20-21 25-7-5-21-9-21-25z'],
      ['suit', 'M35 46c0-20 30-20 30 0z'],
      ['yellow', 'M30 60l-3-23 13 10 10-13 10 13 13-10-3 23z'],
    ],
    face,
  },
  joker: {
    parts: [
      ['yellow', 'M24 90l4 20 12-8 10 14 10-14 12 8 4-20z'],
      ['cream', HEAD],
      ['green', 'M38 60c-2-16 4-28 14-34 0 12 12 18 10 34z'],
      ['red', 'M29 64c0-10-6-14-14-8 4-22 32-18 35 4z'],
      ['blue', 'M71 64c0-10 6-14 14-8-4-22-32-18-35 4z'],
      ['yellow', oval(15, 59, 4) + oval(85, 59, 4) + oval(53, 25, 4)],
    ],
    face,
  },
};

export const STAR = 'M0-11l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z';
