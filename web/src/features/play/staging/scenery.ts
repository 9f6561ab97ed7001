/** The things that backdrops are made of. Each stands on its origin, or hangs from it. */

import { roof } from './outdoors';
import type { Paint } from './paints';
import { across, band, box, cycle, disc, fill, line, polar, put, scatter, times } from './shapes';
import type { Drawing } from './shapes';

export * from './outdoors';

// Land and sky.

export const haze = (paint: Paint) =>
  fill(paint, box(-150, 0, 250, 26, 13), box(-40, 20, 70, 26), box(-80, 40, 250, 26, 13));

export const mountain = (paint: Paint) => [
  fill(paint, 'M-420 0Q-150-110-48-300h96Q150-110 420 0z'),
  fill('white', 'M-48-300h96q26 50 62 92l-46-14-26 34-36-36-38 36-26-34-48 14q36-42 62-92z'),
];

export const searchlight = fill('peach', 'M-20 0L-260-2400H260L20 0z');

export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

export const firework = (outer: Paint, inner: Paint) => [
  line(outer, 7, ...times(16, (at) => `M${polar(52, at / 16)}L${polar(88, at / 16)}`)),
  line(inner, 6, ...times(8, (at) => `M${polar(16, at / 8)}L${polar(36, at / 8)}`)),
  fill(inner, ...times(16, (at) => disc(...polar(104, (at + 0.5) / 16), 5))),
];

// Plants.

export const snowyFir = [
  fill('wood', box(-9, -40, 18, 40)),
  times(3, (at) =>
    put(0, -30 - at * 56, 1 - at * 0.22, [
      fill('teal', 'M-84 0L0-120 84 0z'),
      fill('white', 'M-64-30L0-122 64-30q-22 18-42-2-22 22-44 0-20 20-42 2z'),
    ]),
  ),
];

export const blossom = [
  fill('rose', ...times(5, (at) => disc(...polar(15, at / 5), 11))),
  fill('glow', disc(0, 0, 6)),
];

export const mapleLeaf = (paint: Paint) =>
  fill(paint, 'M0-30l8 18 18-8-6 18 12 6-20 6 2 10L0 14l-14 6 2-10-20-6 12-6-6-18 18 8z');

/** It grows to the right. */
export const bough = (growth: (index: number) => Drawing) => [
  line('wood', 15, 'M-20 20Q120 90 330 50'),
  line('wood', 8, 'M70 56q30 70 110 96M190 66q30-40 80-52M20 40q-6 80 30 140'),
  scatter(15, [0, 10, 350, 80], (x, y, at) => put(x, y, 0.8 + (at % 3) * 0.2, growth(at), at * 47)),
  scatter(6, [20, 110, 180, 90], (x, y, at) => put(x, y, 0.9, growth(at), at * 61)),
];

export const bamboo = (stem: Paint, joint: Paint) => [
  fill(stem, box(-16, -2400, 32, 2400)),
  line(joint, 6, ...times(16, (at) => `M-17 ${-90 - at * 150}q17 7 34 0`)),
];

export const bambooLeaves = times(4, (at) =>
  put(0, 0, 1 - (at % 2) * 0.2, fill('leaf', 'M0 0q50-24 120 0Q50 20 0 0z'), at * 27 - 20),
);

// Buildings.

export const lattice = (
  x: number,
  y: number,
  columns: number,
  rows: number,
  size: number,
  pane: Paint,
) => [
  fill(pane, box(x, y, columns * size, rows * size)),
  line(
    'wood',
    4,
    ...times(columns + 1, (at) => `M${x + at * size} ${y}v${rows * size}`),
    ...times(rows + 1, (at) => `M${x} ${y + at * size}h${columns * size}`),
  ),
];

export const curtain = (paint: Paint) => [
  fill(paint, ...times(3, (at) => box(-60 + at * 41, 0, 38, 54, 4)), box(-60, 0, 120, 16)),
  line('white', 4, disc(0, 28, 10)),
];

/** A wooden house, 130 high for each storey. */
export const house = (storeys: number, tiles: Paint, cloth: Paint) => [
  times(storeys, (at) =>
    put(0, -130 * at, 1, [
      fill('straw', box(-105, -130, 210, 130)),
      line('wood', 9, 'M-102-4v-100M102-4v-100'),
      at
        ? lattice(-72, -72, 6, 2, 24, 'glow')
        : [fill('glow', box(-56, -84, 112, 84)), put(0, -88, 1, curtain(cloth))],
    ]),
  ),
  times(storeys, (at) =>
    put(0, -130 * at - 96, 1, [roof('slate', 142, 44), put(0, -9, 0.97, roof(tiles, 142, 42))]),
  ),
];

export const pagoda = [
  line(
    'gold',
    7,
    'M0-480v-110',
    ...times(4, (at) => `M${at * 2 - 16} ${-520 - at * 15}h${32 - at * 4}`),
  ),
  times(5, (at) =>
    put(0, -at * 100, 1 - at * 0.08, [
      fill('red', box(-72, -120, 144, 120)),
      fill('glow', box(-16, -58, 32, 50, 8), box(-54, -54, 22, 28, 4), box(32, -54, 22, 28, 4)),
      put(0, -74, 1, roof('violet', 146, 54)),
    ]),
  ),
];

export const awning = (paint: Paint, stripes: number, width: number, height: number) =>
  times(stripes, (at) =>
    fill(
      cycle(at, paint, 'white'),
      `M${(at - stripes / 2) * width} 0v${height}a${width / 2} ${width / 2.6} 0 0 0 ${width} 0V0z`,
    ),
  );

export const stall = (paint: Paint, wares: Drawing) => [
  fill('straw', box(-110, -220, 220, 220)),
  line('wood', 10, 'M-110 0v-230M110 0v-230M-120-84h240'),
  fill(paint, box(-105, -78, 210, 78)),
  line('white', 6, disc(0, -40, 20)),
  times(3, (at) => put(at * 66 - 66, -90, 0.7, wares)),
  put(0, -260, 1, awning(paint, 7, 38, 56)),
];

export const floorboards = (y: number) => [
  fill('straw', band(y, 900 - y)),
  line('wood', 4, ...across(120, (x) => `M${x} ${y}L${x * 1.4 - 288} 900`)),
  fill('wood', band(y - 8, 16)),
];

// Decorations and toys.

export const lantern = (paint: Paint) => [
  fill(paint, box(-28, 8, 56, 66, 26)),
  fill('glow', disc(0, 41, 12, 22)),
  line(paint, 2, 'M-14 30h28M-14 41h28M-14 52h28'),
  fill('slate', box(-14, 0, 28, 11, 3), box(-14, 71, 28, 10, 3)),
];

export const pennant = (paint: Paint) => fill(paint, 'M-24 0h48L0 54z');

export const ball = (paint: Paint, thread: Paint) => [
  fill(paint, disc(0, -40, 40)),
  put(0, -40, 1, [
    fill(thread, `M${times(16, (at) => polar(at % 2 ? 20 : 37, at / 16)).join(' ')}z`),
    fill(paint, disc(0, 0, 11)),
  ]),
];

export const spinningTop = [
  line('wood', 9, 'M0-4v-76'),
  fill('orange', 'M-42-50q6 32 42 44 36-12 42-44z'),
  fill('leaf', disc(0, -50, 42, 12)),
  fill('red', disc(0, -51, 22, 6)),
];

export const doll = (paint: Paint) => [
  fill(paint, box(-18, -66, 36, 66, 8)),
  fill('slate', disc(0, -86, 29, 27)),
  fill('white', box(-19, -90, 38, 29, 13), box(-18, -36, 36, 9)),
];

export const blocks = [
  fill('blue', box(-46, -44, 44, 44, 6)),
  fill('leaf', box(2, -44, 44, 44, 6)),
  fill('red', 'M-34-47L0-90l34 43z'),
  fill('white', disc(-24, -22, 10), sparkle(24, -22, 15)),
];

export const train = [
  fill('red', box(-56, -52, 80, 38, 12), box(-44, -74, 16, 26)),
  fill('blue', box(10, -76, 44, 62, 4), box(2, -82, 60, 10, 5)),
  fill('glow', box(21, -66, 22, 20, 4)),
  fill('gold', disc(-36, -12, 12), disc(-6, -12, 12), disc(32, -17, 17)),
];

export const kite = (paint: Paint) => [
  line('white', 3, 'M0 0Q60 300 260 520'),
  line(paint, 6, 'M0 70q-40 40-10 70t-30 70'),
  fill(paint, 'M0-70L56-10 0 74-56-10z'),
  fill('white', disc(0, -6, 26)),
  fill('gold', disc(0, -6, 15)),
];

export const carp = (paint: Paint) => [
  fill(paint, 'M0-20q70-22 140 6l40-16-14 30 14 28-42-14Q70 42 0 20z'),
  line(
    'white',
    4,
    ...times(3, (at) => `M${58 + at * 24} -16q14 8 0 16q14 8 0 16`),
    disc(26, -4, 8),
  ),
];

export const coin = [
  fill('gold', disc(0, 40, 26, 38)),
  line('cream', 4, 'M-14 22h28M-18 40h36M-14 58h28'),
];

export const foxFire = [
  fill('mist', disc(0, -4, 44)),
  fill('teal', 'M6-58C-6-36-26-24-26 0a26 26 0 0 0 52 0C26-20 6-30 6-58z'),
  fill('white', 'M2-22C-4-10-12-6-12 4a12 12 0 0 0 24 0C12-4 2-10 2-22z'),
];

export const stoneFox = [
  fill('slate', box(-54, -44, 108, 44, 6)),
  fill('white', 'M-36-44c-56-20-40-84-16-112 2 36 30 56 26 90z'),
  fill('white', 'M-32-44q0-66 28-92l-4-62 22 22 16-22 6 34 28 18-32 14q10 40 6 88z'),
  fill('red', 'M-6-136l40 2-8 38z'),
];

export const gear = (paint: Paint, hole: Paint, teeth = 10) => [
  fill(
    paint,
    `M${times(teeth * 4, (at) => polar(at % 4 < 2 ? 100 : 80, at / teeth / 4)).join(' ')}z`,
  ),
  fill(hole, ...times(5, (at) => disc(...polar(46, at / 5), 16)), disc(0, 0, 11)),
];

export const clockFace = (rim: Paint) => [
  fill(rim, disc(0, 0, 100)),
  fill('cream', disc(0, 0, 84)),
  line(rim, 7, ...times(12, (at) => `M${polar(64, at / 12)}L${polar(73, at / 12)}`)),
  line('red', 10, 'M-30-22L0 0l38-42'),
];

export const robot = (paint: Paint) => [
  line('slate', 9, 'M-10-4v-22M10-4v-22M-34-34v-22h68v22M0-96v-12'),
  fill(paint, box(-24, -64, 48, 42, 6), box(-20, -98, 40, 30, 8)),
  fill('glow', disc(-8, -84, 5), disc(8, -84, 5), box(-12, -52, 24, 14, 3)),
  fill('red', disc(0, -112, 7)),
];

export const windingKey = [line('gold', 18, 'M0 0v-60', disc(-36, -84, 27), disc(36, -84, 27))];
