import type { Step } from '$generated/types/study/Step';
import type { Component } from 'svelte';
import type { FrameView } from '../play/boardSource.svelte';
import type { Figure } from '../play/figures';
import type { GameUi } from '../play/gameUi';
import type { RulesMatch } from '../play/session.svelte';
import type { Grid } from './marks';

/** What the shared review, take-over and exercise screens need from a game of falling pieces. */
export interface BoardAdapter<
  View extends FrameView = FrameView,
  Stats = unknown,
  Situation = unknown,
> extends Grid {
  ui: GameUi;
  /** Starts a round in the game's own module, from a setup that the study module has computed. */
  startRound(setup: string, level: number): RulesMatch;
  figures: Figure<Stats>[];
  HowToPlay: Component<{ onclose: () => void }>;
  /** Returns the person's own options. */
  playerOptions(isAlone: boolean): unknown;
  /** Returns a key that changes with each new move to choose, or `undefined` while there is none. */
  turnOf(view: View): string | undefined;
  /** Returns the view at rest with another board. A line's first step keeps the piece in hand. */
  withBoard(view: View, board: string[], keepsPiece: boolean): View;
  /** Puts a move's notation into words. */
  moveName(notation: string): string;
  /** Tells whether a move's marks leave something unsaid, such as a hold. */
  needsWords?(step: Step): boolean;
  /** Names a move and what it clears. */
  stepName(step: Step): string;
  /** A small picture of one of a puzzle's pieces. */
  Piece: Component<{ piece: string }>;
  /** Set if pieces are always played in order, so that a puzzle's list can dim the placed ones. */
  playsInOrder?: true;
  /** Shows what a player who retries a move needs to know besides the board. */
  RetryDetails: Component<{ situation: Situation }>;
}

/** Erases a game's own types, whose values the shared screens only carry. */
export function defineBoardAdapter<View extends FrameView, Stats, Situation>(
  board: BoardAdapter<View, Stats, Situation>,
): BoardAdapter {
  return board as unknown as BoardAdapter;
}
