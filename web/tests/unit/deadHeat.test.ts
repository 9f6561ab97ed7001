import { expect, test } from 'vitest';
import { Show } from '../../src/features/play/show.svelte';

class Ended extends Show {
  seats = [];
  winner = 0;
}

test.each([
  ['both lose', 600, [true, true], 5, 'score'],
  ['both lose, level on score', 600, [true, true], 9, 'lot'],
  ['20 minutes pass', 72_000, [false, false], 5, 'score'],
  ['one loses', 600, [false, true], 5, undefined],
  ['one forfeits', 600, [false, false], 5, undefined],
])('what decides a round in which %s', (_, frame, lost, rivalScore, expected) => {
  const show = new Ended();
  show.views = [9, rivalScore].map((score, seat) => ({ frame, score, hasLost: lost[seat] }));
  expect(show.deadHeat).toBe(expected);
});
