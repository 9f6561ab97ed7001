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
}
