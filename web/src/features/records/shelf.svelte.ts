import type { RecordEntry } from '$generated/types/RecordEntry';
import type { Upload } from '$generated/types/Upload';
import type { Uploaded } from '$generated/types/Uploaded';
import { createStore, del, get, keys, set, values } from 'idb-keyval';
import { me } from '../account/me.svelte';
import { api, codeOf, Refusal } from '../../lib/net/api';
import { recordDate } from '../play/clock';

/** A local round as the browser keeps it. */
export interface Shelved {
  entry: RecordEntry;
  /** The record's JSON. */
  text: string;
  /** The registered player whose it is. A guest's is no one's until they register. */
  owner: number | null;
  ticket?: string;
  /** Its player has asked for it to be listed. */
  share?: boolean;
  /** `refused` is for good: the server cannot replay it, or it is too large. */
  upload?: 'sent' | 'refused';
  /** The id of the server's copy. Rounds that the first release sent have none. */
  serverId?: string;
}

export const SHELF_SIZE = 500;
const PREFIX = 'local-';
const RETRY_MS = 30_000;

const store = createStore('asobiba', 'rounds');
/** Stands in for a browser that forbids storage, or has none left, until the tab closes. */
const spare: Record<string, Shelved> = {};

export const shelf = $state({ isForgetful: false, isQuotaFull: false });

function newShelfId(): string {
  return `${PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

export function isShelfId(id: string): boolean {
  return id.startsWith(PREFIX);
}

export async function fromShelf(id: string): Promise<Shelved | undefined> {
  return spare[id] ?? (await attempt(() => get<Shelved>(id, store)));
}

/** Latest first. */
export async function allShelved(): Promise<Shelved[]> {
  const stored = (await attempt(() => values<Shelved>(store))) ?? [];
  const all = [...Object.values(spare), ...stored.filter((round) => !spare[round.entry.id])];
  return all.sort((a, b) => b.entry.playedAt - a.entry.playedAt);
}

/** Only this browser's copy goes. */
export async function unshelve(id: string): Promise<void> {
  Reflect.deleteProperty(spare, id);
  await attempt(() => del(id, store));
}

/** Keeps a round that was just played here, and sends it if it is a registered player's. */
export function shelveRound(
  body: object,
  seats: Pick<RecordEntry['seats'][number], 'name' | 'cpu' | 'score'>[],
  about: Pick<RecordEntry, 'game' | 'mode' | 'frames' | 'winner'>,
  ticket?: string,
): { id: string; sent: Promise<Uploaded | undefined> } {
  const [id, playedAt] = [newShelfId(), Date.now()];
  const players = seats.map(({ name, cpu }) => ({ name, cpu }));
  const sent = shelve({
    text: JSON.stringify({ players, date: recordDate(playedAt), ...body }),
    owner: me.registered?.id ?? null,
    ticket,
    entry: {
      ...about,
      id,
      source: 'uploaded',
      playedAt,
      byForfeit: false,
      isListed: false,
      isOwn: true,
      hasOwnName: false,
      seats: seats.map((seat) => ({ ...seat, hasProfile: false, bestChain: 0 })),
    },
  });
  return { id, sent };
}

async function shelve(round: Shelved): Promise<Uploaded | undefined> {
  await put(round);
  if (((await attempt(() => keys(store)))?.length ?? 0) > SHELF_SIZE) {
    // The oldest that the server has too, or else the oldest.
    const all = (await allShelved()).reverse();
    const surplus = all.find((other) => other.upload === 'sent') ?? all[0];
    if (surplus) await unshelve(surplus.entry.id);
  }
  return isDue(round) ? send(round).catch(() => undefined) : undefined;
}

/** What was played here as a guest becomes the new account's. */
export async function claimGuestRounds(): Promise<void> {
  const owner = me.registered?.id ?? null;
  for (const round of await allShelved()) if (round.owner === null) await put({ ...round, owner });
  void sendAllDue();
}

/** Returns its id on the server. If that cannot be reached, it throws, and is shared later. */
export async function shareShelved(id: string): Promise<string> {
  const round = await fromShelf(id);
  if (!round) throw new Refusal('notFound');
  const wished = { ...round, share: true, upload: undefined };
  await put(wished);
  return (await send(wished)).id;
}

/** Sends rounds at the start, whenever someone logs in, and when the connection is back. */
export function keepSending(): void {
  addEventListener('online', () => void sendAllDue());
  $effect.root(() => {
    $effect(() => {
      void me.registered;
      void me.loaded.then(sendAllDue);
    });
  });
}

function isDue({ owner, share, upload }: Shelved): boolean {
  return !upload && (share || owner === me.registered?.id);
}

let retry: ReturnType<typeof setTimeout> | undefined;

async function sendAllDue(): Promise<void> {
  for (const round of (await allShelved()).filter(isDue)) {
    await send(round).catch(() => undefined);
    if (!round.upload && (await fromShelf(round.entry.id))) return;
  }
}

const turns: Record<string, Promise<unknown>> = {};

/** One thing at a time is done to a round, so that sending it cannot bring back what was deleted. */
export function inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
  return (turns[id] = (turns[id] ?? Promise.resolve()).then(work, work));
}

/** Sending a round again stores nothing more, and gives the same id. */
export function post({ text, entry }: Shelved, share: boolean, ticket?: string): Promise<Uploaded> {
  const record: unknown = JSON.parse(text);
  const upload: Upload = { record, mode: entry.mode, share, ticket: ticket ?? null };
  return api<Uploaded>('POST records', upload);
}

function send(round: Shelved): Promise<Uploaded> {
  return inTurn(round.entry.id, async () => {
    if (!(await fromShelf(round.entry.id))) throw new Refusal('notFound');
    return sendNow(round);
  });
}

async function sendNow(round: Shelved): Promise<Uploaded> {
  const { entry, share = false } = round;
  try {
    if (share) await me.ensure();
    const sent = await post(round, share, round.ticket);
    round.serverId = sent.id;
    [round.upload, entry.isListed, shelf.isQuotaFull] = ['sent', share, false];
    return sent;
  } catch (error) {
    const code = codeOf(error);
    shelf.isQuotaFull = code === 'quotaFull';
    if (code === 'badRecord' || code === 'tooLarge') round.upload = 'refused';
    else if (code !== 'quotaFull' && code !== 'notLoggedIn') {
      clearTimeout(retry);
      retry = setTimeout(() => void sendAllDue(), RETRY_MS);
    }
    throw error;
  } finally {
    if (round.upload) await put(round);
  }
}

async function put(round: Shelved): Promise<void> {
  const { id } = round.entry;
  spare[id] = round;
  const isStored = await attempt(() => set(id, round, store).then(() => true));
  if (isStored) Reflect.deleteProperty(spare, id);
}

async function attempt<T>(access: () => Promise<T>): Promise<T | undefined> {
  try {
    return await access();
  } catch {
    shelf.isForgetful = true;
  }
}
