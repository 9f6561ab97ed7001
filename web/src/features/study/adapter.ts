import type { Step } from '$generated/types/study/Step';
import type { Component } from 'svelte';
import type { Figure } from '../play/figures';
import type { GameUi } from '../play/gameUi';
import type { SessionSetup } from '../play/session.svelte';
import type { FrameView } from '../play/boardSource.svelte';

export type Cells = Step['cells'];

/** What study needs from a game of falling pieces, beyond its kit. */
export interface Subject<View extends FrameView = FrameView, Stats = unknown> {
  ui: GameUi;
  Match: SessionSetup['Match'];
  figures: Figure<Stats>[];
  HowToPlay: Component<{ onclose: () => void }>;
  /** The player's own options. */
  seat(isAlone: boolean): unknown;
  /** Changes whenever there is a new move to choose. Undefined while there is none. */
  turnOf(view: View): string | undefined;
  /** At rest with another board. Only the first step of a line keeps the piece in hand. */
  withBoard(view: View, board: string[], keepsPiece: boolean): View;
  /** From the top of the canvas, in cells. */
  topOf(row: number): number;
  paintCell(
    context: CanvasRenderingContext2D,
    letter: string,
    x: number,
    y: number,
    cell: number,
  ): void;
  /** As a share of a cell. */
  cornerRadius: number;
  /** A small picture of one of a puzzle's pieces. */
  Piece: Component<{ piece: string }>;
  editorHref(position: string): string;
}

const subjects: Record<string, () => Promise<{ default: object }>> = {
  puyo: () => import('../../games/puyo/study/board'),
  stacker: () => import('../../games/stacker/study/board'),
};

export async function loadSubject(game: string): Promise<Subject> {
  const load = subjects[game];
  if (!load) throw new Error(`${game} has no study`);
  // Shared pages only carry a game's values from its rules to its own code, and never look inside.
  return (await load()).default as Subject;
}
