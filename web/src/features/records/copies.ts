// Keeps this browser's copy of a round in step with the server's.

import type { RecordEntry } from '$generated/types/RecordEntry';
import type { RecordPage } from '$generated/types/RecordPage';
import { api } from '../../lib/net/api';
import { me } from '../../lib/net/me.svelte';
import { ownRounds, queueRequest } from '../../lib/net/outbox/outbox.svelte';
import type { LocalRecord } from '../../lib/net/outbox/rounds';

/** The rounds that the first release sent have no id, and are known by their time. */
function isCopyOf({ answer, entry }: LocalRecord, stored: RecordEntry): boolean {
  if (answer) return answer.id === stored.id;
  return stored.isOwn && entry.game === stored.game && entry.playedAt === stored.playedAt;
}

/** Asks the server which of these rounds are public or ranked by now. They must be latest first. */
export async function refreshLabels(shown: LocalRecord[]): Promise<void> {
  const rounds = ownRounds();
  const sent = shown.filter(({ upload }) => upload === 'sent');
  if (!me.user || !sent[0]) return;
  const request = `GET records?mine=true&limit=100&until=${sent[0].entry.playedAt + 1}`;
  const page = await api<RecordPage>(request, undefined, { user: me.user.id }).catch(
    () => undefined,
  );
  for (const stored of page?.records ?? []) {
    const copy = sent.find((round) => isCopyOf(round, stored));
    if (!copy) continue;
    await rounds.update(copy.entry.id, (round) => {
      const answer = round.answer ?? { id: stored.id, verdict: null, value: null };
      const publicId = stored.isListed ? stored.id : round.publicId;
      const entry = { ...round.entry, isRanked: stored.isRanked, isListed: publicId !== undefined };
      const fresh = { ...round, entry, answer, publicId };
      return JSON.stringify(fresh) === JSON.stringify(round) ? [] : [rounds.put(fresh)];
    });
  }
}

/** Deletes a record from the server as soon as it can be reached, and this browser's copy of it. */
export async function deleteServerRecord(stored: RecordEntry): Promise<void> {
  const rounds = ownRounds();
  const copies = (await rounds.all()).filter((round) => isCopyOf(round, stored));
  await queueRequest(`DELETE records/${stored.id}`);
  await rounds.database.write(copies.flatMap(({ entry }) => rounds.removal(entry.id)));
}
