import { oval, type AvatarArt } from './avatars';

const SHOULDERS = 'M25 96c0-24 50-24 50 0z';
const ears = (y: number, radius: number, apart = 27) =>
  oval(50 - apart, y, radius) + oval(50 + apart, y, radius);

/** The avatars that people choose from. The server stores an index, so the order never changes. */
export const toys = [
  {
    name: 'rabbit',
    parts: [
      ['red', SHOULDERS],
      ['white', 'M30 42C18 20 24 3 34 3s13 20 11 36zM70 42C82 20 76 3 66 3S53 23 55 39z'],
      ['pink', oval(35, 20, 3, 9) + oval(65, 20, 3, 9)],
      ['white', oval(50, 59, 34, 27)],
    ],
    face: [50, 59, 1],
  },
  {
    name: 'bear',
    parts: [
      ['brown', SHOULDERS + ears(24, 14)],
      ['cream', ears(24, 6)],
      ['brown', oval(50, 51, 37, 33)],
      ['cream', oval(50, 56, 28, 20)],
      ['blue', 'M50 86l-14-7v16zM50 86l14-7v16z'],
    ],
    face: [50, 54, 0.92],
  },
  {
    name: 'frog',
    parts: [
      ['green', SHOULDERS],
      ['green', 'M15 44C6 18 40 8 43 30h14C60 8 94 18 85 44c16 24-6 40-35 40S-1 68 15 44z'],
      ['white', ears(31, 7, 22)],
      ['yellow', 'M38 22l-2-14 8 6 6-9 6 9 8-6-2 14z'],
    ],
    face: [50, 57, 1.1],
  },
  {
    name: 'panda',
    parts: [
      ['outline', SHOULDERS + ears(24, 13, 28)],
      ['white', oval(50, 53, 38, 33)],
      [
        'stone',
        'M26 58c-3-12 12-20 18-11 4 10-14 22-18 11zM74 58c3-12-12-20-18-11-4 10 14 22 18 11z',
      ],
      ['green', 'M50 21c-3-12 6-17 15-15 0 9-5 15-15 15z'],
    ],
    face: [50, 54, 1.1],
  },
  {
    name: 'penguin',
    parts: [
      ['orange', oval(36, 92, 10, 5) + oval(64, 92, 10, 5)],
      ['blue', 'M20 50L4 72q10 4 16-2zM80 50l16 22q-10 4-16-2z'],
      ['blue', 'M50 7c26 0 33 24 33 48 0 26-12 35-33 35S17 81 17 55c0-24 7-48 33-48z'],
      ['white', 'M50 33c12-14 26-4 25 20 0 22-8 31-25 31s-25-9-25-31c-1-24 13-34 25-20z'],
      ['red', 'M50 70l-10-5v11zM50 70l10-5v11z'],
    ],
    face: [50, 46, 0.9],
  },
  {
    name: 'chick',
    parts: [
      ['orange', 'M50 20c-14-4-10-18-2-13 6-8 16 2 2 13z'],
      ['yellow', oval(50, 51, 35, 33)],
      ['white', 'M12 62l13 10 12-7 13 9 13-9 12 7 13-10c0 24-16 34-38 34S12 86 12 62z'],
    ],
    face: [50, 46, 1],
  },
  {
    name: 'dinosaur',
    parts: [
      ['orange', 'M22 34l-4-18 16 4L40 5l11 12L63 5l5 15 15-3-5 17z'],
      ['cyan', 'M66 94c14 0 26-8 29-24-8 8-18 10-26 8z' + SHOULDERS],
      ['cyan', 'M50 18c22 0 31 12 32 26 12 22-2 38-32 38S6 66 18 44c1-14 10-26 32-26z'],
      ['cream', 'M39 96c0-14 22-14 22 0z'],
    ],
    face: [50, 52, 1.05],
  },
  {
    name: 'piggy',
    parts: [
      ['yellow', oval(50, 17, 12)],
      ['pink', 'M26 78v16h14V80zM74 78v16H60V80zM14 46l-2-26 24 10zM86 46l2-26-24 10z'],
      ['pink', oval(50, 56, 41, 32)],
      ['none', 'M41 31h18'],
      ['cream', oval(50, 73, 12, 8)],
      ['outline', ears(73, 0.8, 4)],
    ],
    face: [50, 49, 1],
  },
  {
    name: 'tanuki',
    parts: [
      ['wood', SHOULDERS],
      ['brown', ears(29, 12, 27)],
      [
        'wood',
        'M50 23c22 0 32 14 35 26l10 13C82 80 66 84 50 84S18 80 5 62l10-13c3-12 13-26 35-26z',
      ],
      ['brown', 'M19 62c4-20 26-22 26-7 0 12-18 15-26 7zM81 62c-4-20-26-22-26-7 0 12 18 15 26 7z'],
      ['green', 'M38 26C38 10 52 5 66 8c0 14-12 22-28 18z'],
    ],
    face: [50, 57, 1.1],
  },
  {
    name: 'dog',
    parts: [
      ['orange', SHOULDERS + 'M17 44l2-34 26 16zM83 44l-2-34-26 16z'],
      ['orange', oval(50, 52, 37, 31)],
      ['cream', 'M16 63c6-22 26-22 34-14 8-8 28-8 34 14-6 15-20 20-34 20s-28-5-34-20z'],
      ['green', 'M29 79c12 6 30 6 42 0L50 97z'],
    ],
    face: [50, 59, 0.95],
  },
  {
    name: 'elephant',
    parts: [
      ['purple', SHOULDERS],
      ['purple', oval(19, 47, 16, 24) + oval(81, 47, 16, 24)],
      ['pink', oval(16, 47, 7, 14) + oval(84, 47, 7, 14)],
      ['stone', 'M50 20c38 0 38 50 8 56 0 10 6 10 14 8v10c-22 6-30-2-30-18-30-6-30-56 8-56z'],
      ['red', 'M39 22L50 3l11 19z'],
    ],
    face: [50, 47, 0.92],
  },
  {
    name: 'octopus',
    parts: [
      [
        'red',
        'M50 8c34 0 42 34 28 58 6 10 12 8 18 4 2 16-12 22-22 14 0 14-20 16-24 2-4 14-24 12-24-2-10 8-24 2-22-14 6 4 12 6 18-4C8 42 16 8 50 8z',
      ],
      ['white', 'M20 25c18-6 42-6 60 0l3 9c-20-6-46-6-66 0zM80 27l12-12 3 12z'],
    ],
    face: [50, 50, 1.05],
  },
] as const satisfies (AvatarArt & { name: string })[];
