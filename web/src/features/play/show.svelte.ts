import { ROUND_FRAMES } from './clock';

/** Who sits in a seat, as the screen labels them. */
export interface SeatLabel {
  name: string;
  /** A CPU's level, or null for a person. */
  level: number | null;
  /** Steered on this device. */
  isOwn: boolean;
  /** What the score counts from. */
  carried?: number;
  wins?: number;
  /** Under the name, such as a rating. */
  note?: string;
  /** In a speech bubble. */
  says?: string;
}

export interface FrameView {
  frame: number;
  score: number;
  hasLost: boolean;
}

/** What boards draw, be it a local match, an online one or a replay. */
export abstract class Show<View extends FrameView = FrameView, Event = unknown> {
  views: View[] = $state.raw([]);
  /** The time of this drawing. */
  now = $state(0);
  /** How far each seat is through its view's frame, from 0 to 1. */
  progress: number[] = $state.raw([]);
  /** Rises whenever the position jumps, so that effects from before are dropped. */
  epoch = $state(0);
  /** Held still to be studied, so nothing may be caught mid-flash. */
  isFrozen = $state(false);
  /** Paints on top of a seat's board, such as a hint. */
  overlay: ((context: CanvasRenderingContext2D, cell: number, seat: number) => void) | undefined =
    $state.raw();

  abstract readonly seats: SeatLabel[];
  /** Undefined until the round is over, and null if it was played alone. */
  abstract readonly winner: number | null | undefined;

  /** What told the sides apart, if both lost in the same frame or time ran out. */
  get deadHeat(): 'score' | 'lot' | undefined {
    const [first, second] = this.views;
    if (this.winner === undefined || !first || first.hasLost !== second?.hasLost) return undefined;
    // Otherwise neither has lost because one has forfeited.
    if (!first.hasLost && first.frame < ROUND_FRAMES) return undefined;
    return first.score === second.score ? 'lot' : 'score';
  }

  /** The match is over, and a key starts another. */
  canPlayAgain(): boolean {
    return false;
  }

  // Methods, unlike functions, let a game's show pass for one of unknown events.
  #listeners: { hear(seat: number, event: Event): void }[] = [];

  listen(hear: (seat: number, event: Event) => void): () => void {
    this.#listeners.push({ hear });
    return () => (this.#listeners = this.#listeners.filter((other) => other.hear !== hear));
  }

  protected announce(seat: number, event: Event): void {
    for (const listener of this.#listeners) listener.hear(seat, event);
  }
}
