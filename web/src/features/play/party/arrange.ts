// Places a party's fields. A station is a large field with its previews, and a tile is a small one.
// Lengths are in CSS pixels.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Space {
  width: number;
  height: number;
  /** A part of the bottom right corner that must stay free. */
  corner?: { width: number; height: number };
}

export interface Arrangement {
  /** The size of a station's cell. */
  cell: number;
  /** A compact station has its name on top, and nothing to the left of its field. */
  isCompact: boolean;
  stations: Box[];
  tiles: Box[];
}

/** A station's size in cells. */
const STATION = { wide: 12.9, compact: 10.1, height: 15.8 };
export const COMPACT_HEADER = 44;
/** A tile's field is this many times as tall as it is wide. */
const TILE_RATIO = 2.2;
/** The height of a tile's name and its footer. */
const TILE_TRIM = 32;
const GAP = 4;
const TOUCH_TARGET = 44;
/** The widest tile, and the smallest cell of a station. */
const [MAX_TILE_CELLS, MIN_CELL] = [4.6, 4];

type Side = 'above' | 'right' | 'both';

interface Grid {
  columns: number;
  /** The size of each item. */
  width: number;
  height: number;
}

function sizeOf({ columns, width, height }: Grid, count: number): [number, number] {
  return [columns * (width + GAP), count && Math.ceil(count / columns) * (height + GAP)];
}

/** Returns the grid with the largest tiles that fits. */
function tileGrid(width: number, height: number, count: number, widest: number): Grid {
  let best = { columns: 0, width: 0, height: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const byHeight = (height / Math.ceil(count / columns) - GAP - TILE_TRIM) / TILE_RATIO;
    const size = Math.floor(Math.min(width / columns - GAP, byHeight, widest));
    if (size > best.width) best = { columns, width: size, height: size * TILE_RATIO + TILE_TRIM };
  }
  return best;
}

/** Lays out a grid from its top left corner. A short last row is centred. */
function boxesOf(grid: Grid, count: number, left: number, top: number): Box[] {
  const { columns, width, height } = grid;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - count);
    const x = Math.round(left + GAP / 2 + ((index % columns) + missing / 2) * (width + GAP));
    return { x, y: Math.round(top + GAP / 2 + row * (height + GAP)), width, height };
  });
}

interface Plan {
  isCompact: boolean;
  columns: number;
  side: Side;
}

/** Returns `undefined` if stations of that cell leave too little room. */
function attempt(
  { width, height, corner = { width: 0, height: 0 } }: Space,
  [stations, tiles]: [number, number],
  { isCompact, columns, side }: Plan,
  cell: number,
): Arrangement | undefined {
  const large = {
    columns,
    width: cell * (isCompact ? STATION.compact : STATION.wide),
    height: cell * STATION.height + (isCompact ? COMPACT_HEADER : 0),
  };
  const [across, down] = sizeOf(large, stations);
  if (across > width - corner.width || down > height) return undefined;

  const onLeft = side === 'both' ? Math.floor(tiles / 2) : 0;
  const wing = (width - across) / (side === 'both' ? 2 : 1);
  const [roomX, roomY] = side === 'above' ? [width, height - down] : [wing, height - corner.height];
  const small = tileGrid(roomX, roomY, tiles - onLeft, cell * MAX_TILE_CELLS);
  const least = Math.max(cell * (tiles > 3 ? 1.5 : 2.6), Math.min(TOUCH_TARGET, cell * 3));
  if (tiles > 0 && small.width < least) return undefined;

  const [tilesX, tilesY] = sizeOf(small, tiles - onLeft);
  const place = (x: number, y: number, tiles: Box[]) => {
    return { cell, isCompact, stations: boxesOf(large, stations, x, y), tiles };
  };
  if (side === 'above') {
    const top = (height - down - tilesY) / 2;
    const boxes = boxesOf(small, tiles, (width - tilesX) / 2, top);
    return place((width - across) / 2, top + tilesY, boxes);
  }
  const left = (width - across - (side === 'both' ? 0 : Math.max(tilesX, corner.width))) / 2;
  const top = (roomY - tilesY) / 2;
  return place(left, (height - down) / 2, [
    ...boxesOf(small, onLeft, left - tilesX, top),
    ...boxesOf(small, tiles - onLeft, left + across, top),
  ]);
}

/** The larger the stations the better, but a roomy or symmetrical plan is worth a little size. */
function worth({ isCompact, side }: Plan, cell: number): number {
  return cell * (isCompact ? 1 : 1.08) * (side === 'both' ? 1.08 : 1);
}

/** Returns the best arrangement, or `undefined` if the space is too small for any. */
export function arrange(space: Space, stations: number, tiles: number): Arrangement | undefined {
  const sides: Side[] = ['right'];
  if (!space.corner) sides.push('above');
  if (!space.corner && tiles > 3) sides.push('both');
  const plans = [false, true].flatMap((isCompact) =>
    [stations, Math.ceil(stations / 2)].flatMap((columns) =>
      sides.map((side) => ({ isCompact, columns, side })),
    ),
  );
  let best: { worth: number; arrangement: Arrangement } | undefined;
  for (const plan of plans) {
    for (let cell = Math.floor(space.height / STATION.height); cell >= MIN_CELL; cell -= 0.5) {
      if (best && worth(plan, cell) <= best.worth) break;
      const arrangement = attempt(space, [stations, tiles], plan, cell);
      if (arrangement) best = { worth: worth(plan, cell), arrangement };
    }
  }
  return best?.arrangement;
}
