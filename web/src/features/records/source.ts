import type { Overview } from '$generated/types/Overview';
import type { RecordEntry } from '$generated/types/RecordEntry';
import { Replay } from '$generated/wasm/asobiba_wasm_online';
import type { Component } from 'svelte';
import * as v from 'valibot';
import { getGame, withRules } from '../shell/games';
import { api, apiText, ApiError } from '../../lib/net/api';
import { loadOnlineModule } from '../../lib/net/module';
import { foreignOf, readText } from './paste/file';
import { explainForeign } from './paste/text';
import type { Lazy } from '../../lib/ui/lazy';
import type { GameUi } from '../play/gameUi';
import type { Player } from '../play/names';
import { loadSeatUis } from '../play/party/seatUi';
import { attempt, restore } from '../../lib/storage/saved';
import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
import { isLocalId } from '../../lib/net/outbox/rounds';
import { localEntry } from '../play/localRecords';
import { entryOf } from './match/local';
import { t } from './text';

declare module '../shell/games' {
  interface Game {
    /** The replay screen of a game that has no `ui`. */
    viewer?: Lazy<{ source: RecordSource }>;
  }
}

const FILE_KEY = 'asobiba.file';
const KEPT_FILE = v.fallback(v.nullable(v.object({ text: v.string(), date: v.number() })), null);

/** A record's text does not say who is a bot, or has which toy. The entry of a stored record does. */
export interface ShownOverview extends Overview {
  players: (Overview['players'][number] & Pick<Player, 'isBot' | 'avatar'>)[];
}

/** A record that is ready to be shown. It comes from the server, this browser or a file. */
export interface RecordSource {
  /** Any game but the party has one of these two. */
  ui?: GameUi;
  OwnViewer?: Component<{ source: RecordSource }>;
  replay: Replay;
  overview: ShownOverview;
  /** A record from a file has no entry. */
  entry?: RecordEntry;
  playedAt: number;
  /** Set if this is one seat of a party's record. The entry is then that of the whole. */
  whole?: { source: RecordSource; seat: number };
}

/**
 * Why a text is not a record. `advice` is in the reader's language, and `cause` is the parser's
 * error.
 */
export interface Unreadable {
  advice: string;
  cause?: string;
}

export async function openRecord(id: string): Promise<RecordSource | Unreadable> {
  const [{ entry, text }] = await Promise.all([fetchRecord(id), loadOnlineModule()]);
  return open(text, entry.playedAt, entry);
}

export async function openRecordFile(file: File): Promise<RecordSource | Unreadable> {
  attempt(() => sessionStorage.removeItem(FILE_KEY));
  const foreign = await foreignOf(file);
  if (foreign) return { advice: explainForeign(foreign) };
  if (file.size > Replay.maxBytes()) {
    return { advice: t('tooLarge', { size: Replay.maxBytes() >> 20 }) };
  }
  const text = await readText(file);
  const date = dateInName(file.name) || file.lastModified;
  attempt(() => sessionStorage.setItem(FILE_KEY, JSON.stringify({ text, date })));
  return open(text, date);
}

/** Returns a function that reopens the file that this tab had open before a reload, if any. */
export function keptFile(): (() => Promise<RecordSource | Unreadable>) | undefined {
  const kept = restore(
    KEPT_FILE,
    attempt(() => sessionStorage.getItem(FILE_KEY)),
  );
  return kept ? () => loadOnlineModule().then(() => open(kept.text, kept.date)) : undefined;
}

/** Makes the entry for keeping a record from a file in this browser. */
export function entryOfOverview(
  { game, players, summary }: Overview,
  mode: string,
  playedAt: number,
): RecordEntry {
  const seats = summary.seats.map(({ score, game: own, team }, seat) => ({
    name: players[seat]?.name ?? '',
    cpu: players[seat]?.cpu ?? null,
    score,
    game: own === game ? undefined : own,
    team: team ?? undefined,
  }));
  const { frames, winner, places } = summary;
  return localEntry(seats, { game, mode, frames, winner, places }, playedAt);
}

/** Formats a time as `yyyyMMdd-HHmmss`, in the local time zone. */
export function fileStem(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
}

function dateInName(name: string): number {
  const [, ...parts] = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/.exec(name) ?? [];
  return Date.parse(`${parts.slice(0, 3).join('-')}T${parts.slice(3).join(':')}`);
}

export async function fetchRecord(id: string): Promise<{ entry: RecordEntry; text: string }> {
  if (isLocalId(id)) {
    const [round, text] = await Promise.all([ownRounds().get(id), ownRounds().text(id)]);
    if (round && text && !round.isDeleted) return { entry: entryOf(round), text };
    throw new ApiError('notFound');
  }
  const request = `GET records/${encodeURIComponent(id)}`;
  const [entry, text] = await Promise.all([api<RecordEntry>(request), apiText(`${request}/file`)]);
  return { entry, text };
}

async function open(
  text: string,
  date: number,
  entry?: RecordEntry,
): Promise<RecordSource | Unreadable> {
  let replay;
  try {
    replay = new Replay(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const line = /^line (\d+)/.exec(cause)?.[1];
    return { advice: line ? t('atLine', { line }) : t('notARecord'), cause };
  }
  const overview: ShownOverview = JSON.parse(replay.overview());
  for (const [seat, player] of overview.players.entries()) {
    const { isBot, avatar } = entry?.seats[seat] ?? {};
    Object.assign(player, { isBot, avatar });
  }
  const playedAt = Date.parse(overview.date ?? '') || date;
  const game = getGame(overview.game);
  if (game.isParty) await loadSeatUis();
  const ui = (await game.ui?.())?.default;
  const OwnViewer = game.viewer && (await withRules(game, game.viewer)).default;
  return { ui, OwnViewer, replay, overview, entry, playedAt };
}
