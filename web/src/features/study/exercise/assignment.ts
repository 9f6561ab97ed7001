import type { Snippet } from 'svelte';
import type { Exercise } from '$generated/types/study/Exercise';

/** An exercise, with what its place in a list adds. */
export interface Assignment {
  game: string;
  exercise: Exercise;
  title: string;
  /** A lesson's instructions. */
  text?: string;
  /** Whether the board shows where each piece goes. */
  isGuided?: boolean;
  backHref: string;
  /** Opens the next exercise, if there is one. */
  next?: () => void;
  onsolved?: () => void;
  /** Called when an attempt fails or a hint is taken, with anything that the game says of it. */
  onmissed?: (remark?: unknown) => void;
  /** Set if the next one follows by itself. There is then no undo, hint or fanfare. */
  isBrisk?: boolean;
  /** Set if a guide also outlines the later pieces, so that the whole shape can be learnt. */
  outlinesShape?: boolean;
  /** Returns a line about the whole series, such as a rating or a clock. */
  note?: () => string;
  /** The series' own choices. */
  options?: Snippet;
}
