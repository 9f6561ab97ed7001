// The scenery that the first rival's place has too.

import type { Paint } from './paints';
import { across, box, disc, fill, line, put } from './shapes';
import type { Drawing } from './shapes';

export const hills = (paint: Paint, y: number, height: number, width: number) =>
  fill(
    paint,
    `M-1080 900V${y}`,
    ...across(width, () => `q${width / 2} ${-2 * height} ${width} 0`),
    'V900z',
  );

export const cloud = fill(
  'white',
  box(-100, -40, 200, 40, 22),
  disc(-34, -44, 34),
  disc(20, -52, 44),
);

export const birds = line(
  'slate',
  5,
  ...['0 0', '54-34', '84 14'].map((at) => `M${at}q12-12 22 2q10-14 22-2`),
);

export const tree = (crown: Paint, light: Paint) => [
  line('wood', 26, 'M0 0v-190'),
  line('wood', 14, 'M0-90l-50-70M0-110l46-56'),
  fill(crown, disc(0, -270, 84), disc(-74, -206, 62), disc(74, -210, 64), disc(0, -200, 56)),
  fill(light, disc(-26, -300, 30), disc(-92, -220, 20), disc(58, -232, 24), disc(10, -318, 16)),
];

export const torii = [
  fill('red', 'M-112 0l12-290h28l-6 290zM112 0l-12-290H72l6 290z'),
  fill('red', box(-134, -236, 268, 22), box(-12, -280, 24, 50), box(-140, -296, 280, 24)),
  fill(
    'slate',
    'M-168-330Q0-300 168-330l-12 32Q0-280-156-298z',
    box(-117, -30, 44, 32, 5),
    box(73, -30, 44, 32, 5),
  ),
];

/** A roof with curved eaves. */
export const roof = (paint: Paint, half: number, height: number) =>
  fill(
    paint,
    `M${-half} -14Q${-half * 0.6} -16 ${-half * 0.42} ${-height}H${half * 0.42}Q${half * 0.6} -16 ${half} -14q-6 18-30 18H${30 - half}q-24 0-30-18z`,
  );

export const stoneLantern = [
  fill(
    'slate',
    box(-40, -18, 80, 18, 5),
    box(-14, -90, 28, 80),
    box(-36, -102, 72, 16, 6),
    box(-26, -146, 52, 48),
    disc(0, -186, 10),
  ),
  put(0, -144, 0.7, roof('slate', 80, 48)),
  fill('glow', box(-14, -136, 28, 28, 6)),
];

/** A string of swags along the top, with five things on each. */
export const garland = (y: number, hung: (index: number) => Drawing) => [
  line('wood', 4, ...across(360, (x) => `M${x} ${y}q180 90 360 0`)),
  across(72, (x, at) => {
    const part = ((at % 5) + 0.5) / 5;
    return put(x + 36, y + 180 * part * (1 - part), 0.8, hung(at), (0.5 - part) * 24);
  }),
];

export const bell = [
  line('red', 6, 'M0 0v24'),
  fill('gold', disc(0, 50, 30)),
  line('white', 4, 'M-28 48h56M0 64v14', disc(0, 64, 2)),
];
