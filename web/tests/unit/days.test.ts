import { expect, test } from 'vitest';
import { streakOf } from '../../src/features/shell/days';

test.each([
  [[], 0],
  [[10], 1],
  [[9, 8, 8], 2],
  [[10, 9, 7], 2],
  [[8, 7], 0],
  [[11, 10], 1],
])('on day 10, solves on days %j are a streak of %i', (days, streak) => {
  expect(streakOf(days, 10)).toBe(streak);
});
