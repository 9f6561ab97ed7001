import { expect, test } from 'vitest';
import { FrameClock } from '../../src/features/play/clock';

test.each([24, 30, 60, 75, 144, 240])('ten seconds are 600 frames at %i Hz', (hertz) => {
  const clock = new FrameClock();
  let frames = 0;
  for (let tick = 1; tick <= 10 * hertz; tick++) frames += clock.advance(1 + (tick * 1000) / hertz);
  expect(frames).toBe(600);
});

test('a long stall is not caught up, and time never runs backwards', () => {
  const clock = new FrameClock();
  expect(clock.advance(60_000)).toBeLessThanOrEqual(15);
  expect(clock.advance(59_900)).toBe(0);
  expect(clock.into(59_900)).toBe(0);
});
