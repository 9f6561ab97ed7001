/** The helpers that backdrops are drawn with, on a grid of 1440 × 900. */

import type { Paint } from './paints';

export interface Shape {
  paint: Paint;
  path: string;
  /** With a width, the path is stroked and not filled. */
  width?: number;
  transform?: string;
}

export type Drawing = Shape | Drawing[];

/** A band that crosses the picture reaches this far, to cover the widest windows. */
const [FAR_LEFT, FAR_RIGHT] = [-1080, 2520];

export const shapesOf = (drawing: Drawing): Shape[] =>
  Array.isArray(drawing) ? drawing.flatMap(shapesOf) : [drawing];

export const fill = (paint: Paint, ...paths: string[]): Shape => ({ paint, path: paths.join('') });

export const line = (paint: Paint, width: number, ...paths: string[]): Shape => ({
  ...fill(paint, ...paths),
  width,
});

/** Moves a drawing's origin to a point. A negative scale mirrors it from left to right. */
export const put = (x: number, y: number, scale: number, drawing: Drawing, angle = 0): Drawing =>
  shapesOf(drawing).map((shape) => ({
    ...shape,
    transform: `translate(${x} ${y})rotate(${angle})scale(${scale} ${Math.abs(scale)})${shape.transform ?? ''}`,
  }));

/** Returns a drawing from the left of the picture, as it would be on the right. */
export const mirrored = (drawing: Drawing) => put(1440, 0, -1, drawing);

export const disc = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** It winds the same way as a disc, so that the two merge in one path. */
export const box = (x: number, y: number, width: number, height: number, r = 0) =>
  `M${x + r} ${y}q${-r} 0 ${-r} ${r}v${height - 2 * r}q0 ${r} ${r} ${r}h${width - 2 * r}q${r} 0 ${r} ${-r}v${2 * r - height}q0 ${-r} ${-r} ${-r}z`;

export const band = (y: number, height: number) => box(FAR_LEFT, y, FAR_RIGHT - FAR_LEFT, height);

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Repeats something along a band. If `step` divides 1800, one copy is in the middle. */
export const across = <T>(step: number, make: (x: number, index: number) => T): T[] =>
  times(Math.ceil((FAR_RIGHT - FAR_LEFT) / step) + 1, (index) =>
    make(FAR_LEFT + index * step, index),
  );

/** Spreads things evenly over an area, with no visible pattern. */
export const scatter = <T>(
  count: number,
  [left, top, width, height]: [number, number, number, number],
  make: (x: number, y: number, index: number) => T,
): T[] =>
  times(count, (index) =>
    make(
      Math.round(left + ((0.3 + index * 0.7549) % 1) * width),
      Math.round(top + ((0.6 + index * 0.5698) % 1) * height),
      index,
    ),
  );

/** Returns the point at a distance from the origin, and at a part of a full turn from the top. */
export const polar = (radius: number, turn: number): [number, number] => [
  Math.round(radius * Math.sin(turn * 2 * Math.PI)),
  Math.round(-radius * Math.cos(turn * 2 * Math.PI)),
];

/** Returns each of the paints in turn. */
export const cycle = (index: number, ...paints: [Paint, ...Paint[]]): Paint =>
  paints[index % paints.length] ?? paints[0];
