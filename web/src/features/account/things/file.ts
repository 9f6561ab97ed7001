// A player's things as one file. It has the shape of the server's export, so both load alike.

import * as v from 'valibot';
import { Replay } from '$generated/wasm/asobiba_wasm_online';
import type { Overview } from '$generated/types/Overview';
import type { RoundOfMatch } from '$generated/types/RoundOfMatch';
import { loadOnlineModule } from '../../../lib/net/module';
import { database, outbox, ownRounds } from '../../../lib/net/outbox/outbox.svelte';
import { additions, isLocalId, localId } from '../../../lib/net/outbox/rounds';
import type { Change } from '../../../lib/storage/database';
import { attempt } from '../../../lib/storage/saved';
import { countFigures } from '../../play/countFigures';
import { marks } from '../../records/saved';
import { entryOfOverview } from '../../records/source';
import { readText } from '../../records/paste/file';
import { addTo, entriesIn } from './spaces';

export const MAX_FILE_MIB = 256;
const VERSION = 1;
const BATCH = 50;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const fileSchema = v.object({
  version: v.optional(v.number(), VERSION),
  saves: v.optional(
    v.array(
      v.object({
        key: v.string(),
        value: v.unknown(),
        priority: v.pipe(count, v.maxValue(2 ** 52)),
      }),
    ),
    [],
  ),
  records: v.array(v.unknown()),
});
const recordSchema = v.object({
  entry: v.object({
    mode: v.pipe(v.string(), v.regex(/^[a-z\d]{0,16}$/i)),
    source: v.picklist(['uploaded', 'online']),
    playedAt: v.pipe(count, v.maxValue(8.64e15)),
  }),
  match: v.optional(v.unknown()),
  file: v.unknown(),
});
const small = v.pipe(count, v.maxValue(2 ** 31));
const matchSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,50}$/)),
  scoring: v.picklist(['wins', 'points']),
  goal: v.nullable(v.pipe(small, v.minValue(1))),
  endsMatch: v.boolean(),
  scores: v.pipe(v.array(v.object({ wins: small, points: small })), v.minLength(2)),
});

/** A round whose match is damaged is kept without it. */
function matchOf(value: unknown, seats: number): RoundOfMatch | undefined {
  const { success, output } = v.safeParse(matchSchema, value);
  if (!success || output.scores.length !== seats) return undefined;
  const scores = output.scores.map((score, seat) => ({ ...score, seat }));
  return { ...output, id: isLocalId(output.id) ? output.id : localId(output.id), scores };
}

export async function thingsAsFile(): Promise<Blob> {
  const rounds = ownRounds();
  const texts = await database.list<string>(rounds.space, 'text');
  const records = (await rounds.all()).map(
    ({ entry, match = null }) =>
      `\n{"entry":${JSON.stringify(entry)},"match":${JSON.stringify(match)},"file":${texts.get(entry.id) ?? null}}`,
  );
  const saves = JSON.stringify(await entriesIn(rounds.space));
  return new Blob([`{"version":${VERSION},"saves":${saves},"records":[${records}\n]}\n`]);
}

export type Loaded =
  | { refusal: 'tooLarge' | 'notOurs' | 'tooNew' }
  | { added: number; damaged: number; online: number };

/** Adds a file to the player's things. It removes nothing, and loading it again adds nothing. */
export async function loadThings(file: File): Promise<Loaded> {
  if (file.size > MAX_FILE_MIB << 20) return { refusal: 'tooLarge' };
  const [text] = await Promise.all([readText(file), loadOnlineModule()]);
  const json = attempt(() => JSON.parse(text));
  if (json?.version > VERSION) return { refusal: 'tooNew' };
  const parsed = v.safeParse(fileSchema, json);
  if (!parsed.success) return { refusal: 'notOurs' };

  const rounds = ownRounds();
  const { saves, records } = parsed.output;
  // The account's own saves must be here first, so that what it has removed is put back.
  await outbox.flushBriefly();
  await addTo(
    rounds.space,
    saves.filter(({ key }) => !key.startsWith('records.marks/deleted/')),
  );
  const known = new Set((await rounds.all()).map(({ entry }) => entry.playedAt));
  const loaded = { added: 0, damaged: 0, online: 0 };
  const changes: Change[] = [];
  for (const record of records) {
    if (!v.is(recordSchema, record)) {
      loaded.damaged++;
      continue;
    }
    const { entry, file } = record;
    // A copy of an online round would be uploaded as if its first seat were this player's.
    if (entry.source !== 'uploaded') loaded.online++;
    if (entry.source !== 'uploaded' || known.has(entry.playedAt)) continue;
    const replay = attempt(() => new Replay(JSON.stringify(file)));
    loaded[replay ? 'added' : 'damaged']++;
    if (!replay) continue;
    const overview: Overview = JSON.parse(replay.overview());
    const round = {
      entry: entryOfOverview(overview, entry.mode, entry.playedAt),
      match: matchOf(record.match, overview.players.length),
    };
    marks.deleted = marks.deleted.filter((playedAt) => playedAt !== entry.playedAt);
    changes.push(...additions(rounds.space, round, replay.json()));
    replay.free();
    // Each write also lets the page draw.
    if (loaded.added % BATCH === 0) await database.write(changes.splice(0));
  }
  await database.write(changes);
  void countFigures(rounds);
  return loaded;
}
