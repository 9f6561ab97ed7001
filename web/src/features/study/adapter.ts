import type { WithEnglish } from '$generated/types/WithEnglish';
import type { Component } from 'svelte';
import type { Lazy } from '../../lib/ui/lazy';
import type { RecordSource } from '../records/source';
import { allGames, findGame } from '../shell/games';
import type { BoardAdapter } from './board';
import type { Assignment } from './exercise/assignment';

declare module '../shell/games' {
  interface Game {
    /** A game without one has no review. */
    study?: () => Promise<{ default: StudyAdapter }>;
  }
}

/**
 * All that the shared study pages know of a game. The type parameters are types of the game's study
 * crate, whose values the shared pages only carry.
 */
export interface StudyAdapter<Reason = unknown, Goal = unknown, Cause = unknown> {
  game: string;
  screens: BoardScreens | OwnScreens;
  /** The English comes from Rust. */
  reasonInJapanese(reason: Reason): string;
  /** Names each kind of reason as a habit, for the Progress page. */
  habits?: Record<string, Habit>;
  /** Tells whether a round's outlook is a chance of winning. */
  showsChances?(seats: number): boolean;
  /** Words an error that the game's study crate marks as translatable. */
  explainError?(error: WithEnglish<Cause>): string;
  puzzles?: PuzzlesAdapter<Goal>;
  editor?: EditorAdapter;
  /** A kind of practice of the game's own, which is the page `study/ID`. */
  practice?: { id: string; title(): string; about(): string; page: Lazy };
}

/** A kind of mistake in English and in Japanese, and the lesson that helps with it. */
export type Habit = readonly [english: string, japanese: string, lesson?: string];

/** A game of falling pieces uses the shared screens for its review, take-overs and exercises. */
export interface BoardScreens {
  board: () => Promise<{ default: BoardAdapter }>;
}

export interface RecordScreenProps {
  source: RecordSource;
  study: StudyAdapter;
}

export interface RetryScreenProps {
  assignment: Assignment;
  study: StudyAdapter;
  /** The `Retries::Situation` of the game's study crate. */
  situation: unknown;
}

/** Any other game draws its own. They are shown once the game's rules have loaded. */
export interface OwnScreens {
  review: Lazy<RecordScreenProps>;
  takeOver?: {
    page: Lazy<RecordScreenProps>;
    /** Names what a take-over can deal afresh. */
    dealLabel: () => string;
  };
  retry?: Lazy<RetryScreenProps>;
  /** Its `situation` is the puzzle's text. */
  puzzle?: Lazy<RetryScreenProps>;
}

/** A game with puzzles has a tab on the study's front page. */
export interface PuzzlesAdapter<Goal = unknown> {
  goalText(goal: Goal): string;
  /** Tells whether a goal has no solution to give hints from. */
  isUnscripted?(goal: Goal): boolean;
  lessons?: {
    /** A number stands for one of the lesson's steps. */
    text(lesson: string, part: 'title' | 'about' | number): string;
    Picture: Component<{ rows: string[] }>;
  };
  /** A drill's picture is drawn like a lesson's. */
  drills?: {
    text(drill: string, part: 'title' | 'about'): string;
    optionText(drill: string, option: string): string;
    /** Puts an attempt's remark into words. */
    remarkText?(remark: unknown): string;
  };
  /** Returns the address at which a puzzle's text is edited. */
  editorHref?(puzzle: string): string;
}

/** A game's editor is the page `study/GAME`. */
export interface EditorAdapter {
  title(): string;
  about(): string;
  page: Lazy;
  /** Returns the address that opens a position. */
  href(position: string): string;
}

/** Returns `undefined` if the game is unknown, or has no study. */
export async function loadAdapter(game: string): Promise<StudyAdapter | undefined> {
  return (await findGame(game)?.study?.())?.default;
}

/** Returns `undefined` unless it is a game of falling pieces. */
export async function loadBoard(game: string): Promise<BoardAdapter | undefined> {
  const screens = (await loadAdapter(game))?.screens;
  return screens && 'board' in screens ? (await screens.board()).default : undefined;
}

export async function loadAllAdapters(): Promise<StudyAdapter[]> {
  const adapters = await Promise.all(allGames().map(({ id }) => loadAdapter(id)));
  return adapters.filter((adapter) => adapter !== undefined);
}

export function canTakeOver({ screens }: StudyAdapter): boolean {
  return 'board' in screens || screens.takeOver !== undefined;
}

export function canRetry({ screens }: StudyAdapter): boolean {
  return 'board' in screens || screens.retry !== undefined;
}
