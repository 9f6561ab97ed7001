import { expect, test } from 'vitest';
import { PadButtons } from '../../src/lib/input/padButtons';

const [UP, DOWN, LEFT, RIGHT] = ['Pad12', 'Pad13', 'Pad14', 'Pad15'];

/** Returns what is pressed after one of `count` axes has taken these values in turn. */
function after(count: number, axis: number, values: number[], mapping = '') {
  const reader = new PadButtons();
  const read = (value: number) =>
    reader.pressed({ buttons: [], axes: Array(count).fill(0).with(axis, value), mapping });
  return values.map(read).at(-1);
}

test.each([2, 5, 6, 8])('the last two of %i axes are a d-pad', (count) => {
  const ends = [count - 2, count - 1].flatMap((axis) =>
    [-1, 1].map((end) => after(count, axis, [0, end])),
  );
  expect(ends).toEqual([[LEFT], [RIGHT], [UP], [DOWN]]);
});

test('a hat has eight ways, and rests outside them', () => {
  const ways = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((way) => after(10, 9, [9 / 7, (2 * way) / 7 - 1]));
  expect(ways).toEqual([
    [UP],
    [UP, RIGHT],
    [RIGHT],
    [DOWN, RIGHT],
    [DOWN],
    [DOWN, LEFT],
    [LEFT],
    [UP, LEFT],
    [],
  ]);
});

test('triggers and the right stick can be bound, and never steer', () => {
  expect(after(6, 5, [-1, 1])).toEqual(['PadAxis5+']);
  expect(after(6, 5, [0, 0.4, 1, -1])).toEqual(['PadAxis5-']);
  expect(after(6, 5, [0, 1, -1, -1])).toEqual(['PadAxis5-']);
  expect(after(8, 2, [0, -1])).toEqual(['PadAxis2-']);
  expect(after(4, 2, [0, 1], 'standard')).toEqual(['PadAxis2+']);
});
