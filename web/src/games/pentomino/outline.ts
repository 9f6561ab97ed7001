/** A row and a column. */
export type Cell = [number, number];

/** The direction of each side of a cell, going clockwise from the top side. */
const STEPS: Cell[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** The corner of the cell at which each of those sides begins. */
const STARTS: Cell[] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];
const step = (side: number): Cell => STEPS[(side + 4) % 4] ?? [0, 0];

/** Returns the height and width of the bounding box of cells that start at 0. */
export function sizeOf(cells: Cell[]): Cell {
  return [
    Math.max(...cells.map(([row]) => row)) + 1,
    Math.max(...cells.map(([, column]) => column)) + 1,
  ];
}

/** Returns one SVG path around the cells and their holes, with round corners, shrunk by `inset`. */
export function outline(cells: Cell[], inset = 0.045, radius = 0.2): string {
  const present = new Set(cells.map(String));
  const has = ([row, column]: Cell, [down, right]: Cell) =>
    present.has(`${row + down},${column + right}`);
  const seen = new Set<string>();
  let path = '';
  for (const first of cells) {
    for (let [cell, side] of STEPS.map((_, side): [Cell, number] => [first, side])) {
      let command = 'M';
      while (!has(cell, step(side - 1)) && !seen.has(`${cell},${side}`)) {
        seen.add(`${cell},${side}`);
        const [along, out] = [step(side), step(side - 1)];
        const ahead: Cell = [cell[0] + along[0], cell[1] + along[1]];
        const bend = !has(cell, along) ? 1 : has(ahead, out) ? -1 : 0;
        if (bend) {
          const end: Cell = STARTS[(side + 1) % 4] ?? [0, 0];
          const next = step(side + bend);
          const inward = step(side + bend + 1);
          const point = (towards: Cell, far: number) =>
            ([1, 0] as const).map(
              (axis) =>
                +(
                  cell[axis] +
                  end[axis] +
                  (inward[axis] - out[axis]) * inset +
                  towards[axis] * far
                ).toFixed(3),
            );
          path += `${command}${point(along, -radius)}Q${point(along, 0)} ${point(next, radius)}`;
          command = 'L';
        }
        if (bend < 1) cell = bend ? [ahead[0] + out[0], ahead[1] + out[1]] : ahead;
        side = (side + bend + 4) % 4;
      }
      if (command === 'L') path += 'z';
    }
  }
  return path;
}

/** A lettered piece has the same colour in every puzzle. Hues a golden angle apart differ most. */
export function colourOf(letter: string | null | undefined, piece: number): string {
  const number = letter ? 'FILNPTUVWXYZo'.indexOf(letter) : 13 + piece;
  return `oklch(var(--piece-tone-${number % 2}) ${(25 + number * 137.5) % 360})`;
}
