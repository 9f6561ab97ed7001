import { expect, test } from 'vitest';
import { readScore } from '../../src/features/events/organiser/readScore';

test('a time or a score is read however it is usually typed', () => {
  const times = ['1:05.2', '65.2', '１：０５．２００', ' 65,2 '].map((text) =>
    readScore(text, true),
  );
  expect(times).toEqual(Array(4).fill(65_200));
  expect(['12300', '12,300', '１２３００'].map((text) => readScore(text, false))).toEqual(
    Array(3).fill(12_300),
  );
});

test('a blank is no result, and anything else is refused', () => {
  expect(readScore(' ', true)).toBeNull();
  for (const text of ['1:2:3', '-5', '1e3', 'soon']) expect(readScore(text, true)).toBeUndefined();
  for (const text of ['12,3', '1.5', '-5', '99999999999'])
    expect(readScore(text, false)).toBeUndefined();
});
