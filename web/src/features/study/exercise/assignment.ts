import type { Exercise } from '$generated/types/study/Exercise';

/** An exercise, with what its place in a list adds. */
export interface Assignment {
  exercise: Exercise;
  title: string;
  /** A lesson's words. */
  text?: string;
  /** The board shows where each piece goes. */
  isGuided?: boolean;
  backHref: string;
  /** Where it is among others. */
  next?: () => void;
  onsolved?: () => void;
}
