import type { DailyClock } from '$generated/types/DailyClock';
import { daily } from '$generated/wasm/asobiba_wasm_pentomino';
import { untrack } from 'svelte';
import { DAY_MS } from '../../features/shell/days';
import { noteDaily } from '../../features/shell/saved';
import { api } from '../../lib/net/api';
import { me } from '../../lib/net/me.svelte';
import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
import { bestOf } from './collection';
import { collection, dailies } from './saved';

export function dailyHref(day: number): string {
  return `pentomino?mode=daily&day=${day}`;
}

export function begunAt(day: number): number | undefined {
  return dailies.begun.find((one) => one.day === day)?.at;
}

/** Notes that the player had seen the day's puzzle by that time. */
export function noteBegun(day: number, at: number): void {
  if (at >= (begunAt(day) ?? Infinity)) return;
  dailies.begun = [...dailies.begun.filter((one) => one.day !== day), { day, at }];
}

/** Returns the day's first solve on any device, with its time unless it had help. */
export function solveOf(day: number, link?: string): { millis?: number } | undefined {
  const known = dailies.solved.find((one) => one.day === day);
  if (known) return { millis: known.millis ?? undefined };
  const board = collection.all.find((one) => one.day === day || one.link === link);
  return board && { millis: bestOf(board.link) };
}

export function noteSolved(day: number, millis: number | null): void {
  if (!dailies.solved.some((one) => one.day === day)) dailies.solved.push({ day, millis });
}

/** Tells the home page of the solved days. Call this from an effect. */
export function shareSolvedDays(): void {
  const days = [...dailies.solved, ...collection.all].flatMap(({ day }) => day ?? []);
  untrack(() => days.forEach((day) => noteDaily('pentomino', day)));
}

/** Returns the days before that one whose puzzles were begun and not solved, the latest first. */
export function unfinishedDays(before: number): number[] {
  const days = dailies.begun.map(({ day }) => day);
  return days.filter((day) => day < before && !solveOf(day)).sort((a, b) => b - a);
}

/**
 * Learns what the account has done with that day's puzzle, and with `POST` starts the server's clock.
 * A solve is ranked without this too. Returns whether there is no need to ask again.
 */
export async function askServer(method: 'GET' | 'POST', day: number): Promise<boolean> {
  const user = me.registered?.id;
  if (!user) return true;
  const request = `${method} dailies/pentomino/${day}`;
  const clock = await api<DailyClock | null>(request, undefined, { user }).catch(() => undefined);
  if (clock && user === me.registered?.id) {
    noteBegun(day, Date.now() - clock.millis);
    if (clock.isSolved) noteSolved(day, clock.rankedMillis);
  }
  return clock !== undefined;
}

/** The first release did not note which boards were dailies, so this finds out from their records. */
export async function dateOlderDailies(): Promise<void> {
  const { all } = collection;
  const solves = (await ownRounds().all()).filter(
    ({ entry, isTimed }) =>
      entry.game === 'pentomino' && entry.mode.startsWith('daily') && !isTimed,
  );
  const solvedOn = solves.map(({ entry }) => Math.floor(entry.playedAt / DAY_MS));
  for (const day of new Set(solvedOn.flatMap((day) => [day, day - 1]))) {
    if (all.some((board) => board.day === day)) continue;
    const link = daily(day);
    const board = all.find((board) => board.link === link);
    if (board) board.day = day;
  }
}
