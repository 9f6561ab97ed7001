/**
 * The places where matches are played. Each is drawn as one picture of 1440 × 900, in layers that
 * are pinned to an edge or a corner, so that a window of any shape shows the sides of the scene.
 * Boards leave the sides and the middle column free.
 */

import type { Paint } from './paints';
import * as art from './scenery';
import {
  across,
  band,
  box,
  cycle,
  disc,
  fill,
  line,
  mirrored,
  put,
  scatter,
  times,
} from './shapes';
import { shrine } from './shrine';
import type { Drawing } from './shapes';

export type Anchor = 'top' | 'topLeft' | 'topRight' | 'bottom' | 'left' | 'right';

export interface Scene {
  sky: [top: Paint, horizon: Paint];
  /** They are painted in the order in which they are written. `left` and `right` stand on the bottom. */
  layers: Partial<Record<Anchor, Drawing>>;
}

const shelves = (...toys: Drawing[]) => [
  fill('straw', box(-10, 180, 230, 630)),
  line('wood', 14, 'M220 806V180H0', ...times(4, (at) => `M0 ${335 + at * 157}h220`)),
  toys.map((toy, at) => put(56 + (at % 2) * 100, 328 + (at >> 1) * 157, 0.85, toy)),
];

const toyShop: Scene = {
  sky: ['cream', 'cream'],
  layers: {
    bottom: [
      art.floorboards(790),
      fill('sky', box(610, 280, 220, 290, 16)),
      put(750, 390, 0.6, art.cloud),
      fill('grass', 'M610 570v-60q70-50 130-6 50-26 90-10v76z'),
      line('wood', 12, box(610, 280, 220, 290, 16), 'M720 280v290M610 420h220M590 576h260'),
      put(666, 568, 0.7, art.train),
      put(780, 568, 0.7, art.ball('rose', 'white')),
    ],
    left: shelves(
      art.doll('red'),
      art.blocks,
      art.ball('blue', 'white'),
      art.spinningTop,
      art.train,
      art.doll('leaf'),
      art.blocks,
      art.robot('teal'),
    ),
    right: mirrored(
      shelves(
        art.robot('blue'),
        art.ball('gold', 'white'),
        art.blocks,
        art.doll('violet'),
        art.spinningTop,
        art.train,
        art.ball('red', 'white'),
        art.doll('blue'),
      ),
    ),
    top: [
      art.garland(70, (at) => art.pennant(cycle(at, 'gold', 'blue', 'rose', 'leaf'))),
      put(720, 0, 1, art.awning('red', 51, 72, 30)),
    ],
  },
};

const cherryBough = art.bough(() => art.blossom);
const screen = [art.lattice(-10, -1100, 4, 37, 50, 'white'), line('wood', 14, 'M194-1200V750')];

const tatamiRoom: Scene = {
  sky: ['cream', 'peach'],
  layers: {
    bottom: [
      fill('sky', disc(720, 440, 170)),
      fill('grass', 'M566 512q154-40 308 0a170 170 0 0 1-308 0z'),
      put(720, 570, 0.72, art.tree('rose', 'pink')),
      line('wood', 16, disc(720, 440, 172)),
      fill('grass', band(750, 150)),
      line(
        'leaf',
        9,
        ...across(360, (x) => `M${x + 180} 750L${(x + 180) * 1.4 - 288} 900`),
        band(816, 0),
      ),
      fill('wood', band(738, 18)),
    ],
    left: [
      screen,
      fill('violet', box(10, 826, 190, 46, 23)),
      put(104, 846, 1.3, art.ball('red', 'white')),
    ],
    right: [
      mirrored(screen),
      put(1370, 866, 1.3, art.ball('violet', 'white')),
      put(1270, 880, 0.9, art.ball('gold', 'white')),
    ],
    top: [
      fill('wood', band(0, 22)),
      scatter(70, [-300, 60, 2040, 760], (x, y, at) =>
        put(x, y, 1, fill('rose', 'M0-9q11 9 0 18-11-9 0-18z'), at * 53),
      ),
    ],
    topLeft: cherryBough,
    topRight: mirrored(cherryBough),
  },
};

const festival: Scene = {
  sky: ['lilac', 'peach'],
  layers: {
    bottom: [
      art.hills('violet', 700, 50, 200),
      fill('straw', band(700, 200)),
      line('wood', 10, 'M650 720V440M790 720V440M650 720l140-120M790 720L650 600'),
      put(720, 550, 1, art.awning('red', 7, 28, 50)),
      fill('orange', disc(720, 505, 42)),
      fill('cream', disc(720, 505, 29)),
      put(720, 440, 1, art.roof('blue', 124, 56)),
      [-1, 1].map((side) => [
        put(720 + side * 104, 446, 0.6, art.lantern('red')),
        put(720 + side * 330, 760, 0.85, art.stall('leaf', art.blocks)),
      ]),
      scatter(60, [-300, 770, 2040, 120], (x, y, at) =>
        fill(cycle(at, 'rose', 'gold', 'blue'), disc(x, y, 7, 4)),
      ),
    ],
    left: put(110, 850, 1.15, art.stall('red', art.spinningTop)),
    right: put(1330, 850, 1.15, art.stall('blue', art.ball('rose', 'white'))),
    topLeft: [
      put(90, 230, 1, art.firework('rose', 'gold')),
      put(190, 440, 0.55, art.firework('blue', 'white')),
    ],
    topRight: [
      put(1350, 210, 0.85, art.firework('teal', 'rose')),
      put(1280, 430, 0.7, art.firework('gold', 'red')),
    ],
    top: [
      put(720, 290, 0.7, art.firework('gold', 'rose')),
      art.garland(0, (at) => art.pennant(cycle(at, 'red', 'gold', 'teal', 'rose', 'blue', 'leaf'))),
    ],
  },
};

const steam = line(
  'white',
  12,
  ...times(3, (at) => `M${at * 46 - 46} ${(at % 2) * -18}q-22-26 0-52t0-52`),
);

const hotSpring: Scene = {
  sky: ['azure', 'mist'],
  layers: {
    bottom: [
      [-1, 1].map((side) => put(720 + side * 620, 660, 1.5, art.mountain('slate'))),
      put(720, 620, 1.1, art.mountain('slate')),
      art.hills('white', 680, 30, 400),
      [-1, 1].map((side) => put(720 + side * 340, 720, 0.9, art.house(2, 'white', 'blue'))),
      put(720, 670, 0.7, art.house(2, 'white', 'red')),
      fill('teal', disc(720, 850, 420, 100)),
      fill(
        'slate',
        ...times(13, (at) => disc(300 + at * 70, 748 + (at - 6) ** 2 * 2.2, 40, 18 + (at % 3) * 4)),
      ),
      [520, 920].map((x) => put(x, 850, 0.8, steam)),
    ],
    left: [
      put(90, 780, 1.1, art.house(3, 'white', 'red')),
      put(220, 870, 0.8, art.snowyFir),
      put(70, 880, 1, art.doll('red')),
    ],
    right: [put(1360, 720, 1.7, art.snowyFir), put(1330, 850, 1, art.house(1, 'white', 'violet'))],
    top: [
      fill(
        'white',
        ...scatter(150, [-400, 30, 2240, 860], (x, y, at) => disc(x, y, 3 + (at % 4) * 1.5)),
      ),
      fill('white', ...across(90, (x, at) => disc(x, 0, 62, 24 + (at % 3) * 7))),
    ],
  },
};

const schoolyard: Scene = {
  sky: ['sky', 'mist'],
  layers: {
    bottom: [
      art.hills('grass', 660, 60, 225),
      fill('straw', box(240, 470, 960, 220), box(636, 330, 168, 200)),
      fill('red', box(220, 448, 416, 30, 8), box(804, 448, 416, 30, 8), 'M612 336l108-84 108 84z'),
      fill('blue', ...times(24, (at) => box(264 + (at >> 1) * 78, 504 + (at % 2) * 80, 54, 52, 6))),
      put(720, 400, 0.52, art.clockFace('wood')),
      fill('peach', band(680, 220)),
      line('white', 7, disc(720, 900, 640, 170), disc(720, 900, 520, 120), disc(720, 900, 400, 70)),
    ],
    left: [
      put(50, 720, 1.35, art.tree('leaf', 'grass')),
      line('blue', 9, ...times(4, (at) => `M${30 + at * 54} 860V698M30 ${698 + at * 46}h162`)),
    ],
    right: [
      put(1390, 720, 1.35, art.tree('gold', 'glow')),
      line('red', 11, 'M1230 860l30-200h160l30 200'),
      line('slate', 4, 'M1310 666v140M1370 666v140'),
      fill('leaf', box(1298, 802, 84, 14, 7)),
    ],
    topLeft: put(120, 200, 0.9, art.cloud),
    topRight: put(1320, 170, -0.8, art.cloud),
    top: art.garland(0, (at) => [
      fill(cycle(at, 'blue', 'red', 'leaf', 'gold'), box(-30, 0, 60, 44, 3)),
      fill('white', at % 3 ? disc(0, 22, 11) : art.sparkle(0, 22, 17)),
    ]),
  },
};

const gust = line('white', 7, 'M-130 0H40a26 26 0 1 0-24-36M-80 24H90a20 20 0 1 1-18 28');

const windyHills: Scene = {
  sky: ['azure', 'mist'],
  layers: {
    bottom: [
      put(720, 810, 1.15, art.mountain('blue')),
      [330, 1130].map((x) => put(x, 700, 2.2, art.cloud)),
      art.hills('grass', 800, 100, 600),
      art.hills('leaf', 890, 70, 450),
      fill('white', ...scatter(50, [-300, 868, 2040, 26], (x, y) => disc(x, y, 4))),
    ],
    left: [
      line('wood', 9, 'M30 880V430'),
      fill('gold', disc(30, 424, 14)),
      times(3, (at) =>
        put(38, 480 + at * 76, 1 - at * 0.12, art.carp(cycle(at, 'violet', 'red', 'teal')), -6),
      ),
    ],
    right: [put(1350, 850, 0.8, art.tree('leaf', 'grass'), 6), put(1330, 500, 0.8, gust)],
    top: [
      across(450, (x, at) => put(x, 70 + (at % 2) * 40, 1, art.cloud)),
      put(700, 320, 0.85, art.kite('red'), -16),
      put(740, 170, 0.8, gust),
    ],
    topLeft: [put(130, 340, 0.8, gust), put(100, 110, 1, art.kite('gold'), -18)],
    topRight: [put(1340, 120, -1.1, art.kite('rose'), 16), put(1230, 300, 0.8, art.birds)],
  },
};

const mapleBough = art.bough((at) => art.mapleLeaf(cycle(at, 'red', 'orange', 'gold')));

const temple: Scene = {
  sky: ['pink', 'orange'],
  layers: {
    bottom: [
      fill('glow', disc(720, 440, 230)),
      [-1, 1].map((side) => put(720 + side * 230, 440 + side * 70, side, art.haze('rose'))),
      art.hills('pink', 730, 110, 600),
      art.hills('lilac', 780, 50, 360),
      put(720, 790, 0.92, art.pagoda),
      fill('straw', band(790, 110)),
      fill('slate', ...times(3, (at) => box(590 - at * 40, 786 + at * 26, 260 + at * 80, 21, 5))),
    ],
    left: [
      put(120, 400, 0.9, art.haze('white')),
      put(60, 820, 1.25, art.house(2, 'violet', 'red')),
      put(250, 880, 0.8, art.stoneLantern),
    ],
    right: [
      put(1330, 330, -0.9, art.haze('white')),
      put(1370, 820, 1.15, art.tree('red', 'orange')),
      put(1270, 880, 1, art.stoneLantern),
    ],
    top: [
      put(720, 30, 1, art.haze('peach')),
      scatter(22, [-200, 120, 1840, 700], (x, y, at) =>
        put(x, y, 0.5, art.mapleLeaf('red'), at * 67),
      ),
    ],
    topLeft: mapleBough,
    topRight: mirrored(mapleBough),
  },
};

const shopFront = (cloth: Paint, sign: Paint) => [
  put(80, 850, 1.3, art.house(4, 'blue', cloth)),
  fill(sign, box(170, 420, 62, 190, 10)),
  line('white', 5, ...times(3, (at) => disc(201, 460 + at * 55, 16))),
];

const shoppingStreet: Scene = {
  sky: ['lilac', 'peach'],
  layers: {
    bottom: [
      across(180, (x, at) =>
        put(x, 720, 0.75, art.house(2 + (at % 2), cycle(at, 'violet', 'blue', 'rose'), 'red')),
      ),
      fill('lilac', band(720, 180)),
      line('violet', 4, ...across(120, (x) => `M${x} 720L${x * 1.8 - 576} 900`), band(760, 60)),
      line('red', 20, 'M590 770V400q130-150 260 0v370'),
      line('glow', 9, ...times(9, (at) => `M${590 + at * 32.5} ${325 + (at - 4) ** 2 * 4.7}h0`)),
      put(720, 330, 1.7, art.lantern('red')),
      [-1, 1].map((side) => put(720 + side * 82, 366, 0.7, art.coin)),
    ],
    left: shopFront('red', 'gold'),
    right: mirrored(shopFront('teal', 'rose')),
    top: [
      fill(
        'gold',
        ...scatter(40, [-300, 180, 2040, 200], (x, y, at) => art.sparkle(x, y, 7 + (at % 3) * 4)),
      ),
      art.garland(96, (at) => put(0, 0, 0.7, at % 2 ? art.coin : art.lantern('rose'))),
      art.garland(-8, (at) => art.lantern(cycle(at, 'red', 'orange'))),
    ],
  },
};

const grove = [
  [20, 104, 190].map((x, at) =>
    put(x, 930 + at * 40, 1.2 - at * 0.2, art.bamboo('leaf', 'grass'), at - 1),
  ),
  put(20, 400, 0.9, art.bambooLeaves),
  put(110, 880, 1.2, art.stoneFox),
  put(150, 540, 1, art.foxFire),
  put(290, 800, 0.7, art.foxFire),
];
const canopy = [
  times(4, (at) => put(at * 90 - 10, 10 + (at % 2) * 40, 1.1, art.bambooLeaves, 20)),
  put(70, 200, 0.8, art.foxFire),
];

const bambooGrove: Scene = {
  sky: ['sky', 'lilac'],
  layers: {
    bottom: [
      fill('mist', disc(720, 380, 200)),
      fill('white', disc(720, 380, 130)),
      put(760, 420, 0.8, art.haze('violet')),
      across(90, (x, at) =>
        Math.abs(x - 720) < 150
          ? []
          : put(x, 800 + (at % 3) * 45, 0.7, art.bamboo('grass', 'mint'), (at % 3) - 1),
      ),
      art.hills('mint', 780, 50, 400),
      fill('lilac', 'M690 730h60l150 170H540z'),
      [0.3, 0.48, 0.74].map((scale) => put(720, 680 + scale * 200, scale, art.torii)),
      [-1, 1].map((side) => put(720 + side * 96, 530, side * 0.6, art.foxFire)),
    ],
    left: grove,
    right: mirrored(grove),
    top: fill(
      'gold',
      ...scatter(60, [-300, 10, 2040, 800], (x, y, at) => art.sparkle(x, y, 5 + (at % 3) * 3)),
    ),
    topLeft: canopy,
    topRight: mirrored(canopy),
  },
};

const machine = [
  line('slate', 34, 'M36 900V-1200M36 470h110q40 0 40 40v390'),
  fill('blue', ...times(9, (at) => box(10, 640 - at * 220, 52, 20, 5))),
  put(40, 640, 1.4, art.gear('orange', 'cream', 12)),
  put(214, 730, 0.7, art.gear('teal', 'cream', 8)),
  put(130, 470, 0.4, art.clockFace('gold')),
];
const works = [
  put(40, 50, 1.4, art.gear('violet', 'cream', 12)),
  put(232, 30, 0.72, art.gear('gold', 'cream', 8), 12),
  put(50, 230, 0.55, art.gear('red', 'cream', 8)),
  put(180, 170, 1, fill('glow', 'M10-50l-40 58h26l-12 48 46-66H4z'), 14),
];

const factory: Scene = {
  sky: ['lilac', 'lilac'],
  layers: {
    bottom: [
      [-38, -14, 14, 38].map((angle) => put(720 + angle * 5, 900, 1, art.searchlight, angle)),
      [-1, 1].map((side) => put(720 + side * 400, 330, 1.9, art.gear('violet', 'lilac', 14))),
      fill(
        'slate',
        ...across(
          150,
          (x, at) =>
            box(x - 60, 640 - (at % 3) * 50, 120, 300) + box(x - 16, 540 - (at % 3) * 60, 32, 200),
        ),
      ),
      fill('glow', ...across(50, (x, at) => box(x - 9, 670 + (at % 2) * 44, 18, 26, 3))),
      put(720, 440, 2.7, art.gear('red', 'red', 18)),
      fill('violet', 'M640 520h160l40 330H600z'),
      put(720, 345, 1, art.windingKey),
      put(720, 440, 1.45, art.gear('gold', 'gold', 14)),
      put(720, 440, 1.04, art.clockFace('orange')),
      fill('shade', band(836, 64)),
      fill('gold', ...across(72, (x) => `M${x} 900l30-36h36l-30 36z`)),
      fill('blue', band(828, 16)),
      across(120, (x, at) =>
        x === 720 ? [] : put(x, 828, 0.85, art.robot(cycle(at, 'blue', 'teal', 'rose'))),
      ),
    ],
    left: machine,
    right: mirrored(machine),
    top: [
      line('slate', 8, ...across(60, (x) => `M${x} 0l30 50 30-50`), band(0, 52)),
      across(180, (x, at) =>
        put(x, 40, 0.42, art.gear(cycle(at, 'orange', 'teal'), 'cream', 8), at * 9),
      ),
    ],
    topLeft: works,
    topRight: mirrored(works),
  },
};

const RIVALS = [
  shrine,
  tatamiRoom,
  festival,
  hotSpring,
  schoolyard,
  windyHills,
  temple,
  shoppingStreet,
  bambooGrove,
  factory,
];

/** Returns a rival's place, or the toy shop for a match between people. */
export function sceneOf(level: number | null): Scene {
  return RIVALS[(level ?? 0) - 1] ?? toyShop;
}
