import type { Component } from 'svelte';
import type { Bindings } from '../../lib/input/bindings';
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
  /** `isOwn` is false for a CPU or a remote player, whose movements should be silent. */
  playSound: (event: Event, pan: number, isOwn: boolean) => void;
  bindings: () => Bindings;
  thumbKeys: ThumbKeys;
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
