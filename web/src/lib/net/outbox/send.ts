import type { Upload } from '$generated/types/Upload';
import type { Uploaded } from '$generated/types/Uploaded';
import type { Change } from '../../storage/database';
import { GUEST } from '../../storage/save';
import { codeOf } from '../api';
import { isLocalId, type LocalRecord, type Rounds, type Write } from './rounds';

/** Makes a request as the player whose things are being sent. */
export type Call = <Answer>(request: string, body?: unknown) => Promise<Answer>;

const NEVER_TAKEN = ['badRecord', 'badRequest', 'tooLarge'];

/**
 * Sends the player's writes, the newest first, since a ranked run cannot wait. A write leaves the
 * outbox only once it has been answered. Throws if the server cannot take any just now.
 */
export async function sendWrites(rounds: Rounds, call: Call): Promise<void> {
  const refused = new Set<string>();
  for (;;) {
    const writes = [...(await rounds.writes())].sort(([, a], [, b]) => b.queuedAt - a.queuedAt);
    const [id, write] = writes.find(([id]) => !refused.has(id)) ?? [];
    if (!id || !write) return;
    const refusal: Write['refusal'] = await (isLocalId(id) ? upload : request)(rounds, id, call);
    if (refusal && refusal !== write.refusal)
      await rounds.database.write([[rounds.key('outbox', id), { ...write, refusal }]]);
    if (refusal) refused.add(id);
    // Once one round has not fitted, the older ones are not tried.
    if (refusal === 'quotaFull')
      for (const [other] of writes) if (isLocalId(other)) refused.add(other);
  }
}

async function request(rounds: Rounds, id: string, call: Call): Promise<Write['refusal']> {
  const isFound = (request: string) =>
    call(request).then(
      () => true,
      (error: unknown) => (codeOf(error) === 'notFound' ? false : Promise.reject(error)),
    );
  const [, deleted] = /^DELETE (records\/\w+)$/.exec(id) ?? [];
  // A record that cannot be deleted, and is still there, is someone else's.
  if (!(await isFound(id)) && deleted && (await isFound(`GET ${deleted}`))) return 'notLoggedIn';
  await rounds.database.write([[rounds.key('outbox', id), undefined]]);
}

async function upload(rounds: Rounds, id: string, call: Call): Promise<Write['refusal']> {
  const done: Change = [rounds.key('outbox', id), undefined];
  await rounds.update(id, (round) =>
    round.upload ? [] : [rounds.put({ ...round, upload: 'tried' })],
  );
  const [round, text] = [await rounds.get(id), await rounds.text(id)];
  if (!round || !text) return void (await rounds.database.write([done]));
  const body = bodyOf(round, text, rounds.space === GUEST);
  let answer: Uploaded;
  try {
    answer = await call<Uploaded>('POST records', body);
  } catch (error) {
    const code = codeOf(error);
    // After any of these errors, the server does not have the round.
    if (code !== 'quotaFull' && !NEVER_TAKEN.includes(code)) throw error;
    if (code === 'quotaFull' && !round.isDeleted) return code;
    return void (await rounds.update(id, (now) =>
      now.isDeleted ? rounds.removal(id) : [rounds.put({ ...now, upload: 'refused' }), done],
    ));
  }
  await rounds.update(id, (now) => {
    const sent: LocalRecord = { ...now, upload: 'sent', answer: now.answer ?? answer };
    if (!now.answer && answer.verdict === 'best') sent.entry.isRanked = true;
    if (body.share) [sent.publicId, sent.entry.isListed] = [answer.id, true];
    if (sent.isDeleted) return rounds.deletion(sent);
    // If it was shared while it was on its way, it must be sent once more.
    return sent.share && !body.share ? [rounds.put(sent)] : [rounds.put(sent), done];
  });
}

/** A deleted round is sent only to learn its id. A guest can send nothing but shared rounds. */
function bodyOf(round: LocalRecord, text: string, isGuest: boolean): Upload {
  const { entry } = round;
  const { ticket, isTimed, share }: Partial<LocalRecord> = round.isDeleted ? {} : round;
  // A 32-bit count of milliseconds holds 49 days, which is long past any ranking.
  const waited = Math.min(Math.max(Date.now() - entry.playedAt, 0), 2 ** 32 - 1);
  return {
    record: JSON.parse(text),
    mode: entry.mode,
    share: isGuest || share === true,
    ticket: ticket ?? null,
    waitedMillis: isTimed ? waited : null,
    match: round.match ?? null,
  };
}
