// Runs the page's own outbox and merges in Node, against the real server.

import 'fake-indexeddb/auto';
import fc from 'fast-check';
import * as v from 'valibot';
import { ApiError } from '../../src/lib/net/api';
import { Rounds } from '../../src/lib/net/outbox/rounds';
import { SaveSync } from '../../src/lib/net/outbox/saveSync';
import { sendWrites } from '../../src/lib/net/outbox/send';
import { Database } from '../../src/lib/storage/database';
import { byField, byItem } from '../../src/lib/storage/merges';
import { Save } from '../../src/lib/storage/save';
import { listOf, objectWithDefaults, wholeNumber } from '../../src/lib/storage/saved';
import { memoryStore } from '../support/memoryStore';
import { PASSWORD } from '../support/online';
import { solvedRecord } from '../support/pentomino';
import { expect, test } from '../support/site';

const FIELDS = ['das', 'arr'];
const KINDS = [
  {
    name: 'options',
    schema: objectWithDefaults(
      Object.fromEntries(FIELDS.map((name) => [name, wholeNumber(0, 99, 0)])),
    ),
    merge: byField,
  },
  {
    name: 'bests',
    schema: objectWithDefaults({ all: listOf(v.object({ board: v.number(), score: v.number() })) }),
    merge: byItem(
      ({ board }) => board,
      ({ score }) => 1000 * score,
    ),
  },
];

/** What becomes of each request of one attempt to send. */
const fate = fc.constantFrom('answered', 'answered', 'lost', 'unanswered', 'doubled');
const small = fc.integer({ min: 1, max: 99 });
const step = fc.record({
  device: fc.constantFrom(0, 1),
  action: fc.oneof(
    fc.tuple(fc.constant('set'), fc.constantFrom(...FIELDS), small),
    fc.tuple(fc.constant('score'), fc.nat(2), small),
    fc.tuple(fc.constantFrom('play', 'play', 'reload')),
    fc.tuple(fc.constantFrom('share', 'delete'), fc.nat()),
    fc.tuple(fc.constantFrom('send', 'sendFromTwoTabs'), fc.array(fate, { maxLength: 6 })),
  ),
});

class Device {
  store = memoryStore();

  constructor(name, user, request) {
    Object.assign(this, { name, user, request });
    this.reload();
  }

  /** Forgets all that is not stored. */
  reload() {
    this.rounds = new Rounds(new Database(this.name), this.user);
    this.sync = new SaveSync(this.store, this.user, KINDS);
    [this.options, this.bests] = KINDS.map((kind) => new Save(this.store, this.user, kind));
  }

  /** With `fates`, the device goes offline once they are used up. */
  async send(fates?: string[]) {
    const call = async (line, body) => {
      const fate = fates ? (fates.shift() ?? 'lost') : 'answered';
      if (fate === 'lost') throw new ApiError('offline');
      const copies = fate === 'doubled' ? [line, line] : [line];
      const [answer] = await Promise.allSettled(copies.map((line) => this.request(line, body)));
      if (fate === 'unanswered') throw new ApiError('offline');
      return answer.status === 'fulfilled' ? answer.value : Promise.reject(answer.reason);
    };
    const ignoreOutage = (error) => expect(error.code, error.stack).toBe('offline');
    await sendWrites(this.rounds, call).catch(ignoreOutage);
    await this.sync.exchange(call).catch(ignoreOutage);
  }
}

function client(url) {
  let cookie = '';
  return async (line, body) => {
    const [method, path] = line.split(' ');
    const response = await fetch(`${url}api/v1/${path}`, {
      method,
      headers: { cookie },
      body: JSON.stringify(body),
    });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    const answer = JSON.parse((await response.text()) || 'null');
    return response.ok ? answer : Promise.reject(new ApiError(answer.error));
  };
}

test('two devices end with everything, whatever is lost, doubled or reloaded on the way', async ({
  server,
}) => {
  let [runs, now] = [0, Date.now() - 86_400_000];
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 30 }),
    async (steps) => {
      const request = client(server.url);
      const { user } = await request('POST users', { name: `player${++runs}`, password: PASSWORD });
      const devices = ['a', 'b'].map((name) => new Device(`${name}${runs}`, user.id, request));
      const expected = { options: { das: 0, arr: 0 }, bests: new Map(), isListed: new Map() };

      for (const {
        device: index,
        action: [action, first, second],
      } of steps) {
        const device = devices[index];
        now += 1000;
        if (action === 'set') {
          const before = device.options.read();
          device.options.change(before, { ...before, [first]: second }, now);
          if (before[first] !== second) expected.options[first] = second;
        } else if (action === 'score') {
          const before = device.bests.read();
          if (before.all.some(({ board, score }) => board === first && score >= second)) continue;
          const others = before.all.filter(({ board }) => board !== first);
          device.bests.change(before, { all: [...others, { board: first, score: second }] }, now);
          expected.bests.set(first, Math.max(second, expected.bests.get(first) ?? 0));
        } else if (action === 'play') {
          const record = {
            ...solvedRecord('level1', now % 1e7),
            date: new Date(now).toISOString(),
          };
          await device.rounds.add(
            { entry: { id: `local-${now}`, playedAt: now, mode: '' } },
            JSON.stringify(record),
          );
          expected.isListed.set(now, false);
        } else if (action === 'share' || action === 'delete') {
          const all = await device.rounds.all();
          const { entry } = all[first % all.length] ?? {};
          if (!entry) continue;
          await device.rounds[action](entry.id);
          if (action === 'share') expected.isListed.set(entry.playedAt, true);
          else expected.isListed.delete(entry.playedAt);
        } else if (action === 'reload') {
          device.reload();
        } else {
          const tabs = action === 'send' ? [first] : [first, first.toReversed()];
          await Promise.all(tabs.map((fates) => device.send([...fates])));
        }
      }

      for (const device of [...devices, devices[0]]) await device.send();
      for (const { options, bests, rounds, sync } of devices) {
        expect(options.read()).toEqual(expected.options);
        expect(new Map(bests.read().all.map(({ board, score }) => [board, score]))).toEqual(
          expected.bests,
        );
        expect([[...(await rounds.writes())], sync.unsent()]).toEqual([[], []]);
        for (const { entry, publicId } of await rounds.all())
          expect(publicId !== undefined).toBe(expected.isListed.get(entry.playedAt));
      }
      const { records } = await request('GET records?mine=true&limit=100');
      expect(records.map(({ playedAt, isListed }) => [playedAt, isListed]).reverse()).toEqual([
        ...expected.isListed,
      ]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
});
