// The first rival's place. It stands apart from the others, so that a first match loads less.

import type { Scene } from './backdrops';
import * as art from './outdoors';
import { disc, fill, line, mirrored, put } from './shapes';

const shrineSide = [
  put(60, 800, 1.6, art.tree('leaf', 'grass')),
  put(170, 860, 1.1, art.stoneLantern),
];

export const shrine: Scene = {
  sky: ['sky', 'cream'],
  layers: {
    bottom: [
      fill('glow', disc(720, 450, 150)),
      art.hills('mint', 690, 110, 600),
      art.hills('grass', 730, 40, 400),
      fill('straw', 'M660 690h120l170 210H490z'),
      line('wood', 4, 'M640 724h160M606 770h228M560 830h320'),
      put(720, 710, 0.85, art.torii),
      put(720, 526, 0.7, art.bell),
    ],
    left: shrineSide,
    right: mirrored(shrineSide),
    topLeft: [put(110, 190, 0.9, art.cloud), put(250, 170, 0.8, art.birds)],
    topRight: put(1320, 230, -0.8, art.cloud),
    top: [
      put(790, 330, 0.7, art.cloud),
      art.garland(-4, (at) =>
        at % 5 === 2
          ? art.bell
          : fill('white', 'M-8 0h18l-6 20h14l-6 22h14l-8 26H0l6-20H-8l6-22h-14z'),
      ),
    ],
  },
};
