// The figures of all the player's rounds: the server's as they were last fetched, and this browser's.

import type { Progress } from '$generated/types/Progress';
import type { ProgressRound } from '$generated/types/ProgressRound';
import { api } from '../../../lib/net/api';
import { me } from '../../../lib/net/me.svelte';
import { database, ownRounds } from '../../../lib/net/outbox/outbox.svelte';
import type { LocalRecord } from '../../../lib/net/outbox/rounds';
import type { Change } from '../../../lib/storage/database';

/** The id, on the shelf of figures, of the server's list. */
const SERVER = 'server';
/** These modes have undo, or are someone else's play. */
const UNCOUNTED = ['practice', 'takeOver', 'watch', 'file', 'kifu'];

/** Returns the rounds that count, the oldest first. */
export async function storedRounds(): Promise<ProgressRound[]> {
  const texts = await database.list<string>(ownRounds().space, 'figures');
  const fetched: ProgressRound[] = JSON.parse(texts.get(SERVER) ?? '[]');
  texts.delete(SERVER);
  const local: ProgressRound[] = JSON.parse(`[${[...texts.values()]}]`);
  const known = new Set(local.length > 0 ? fetched.map(({ playedAt }) => playedAt) : []);
  return [...fetched, ...local.filter(({ playedAt }) => !known.has(playedAt))]
    .filter(({ mode }) => !UNCOUNTED.includes(mode))
    .sort((a, b) => a.playedAt - b.playedAt);
}

/** Fetches the server's list. For an account, it replaces the figures of the rounds that were sent. */
export async function fetchRounds(): Promise<void> {
  const { user } = me;
  if (!user) return;
  const rounds = ownRounds();
  const kept = await database.list<LocalRecord>(rounds.space, 'round');
  const isSent = (id: string) => !kept.has(id) || kept.get(id)?.upload === 'sent';
  const counted = user.isGuest ? [] : (await database.list(rounds.space, 'figures')).keys();
  const sent = [...counted]
    .filter(isSent)
    .map((id): Change => [rounds.key('figures', id), undefined]);
  const progress = await api<Progress>('GET me/progress', undefined, { user: user.id });
  if (user.id !== me.user?.id) return;
  await database.write([...sent, [rounds.key('figures', SERVER), JSON.stringify(progress.rounds)]]);
}
