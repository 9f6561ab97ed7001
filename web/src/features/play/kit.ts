import type { RoomState } from '$generated/types/RoomState';
import type { Component } from 'svelte';
import type { GameId } from '../../app/gameIds';
import type { Bindings } from '../../lib/input/bindings';
import type { ThumbKeys } from '../../lib/input/ThumbPads.svelte';
import type { Source } from '../records/source';
import type { Figure } from './figures';
import type { FrameView, Show } from './show.svelte';
import type { Mood } from './toys';

/** All that local play, rooms and the viewer need from a game of falling pieces. */
export interface Kit<
  View extends FrameView = FrameView,
  Event = unknown,
  Rules = unknown,
  Stats = unknown,
> {
  game: GameId;
  /** Its file in `layouts`, which the kit imports. */
  layout: 'mirrored' | 'flanked';
  /** In cells, with all that is attached to the board. */
  boardSize: [number, number];
  Board: Component<{ show: Show<View, Event>; seat: number }>;
  Next: Component<{ view: View }>;
  /** These two are for the flanked layout. */
  Hold?: Component<{ view: View }>;
  Figures?: Component<{ view: View; isStill: boolean }>;
  /** In place of the minutes and seconds played. */
  clockOf?: (view: View) => string;
  /** The few that sum up a round online. */
  headlines: Figure<Stats>[];
  moodOf: (view: View) => Mood;
  /** Someone else's steering stays quiet. */
  playSound: (event: Event, pan: number, isOwn: boolean) => void;
  bindings: () => Bindings;
  thumbKeys: ThumbKeys;
  /** The keys that do nothing under this round's rules. */
  idleKeys?: (view: View) => string[];
  nameOf: (action: string) => string;
  RulesEditor: Component<{ rules: Rules; onchange: (rules: Rules) => void }>;
  describeRules: (rules: Rules) => string;
  /** This player's own options, for an online match. */
  seat?: () => unknown;
  /** What the game's players call the text in which they pass positions on. */
  notation?: () => string;
}

/** Any other game draws its rooms and its records itself. */
export interface Screens {
  Room?: Component<{ room: RoomState }>;
  Viewer: Component<{ source: Source }>;
}

/** Shared pages only carry a game's values from its rules to its kit, and never look inside. */
export function sealed<View extends FrameView, Event, Rules, Stats>(
  kit: Kit<View, Event, Rules, Stats>,
): Kit {
  return kit as unknown as Kit;
}
