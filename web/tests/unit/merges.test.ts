import * as v from 'valibot';
import { expect, test } from 'vitest';
import { byField, byItem } from '../../src/lib/storage/merges';
import { Save } from '../../src/lib/storage/save';
import { flag, listOf, objectWithDefaults, wholeNumber } from '../../src/lib/storage/saved';
import { memoryStore } from '../support/memoryStore';

const options = {
  name: 'options',
  schema: objectWithDefaults({
    volume: wholeNumber(0, 100, 70),
    handling: objectWithDefaults({ das: wholeNumber(0, 500, 167), guard: flag(true) }),
  }),
  merge: byField,
  deviceFields: ['volume'],
};
const times = {
  name: 'times',
  schema: objectWithDefaults({ all: listOf(v.object({ board: v.string(), millis: v.number() })) }),
  merge: byItem(
    ({ board }) => board,
    ({ millis }) => 1e9 - millis,
  ),
};

function edit(save, now, change) {
  const [before, after] = [save.read(), save.read()];
  change(after);
  save.change(before, after, now);
}

function twoDevices(kind) {
  const [a, b] = [0, 1].map(() => new Save(memoryStore(), 1, kind));
  const exchange = () => {
    const [fromA, fromB] = [a.entries(), b.entries()];
    a.merge(fromB);
    b.merge(fromA);
  };
  return { a, b, exchange };
}

test('the newest value of each option stays, and the device’s own are not sent', () => {
  const { a, b, exchange } = twoDevices(options);
  edit(a, 200, (doc) => Object.assign(doc, { volume: 5, handling: { das: 100, guard: true } }));
  edit(b, 100, (doc) => (doc.handling = { das: 120, guard: false }));
  exchange();
  const handling = { das: 100, guard: false };
  expect([a.read(), b.read()]).toEqual([
    { volume: 5, handling },
    { volume: 70, handling },
  ]);
});

test('a change outranks one from a device whose clock is ahead', () => {
  const { a, b, exchange } = twoDevices(options);
  edit(a, 9000, (doc) => (doc.handling.das = 100));
  exchange();
  edit(b, 100, (doc) => (doc.handling.das = 167));
  exchange();
  expect(a.read().handling.das).toBe(167);
});

test('lists are joined, the best of an item stays, and a removed item does not come back', () => {
  const { a, b, exchange } = twoDevices(times);
  edit(a, 2e12, (doc) => doc.all.push({ board: 'x', millis: 30 }, { board: 'y', millis: 5 }));
  edit(b, 3e12, (doc) => doc.all.push({ board: 'x', millis: 40 }));
  exchange();
  expect(b.read()).toEqual(a.read());
  edit(b, 4e12, (doc) => doc.all.pop());
  exchange();
  expect([a.read().all, b.read().all]).toEqual(Array(2).fill([{ board: 'x', millis: 30 }]));
});

test('a tab that is out of date changes only what was edited in it', () => {
  const save = new Save(memoryStore(), 1, options);
  const stale = save.read();
  edit(save, 100, (doc) => (doc.handling.das = 100));
  save.change(stale, { ...stale, handling: { ...stale.handling, guard: false } }, 200);
  expect(save.read().handling).toEqual({ das: 100, guard: false });
});

test('entries of the wrong shape change nothing else', () => {
  const save = new Save(memoryStore(), 1, options);
  edit(save, 100, (doc) => (doc.handling.das = 100));
  const keys = ['__proto__/polluted', 'constructor/prototype/polluted', 'handling/guard/polluted'];
  save.merge(keys.map((key) => ({ key: `options/${key}`, value: 'yes', priority: 500 })));
  expect([save.read().handling, {}.polluted]).toEqual([{ das: 100, guard: true }, undefined]);
});

test('a file brings what is missing, removed or better, and replaces nothing else', () => {
  const { a: file, b: account } = twoDevices(options);
  edit(account, 100, (doc) => (doc.handling.das = 83));
  edit(file, 200, (doc) => (doc.handling = { das: 250, guard: false }));
  account.add(file.entries());
  expect(account.read().handling).toEqual({ das: 83, guard: false });

  const { a: backup, b: own } = twoDevices(times);
  const list = (...all) => all.map((millis, at) => ({ board: 'xyz'[at], millis }));
  edit(backup, 2e12, (doc) => (doc.all = list(10, 30, 50)));
  edit(own, 3e12, (doc) => (doc.all = list(20, 20, 20)));
  edit(own, 4e12, (doc) => doc.all.pop());
  own.add(backup.entries());
  expect(own.read().all).toEqual(list(10, 20, 50));
});
