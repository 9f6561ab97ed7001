import { expect, test } from 'vitest';
import { BoardSource } from '../../src/features/play/boardSource.svelte';

class Ended extends BoardSource {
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
  const boards = new Ended();
  boards.views = [9, rivalScore].map((score, seat) => ({ frame, score, hasLost: lost[seat] }));
  expect(boards.deadHeat).toBe(expected);
});
