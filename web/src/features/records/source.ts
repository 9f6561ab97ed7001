import type { Overview } from '$generated/types/Overview';
import type { RecordEntry } from '$generated/types/RecordEntry';
import { Replay } from '$generated/wasm/asobiba_wasm_online';
import * as v from 'valibot';
import { loadKit } from '../../app/games';
import { api, apiText, Refusal } from '../../lib/net/api';
import { loadOnlineModule } from '../../lib/net/module';
import { foreignOf, readText } from '../paste/file';
import { explainForeign } from '../paste/text';
import type { Kit, Screens } from '../play/kit';
import { attempt, restore } from '../../lib/storage/saved';
import { fromShelf, isShelfId } from './shelf.svelte';
import { t } from './text';

const FILE_KEY = 'asobiba.file';
const KEPT_FILE = v.fallback(v.nullable(v.object({ text: v.string(), date: v.number() })), null);

/** A record that is ready to be shown, wherever it came from. */
export interface Source {
  kit: Kit | Screens;
  replay: Replay;
  overview: Overview;
  /** A file has none. */
  entry?: RecordEntry;
  playedAt: number;
}

/** Why a text is no record: in the reader's language, and then in the parser's words. */
export interface Unreadable {
  advice: string;
  cause?: string;
}

export async function openRecord(id: string): Promise<Source | Unreadable> {
  const [{ entry, text }] = await Promise.all([fetchRecord(id), loadOnlineModule()]);
  return open(text, entry.playedAt, entry);
}

export async function openRecordFile(file: File): Promise<Source | Unreadable> {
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

/** Opens again the file that this tab had before it was reloaded, if it had one. */
export function keptFile(): (() => Promise<Source | Unreadable>) | undefined {
  const kept = restore(
    KEPT_FILE,
    attempt(() => sessionStorage.getItem(FILE_KEY)),
  );
  return kept ? () => loadOnlineModule().then(() => open(kept.text, kept.date)) : undefined;
}

/** `yyyyMMdd-HHmmss`, by the reader's own clock. */
export function fileStem(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
}

function dateInName(name: string): number {
  const [, ...parts] = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/.exec(name) ?? [];
  return Date.parse(`${parts.slice(0, 3).join('-')}T${parts.slice(3).join(':')}`);
}

async function fetchRecord(id: string): Promise<{ entry: RecordEntry; text: string }> {
  if (isShelfId(id)) {
    const round = await fromShelf(id);
    if (round) return round;
    throw new Refusal('notFound');
  }
  const line = `GET records/${encodeURIComponent(id)}`;
  const [entry, text] = await Promise.all([api<RecordEntry>(line), apiText(`${line}/file`)]);
  return { entry, text };
}

async function open(text: string, date: number, entry?: RecordEntry): Promise<Source | Unreadable> {
  let replay;
  try {
    replay = new Replay(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const line = /^line (\d+)/.exec(cause)?.[1];
    return { advice: line ? t('atLine', { line }) : t('notARecord'), cause };
  }
  const overview: Overview = JSON.parse(replay.overview());
  const playedAt = Date.parse(overview.date ?? '') || date;
  return { kit: await loadKit(overview.game), replay, overview, entry, playedAt };
}
