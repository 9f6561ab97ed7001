// What the screens ask of the music. The player and the themes are not in the first download.

import { untrack } from 'svelte';
import { settings } from '../storage/settings';
import type { Outcome, Theme } from './music/theme';
import { runningOutput } from './synth';

/** The cues of all mounted components are merged. The last theme counts, and any flag that is set. */
export interface Cue {
  theme?: () => Promise<{ default: Theme }>;
  isMenu?: boolean;
  /** Speeds the theme up, and adds its danger parts. */
  isTense?: boolean;
  /** Softens the theme. After an ending, it keeps the theme from starting again. */
  isOver?: boolean;
  isPaused?: boolean;
  isSilent?: boolean;
}

const MENU_WAIT_MS = 4000;
/** Someone who only watches a round presses nothing. */
const ROUND_WAIT_MS = 12_000;
const AFTER_MOVE_MS = 1000;

let cues: Cue[] = $state.raw([]);
/** The same list. During a teardown, Svelte shows `cues` as it was before. */
let mounted: Cue[] = [];
let player: typeof import('./music/player.svelte') | undefined;

export function addCue(cue: Cue): () => void {
  cues = mounted = [...mounted, cue];
  return () => (cues = mounted = mounted.filter((other) => other !== cue));
}

export function currentCue(): Cue {
  return Object.fromEntries(cues.flatMap(Object.entries).filter(([, value]) => value));
}

export function isMusicOn(): boolean {
  return !settings.muted && settings.musicVolume > 0;
}

/** Ends the theme with its own cadence. Returns false if no music can be heard. */
export function endMusic(outcome: Outcome): boolean {
  return untrack(() => player?.end(outcome) ?? false);
}

/**
 * Fetches the player once the person has lingered on this screen or made a move in it, so that it
 * never delays the first move. The returned function cancels the wait.
 */
export function loadPlayerLater({ isMenu }: Cue): (() => void) | undefined {
  if (player || !isMusicOn() || !('OfflineAudioContext' in window)) return;
  const waiting = new AbortController();
  const { signal } = waiting;
  const load = async () => {
    const output = runningOutput();
    if (signal.aborted || !output || currentCue().isSilent) return;
    waiting.abort();
    player = await import('./music/player.svelte').catch(() => undefined);
    player?.start(output);
  };
  const onPress = () => setTimeout(load, isMenu ? MENU_WAIT_MS : AFTER_MOVE_MS);
  for (const press of ['pointerup', 'keydown', 'padpress'])
    addEventListener(press, onPress, { capture: true, signal });
  setTimeout(load, isMenu ? MENU_WAIT_MS : ROUND_WAIT_MS);
  return () => waiting.abort();
}
