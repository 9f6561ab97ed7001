import type { RecordEntry } from '$generated/types/RecordEntry';
import type { Upload } from '$generated/types/Upload';
import type { Uploaded } from '$generated/types/Uploaded';
import { createStore, del, get, keys, set, values } from 'idb-keyval';
import { me } from '../../lib/net/me.svelte';
import { api, codeOf, ApiError } from '../../lib/net/api';
import { recordDate } from './clock';

/** The record of a local round, as it is stored in IndexedDB. */
export interface LocalRecord {
  entry: RecordEntry;
  /** The record's JSON. */
  text: string;
  /** The id of the registered player who owns it. It is null for a guest's, until they register. */
  owner: number | null;
  ticket?: string;
  /** Whether the player has asked to list it publicly. */
  share?: boolean;
  /** `refused` is permanent: the server cannot replay the record, or it is too large. */
  upload?: 'sent' | 'refused';
  /** The id of the server's copy. Records that the first release uploaded have none. */
  serverId?: string;
}

export const MAX_LOCAL_RECORDS = 500;
const PREFIX = 'local-';
const RETRY_MS = 30_000;

const store = createStore('asobiba', 'rounds');
/** Holds records until the tab closes, if the browser's storage is forbidden or full. */
const unstored: Record<string, LocalRecord> = {};

export const storageStatus = $state({ isUnavailable: false, isQuotaFull: false });

function newLocalId(): string {
  return `${PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

export function isLocalId(id: string): boolean {
  return id.startsWith(PREFIX);
}

export async function getLocalRecord(id: string): Promise<LocalRecord | undefined> {
  return unstored[id] ?? (await attempt(() => get<LocalRecord>(id, store)));
}

/** Returns the records, the latest first. */
export async function allLocalRecords(): Promise<LocalRecord[]> {
  const stored = (await attempt(() => values<LocalRecord>(store))) ?? [];
  const all = [...Object.values(unstored), ...stored.filter((round) => !unstored[round.entry.id])];
  return all.sort((a, b) => b.entry.playedAt - a.entry.playedAt);
}

/** Removes this browser's copy only. */
export async function removeLocalRecord(id: string): Promise<void> {
  Reflect.deleteProperty(unstored, id);
  await attempt(() => del(id, store));
}

/** Saves a round that was just played here, and uploads it if the player is registered. */
export function saveLocalRecord(
  body: object,
  seats: Pick<RecordEntry['seats'][number], 'name' | 'cpu' | 'score'>[],
  about: Pick<RecordEntry, 'game' | 'mode' | 'frames' | 'winner'>,
  ticket?: string,
): { id: string; sent: Promise<Uploaded | undefined> } {
  const id = newLocalId();
  const playedAt = Date.now();
  const players = seats.map(({ name, cpu }) => ({ name, cpu }));
  const sent = saveAndUpload({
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

async function saveAndUpload(round: LocalRecord): Promise<Uploaded | undefined> {
  await put(round);
  if (((await attempt(() => keys(store)))?.length ?? 0) > MAX_LOCAL_RECORDS) {
    // Evict the oldest record that the server has too, or else the oldest of all.
    const all = (await allLocalRecords()).reverse();
    const surplus = all.find((other) => other.upload === 'sent') ?? all[0];
    if (surplus) await removeLocalRecord(surplus.entry.id);
  }
  return isDue(round) ? send(round).catch(() => undefined) : undefined;
}

/** Gives the records that were played here as a guest to the new account. */
export async function claimGuestRecords(): Promise<void> {
  const owner = me.registered?.id ?? null;
  for (const round of await allLocalRecords())
    if (round.owner === null) await put({ ...round, owner });
  void sendAllDue();
}

/**
 * Lists a record publicly, and returns its id on the server. If the server cannot be reached, this
 * throws, and the record is shared later.
 */
export async function shareLocalRecord(id: string): Promise<string> {
  const round = await getLocalRecord(id);
  if (!round) throw new ApiError('notFound');
  const wished = { ...round, share: true, upload: undefined };
  await put(wished);
  return (await send(wished)).id;
}

/** Uploads pending records now, at each login, and whenever the browser is back online. */
export function startUploading(): void {
  addEventListener('online', () => void sendAllDue());
  $effect.root(() => {
    $effect(() => {
      void me.registered;
      void me.loaded.then(sendAllDue);
    });
  });
}

function isDue({ owner, share, upload }: LocalRecord): boolean {
  return !upload && (share || owner === me.registered?.id);
}

let retry: ReturnType<typeof setTimeout> | undefined;

async function sendAllDue(): Promise<void> {
  for (const round of (await allLocalRecords()).filter(isDue)) {
    await send(round).catch(() => undefined);
    if (!round.upload && (await getLocalRecord(round.entry.id))) return;
  }
}

const queues: Record<string, Promise<unknown>> = {};

/** Runs one task at a time on a record, so that an upload cannot restore a deleted one. */
export function withRecordLock<T>(id: string, work: () => Promise<T>): Promise<T> {
  return (queues[id] = (queues[id] ?? Promise.resolve()).then(work, work));
}

/** Uploads a record. Uploading it again stores nothing more, and returns the same id. */
export function post(
  { text, entry }: LocalRecord,
  share: boolean,
  ticket?: string,
): Promise<Uploaded> {
  const record: unknown = JSON.parse(text);
  const upload: Upload = { record, mode: entry.mode, share, ticket: ticket ?? null };
  return api<Uploaded>('POST records', upload);
}

function send(round: LocalRecord): Promise<Uploaded> {
  return withRecordLock(round.entry.id, async () => {
    if (!(await getLocalRecord(round.entry.id))) throw new ApiError('notFound');
    return sendNow(round);
  });
}

async function sendNow(round: LocalRecord): Promise<Uploaded> {
  const { entry, share = false } = round;
  try {
    if (share) await me.ensure();
    const sent = await post(round, share, round.ticket);
    round.serverId = sent.id;
    round.upload = 'sent';
    entry.isListed = share;
    storageStatus.isQuotaFull = false;
    return sent;
  } catch (error) {
    const code = codeOf(error);
    storageStatus.isQuotaFull = code === 'quotaFull';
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

async function put(round: LocalRecord): Promise<void> {
  const { id } = round.entry;
  unstored[id] = round;
  const isStored = await attempt(() => set(id, round, store).then(() => true));
  if (isStored) Reflect.deleteProperty(unstored, id);
}

async function attempt<T>(access: () => Promise<T>): Promise<T | undefined> {
  try {
    return await access();
  } catch {
    storageStatus.isUnavailable = true;
  }
}
