// The figures of all the player's rounds. They are kept as one list, which is quick to read, and one
// value for each round that was played since the list was made.

import type { Progress } from '$generated/types/Progress';
import type { ProgressRound } from '$generated/types/ProgressRound';
import { api } from '../../../lib/net/api';
import { me } from '../../../lib/net/me.svelte';
import { database, ownRounds } from '../../../lib/net/outbox/outbox.svelte';
import type { Change } from '../../../lib/storage/database';
import { GUEST } from '../../../lib/storage/save';
import { ownFigures } from '../../play/countFigures';

/** The list's id on the shelf of figures. */
const LIST = 'list';
/** These modes have undo, or are someone else's play. */
const UNCOUNTED = ['practice', 'takeOver', 'watch', 'file', 'kifu'];

/** A round may be both here and on the server, and is known by the time at which it ended. */
function union(some: ProgressRound[], more: ProgressRound[]): ProgressRound[] {
  const known = new Set(more.length > 0 ? some.map(({ playedAt }) => playedAt) : []);
  return [...some, ...more.filter(({ playedAt }) => !known.has(playedAt))];
}

/** Returns the rounds that count, the oldest first. */
export async function storedRounds(): Promise<ProgressRound[]> {
  const texts = await database.list<string>(ownRounds().space, 'figures');
  const listed = JSON.parse(texts.get(LIST) ?? '[]');
  texts.delete(LIST);
  return union(listed, JSON.parse(`[${[...texts.values()]}]`))
    .filter(({ mode }) => !UNCOUNTED.includes(mode))
    .sort((a, b) => a.playedAt - b.playedAt);
}

/** Makes the list again, from the server's rounds and those that only this browser has. */
export async function rebuildList(): Promise<void> {
  const [rounds, user] = [ownRounds(), me.user?.id];
  const replaced = await database.ids(rounds.space, 'figures');
  // A guest's shared rounds may belong to a session that has ended.
  const local = (await rounds.all()).filter(
    ({ upload }) => upload !== 'sent' || rounds.space === GUEST,
  );
  const fetched = user ? (await api<Progress>('GET me/progress', undefined, { user })).rounds : [];
  if (user !== me.user?.id) return;
  const list = union(
    fetched,
    local.flatMap(({ entry }) => ownFigures(entry) ?? []),
  );
  await database.write([
    ...replaced.map((id): Change => [rounds.key('figures', id), undefined]),
    [rounds.key('figures', LIST), JSON.stringify(list)],
  ]);
}
