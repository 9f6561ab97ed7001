export type Gesture =
  'dragLeft' | 'dragRight' | 'tapLeft' | 'tapRight' | 'dragDown' | 'flickDown' | 'swipeUp';

/** How a game of falling pieces is played by swipe and tap. */
export interface Gestures<View = unknown> {
  /** The columns of the board's canvas. A drag moves a piece once for each column's width. */
  columns: number;
  /** Without `flickDown`, a flick keeps the key of `dragDown` down until the piece lands. */
  keys: Partial<Record<Gesture, string>>;
  /** Whether a drag down presses its key once for each row, or holds it. */
  lowers: 'byRow' | 'whileHeld';
  /** Returns a number that changes with each piece, or `undefined` between two pieces. */
  pieceOf: (view: View) => number | undefined;
}
