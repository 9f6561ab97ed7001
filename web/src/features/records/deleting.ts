import { me } from '../../lib/net/me.svelte';
import { api, codeOf, ApiError } from '../../lib/net/api';
import {
  allLocalRecords,
  getLocalRecord,
  withRecordLock,
  post,
  removeLocalRecord,
  type LocalRecord,
} from '../play/localRecords.svelte';

/** The server returns these errors only for a record that it has not stored. */
const NEVER_STORED = ['quotaFull', 'badRecord', 'tooLarge'];

/**
 * Deletes a local record here and on the server. If the server's copy cannot be deleted, both stay.
 */
export function deleteLocalRecord(id: string): Promise<void> {
  return withRecordLock(id, async () => {
    const round = await getLocalRecord(id);
    if (round && mayBeOnServer(round)) await deleteServerCopy(round);
    await removeLocalRecord(id);
  });
}

/** Deletes a record from the server, and this browser's copy of it. `text` is its JSON. */
export async function deleteServerRecord(id: string, text: string): Promise<void> {
  await api(`DELETE records/${id}`);
  const identity = identityOf(text);
  for (const round of await allLocalRecords()) {
    const isCopy = round.serverId ? round.serverId === id : identityOf(round.text) === identity;
    if (isCopy) await withRecordLock(round.entry.id, () => removeLocalRecord(round.entry.id));
  }
}

/** A record that seems unsent may have arrived, if only the response was lost. */
function mayBeOnServer({ upload, share, owner }: LocalRecord): boolean {
  return upload ? upload === 'sent' : share === true || owner !== null;
}

async function deleteServerCopy(round: LocalRecord): Promise<void> {
  await me.refresh();
  const isOwners = round.owner === null || round.owner === me.user?.id;
  const id = round.serverId ?? (isOwners ? await findServerId(round) : undefined);
  if (id) {
    if (await isFound(api(`DELETE records/${id}`))) return;
    if (await isFound(api(`GET records/${id}`))) throw new ApiError('notLoggedIn');
  }
  // Another player's private copy is invisible here, so it may still exist.
  if (!isOwners) throw new ApiError('notLoggedIn');
}

async function findServerId(round: LocalRecord): Promise<string | undefined> {
  try {
    // A guest can upload only shared records.
    return (await post(round, !me.registered)).id;
  } catch (error) {
    if (!NEVER_STORED.includes(codeOf(error))) throw error;
  }
}

async function isFound(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (codeOf(error) !== 'notFound') throw error;
    return false;
  }
}

function identityOf(text: string): string {
  const { hash, setup }: { hash?: string; setup?: { seed?: string } } = JSON.parse(text);
  return `${hash} ${setup?.seed}`;
}
