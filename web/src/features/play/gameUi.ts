import type { Component } from 'svelte';
import type { Cue } from '../../lib/audio/cues.svelte';
import type { Bindings } from '../../lib/input/bindings';
import type { Gestures } from '../../lib/input/gestures';
import type { ThumbKeys } from '../../lib/input/ThumbPads.svelte';
import type { Figure } from './figures';
import type { FrameView, BoardSource } from './boardSource.svelte';
import type { Mood } from '../../lib/ui/avatars';

declare module '../shell/games' {
  interface Game {
    /** For a real-time game: its parts of the shared screens for play, rooms and replays. */
    ui?: () => Promise<{ default: GameUi }>;
  }
}

/** What local play, rooms and the replay viewer need from a real-time game. */
export interface GameUi<
  View extends FrameView = FrameView,
  Event = unknown,
  Rules = unknown,
  Stats = unknown,
> {
  game: string;
  /** The name of a file in `layouts`. The game must also import that file. */
  layout: 'mirrored' | 'flanked';
  /** The width and height of `Board`, in cells. */
  boardSize: [number, number];
  Board: Component<{ boards: BoardSource<View, Event>; seat: number }>;
  Next: Component<{ view: View }>;
  /** Only the flanked layout shows `Hold` and `Figures`. */
  Hold?: Component<{ view: View }>;
  Figures?: Component<{ view: View; isStill: boolean }>;
  /** Replaces the clock's default text, the time played. */
  clockOf?: (view: View) => string;
  /** The few figures that sum up an online round. */
  headlines: Figure<Stats>[];
  moodOf: (view: View) => Mood;
  /** Names an event that deserves a cut-in, such as a long chain. */
  featOf: (event: Event) => string | undefined;
  /** Returns whether an event sends enough garbage for a rival to boast of it. */
  isAttack: (event: Event) => boolean;
  /** `isOwn` is false for a CPU or a remote player, whose movements should be silent. */
  playSound: (event: Event, pan: number, isOwn: boolean) => void;
  music?: Cue['theme'];
  bindings: () => Bindings;
  thumbKeys: ThumbKeys;
  gestures: Gestures<View>;
  /** Returns for how many milliseconds a phone vibrates at an event of its own player, or 0. */
  vibrationOf: (event: Event) => number;
  /** Returns the keys that do nothing under this round's rules. */
  idleKeys?: (view: View) => string[];
  nameOf: (action: string) => string;
  RulesEditor: Component<{ rules: Rules; onchange: (rules: Rules) => void }>;
  describeRules: (rules: Rules) => string;
  /** Returns this player's own options, for an online match. */
  seat?: () => unknown;
  /** Returns the name of the notation in which the game's players share positions. */
  notation?: () => string;
}

/**
 * Erases a game's types. This is safe because shared pages pass its values on without reading them.
 */
export function defineGameUi<View extends FrameView, Event, Rules, Stats>(
  ui: GameUi<View, Event, Rules, Stats>,
): GameUi {
  return ui as unknown as GameUi;
}
