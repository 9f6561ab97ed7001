import { expect, test } from 'vitest';
import { bindingsSchema, labelOf } from '../../src/lib/input/bindings';
import { rebind, resetLayout } from '../../src/lib/input/rebinding';
import { tableOf, withScore } from '../../src/features/play/bestScores';
import { choicesSchema } from '../../src/features/play/modes';
import { restore } from '../../src/lib/storage/saved';

const usual = () => ({
  solo: { left: ['KeyA'], right: ['KeyD'] },
  first: { left: ['KeyA'] },
  second: { left: ['KeyJ'] },
  pad: { left: ['Pad14'] },
});

test.each([null, '', '{', 'null', '7', '"text"', '[]', '{"solo":3}', '{"solo":{"left":[1]}}'])(
  'a save of %j gives the defaults',
  (text) => {
    expect(restore(bindingsSchema(usual()), text)).toEqual(usual());
  },
);

test('only the damaged entries of a save fall back', () => {
  const text = '{"level":7,"firstTo":0,"watchLeft":2.5,"watchRight":"1","unknown":true}';
  expect(restore(choicesSchema, text)).toEqual({
    level: 7,
    firstTo: 2,
    watchLeft: 9,
    watchRight: 10,
  });
});

test('a key that merged saves give to two actions stays with one', () => {
  const { solo } = restore(
    bindingsSchema(usual()),
    '{"solo":{"left":["KeyF"],"right":["KeyF","KeyD"]}}',
  );
  expect(solo).toEqual({ left: ['KeyF'], right: ['KeyD'] });
});

test('taking a key from another action swaps the two, also across a shared keyboard', () => {
  const bindings = usual();
  expect(rebind(bindings, 'solo', 'left', 0, 'KeyD')).toEqual({
    layout: 'solo',
    action: 'right',
    codes: ['KeyA'],
  });
  expect(bindings.solo).toEqual({ left: ['KeyD'], right: ['KeyA'] });
  rebind(bindings, 'second', 'left', 0, 'KeyA');
  expect([bindings.first, bindings.second]).toEqual([{ left: ['KeyJ'] }, { left: ['KeyA'] }]);
  expect(rebind(bindings, 'solo', 'left', 1, 'KeyD')).toBeUndefined();
  expect(bindings.solo.left).toEqual(['KeyD']);
});

test('a reset keeps the other layouts, but for a key that both players would share', () => {
  const bindings = { ...usual(), first: { left: ['KeyQ'] }, second: { left: ['KeyA'] } };
  bindings.solo.left = ['KeyH'];
  expect(resetLayout(bindings, 'first', usual().first)).toEqual([
    { layout: 'second', action: 'left', codes: ['KeyQ'] },
  ]);
  expect([bindings.first.left, bindings.solo.left]).toEqual([['KeyA'], ['KeyH']]);
});

test('keys are labelled as on their caps', () => {
  expect(['KeyZ', 'ArrowLeft', 'ShiftLeft', 'Digit1', 'Pad9'].map(labelOf)).toEqual([
    'Z',
    '←',
    'L Shift',
    '1',
    'Start',
  ]);
});

test('each table keeps its five best games, and a game that goes on is one entry', () => {
  const game = (began: number, score: number, table = 'a') => ({
    began,
    score,
    table,
    name: '',
    stage: 1,
  });
  const games = [game(0, 1, 'b'), ...[1, 2, 3, 4, 5, 6].map((n) => game(n, n * 10)), game(6, 99)];
  const scores = games.reduce(withScore, []);
  expect(tableOf(scores, 'a').map(({ score }) => score)).toEqual([99, 50, 40, 30, 20]);
  expect(tableOf(scores, 'b')).toHaveLength(1);
});

test('the game that got furthest is kept, though five have scored more', () => {
  const game = (began: number, stage: number) => ({
    began,
    score: began,
    stage,
    table: 'a',
    name: '',
  });
  const scores = [game(1, 3), ...[2, 3, 4, 5, 6, 7].map((n) => game(n, 2))].reduce(withScore, []);
  expect(tableOf(scores, 'a').map(({ began }) => began)).toEqual([7, 6, 5, 4, 3, 1]);
});
