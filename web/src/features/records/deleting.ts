import { me } from '../account/me.svelte';
import { api, codeOf, Refusal } from '../../lib/net/api';
import { allShelved, fromShelf, inTurn, post, unshelve, type Shelved } from './shelf.svelte';

/** The server says these only of a round that it does not have. */
const NEVER_STORED = ['quotaFull', 'badRecord', 'tooLarge'];

/** Deletes a local round here and on the server. If the server's copy must stay, so does this one. */
export function deleteShelved(id: string): Promise<void> {
  return inTurn(id, async () => {
    const round = await fromShelf(id);
    if (round && mayBeOnServer(round)) await deleteServerCopy(round);
    await unshelve(id);
  });
}

/** Deletes a record from the server, and this browser's copy of it. `text` is its JSON. */
export async function deleteStored(id: string, text: string): Promise<void> {
  await api(`DELETE records/${id}`);
  const identity = identityOf(text);
  for (const round of await allShelved()) {
    const isCopy = round.serverId ? round.serverId === id : identityOf(round.text) === identity;
    if (isCopy) await inTurn(round.entry.id, () => unshelve(round.entry.id));
  }
}

/** One that still waits to be sent may have arrived, with only the answer lost. */
function mayBeOnServer({ upload, share, owner }: Shelved): boolean {
  return upload ? upload === 'sent' : share === true || owner !== null;
}

async function deleteServerCopy(round: Shelved): Promise<void> {
  await me.refresh();
  const isOwners = round.owner === null || round.owner === me.user?.id;
  const id = round.serverId ?? (isOwners ? await findServerId(round) : undefined);
  if (id) {
    if (await isFound(api(`DELETE records/${id}`))) return;
    if (await isFound(api(`GET records/${id}`))) throw new Refusal('notLoggedIn');
  }
  // Another's private copy cannot be seen.
  if (!isOwners) throw new Refusal('notLoggedIn');
}

async function findServerId(round: Shelved): Promise<string | undefined> {
  try {
    // A guest can send only what is shared.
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
