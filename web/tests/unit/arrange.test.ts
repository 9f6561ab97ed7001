import { expect, test } from 'vitest';
import { arrange, type Box, type Space } from '../../src/features/play/party/arrange';

const CORNER = { width: 156, height: 150 };
/** What is left for the fields on a desktop, a tablet, two upright phones and a phone on its side. */
const SPACES: Space[] = [
  { width: 1280, height: 745 },
  { width: 820, height: 930 },
  { width: 390, height: 630 },
  { width: 360, height: 465 },
  { width: 688, height: 390, corner: CORNER },
];

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('every field has a place of its own inside the space, clear of the thumb’s corner', () => {
  for (const space of SPACES) {
    const { width, height, corner } = space;
    const thumb = corner && { ...corner, x: width - corner.width, y: height - corner.height };
    for (let large = 1; large <= 4; large++) {
      for (let small = 0; large + small <= (large > 1 ? 8 : 16); small++) {
        const { stations = [], tiles = [] } = arrange(space, large, small) ?? {};
        expect([stations.length, tiles.length]).toEqual([large, small]);
        const boxes = [...stations, ...tiles];
        const misplaced = boxes.filter(
          (box) =>
            Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < 0 ||
            [...boxes, thumb].some((other) => other && other !== box && overlap(box, other)),
        );
        expect(misplaced, `${large} and ${small} in ${width} × ${height}`).toEqual([]);
      }
    }
  }
});

test('among eight on a phone, a finger can hit a tile, and the own field stays large', () => {
  for (const space of SPACES) {
    const { stations = [], tiles = [] } = arrange(space, 1, 7) ?? {};
    expect(stations[0]?.height).toBeGreaterThan((2 / 3) * space.height);
    expect(tiles[0]?.width).toBeGreaterThanOrEqual(44);
  }
});
