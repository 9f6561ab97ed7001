import type { SeatEvent } from '$generated/types/SeatEvent';
import type { SeatStatus } from '$generated/types/SeatStatus';
import type { Face } from '../../lib/ui/avatars';
import { ROUND_FRAMES } from './clock';

/** What the screen shows about the player in a seat. */
export interface SeatLabel extends Face {
  name: string;
  /** Whether the seat is controlled on this device. */
  isOwn: boolean;
  /** The score carried over from earlier stages. */
  carried?: number;
  wins?: number;
  /** The text under the name, such as a rating. */
  note?: string;
  /** The text in a speech bubble. */
  says?: string;
}

export interface FrameView {
  frame: number;
  score: number;
  hasLost: boolean;
}

/** A party's views and events come wrapped, each with the id of its seat's game. */
interface Wrapped<View, Event> {
  game: string;
  view: View;
  event: Event;
}

/**
 * The views and events that boards draw. They come from a local match, an online match or a replay.
 */
export abstract class BoardSource<View extends FrameView = FrameView, Event = unknown> {
  views: View[] = $state.raw([]);
  /** In a party, how each seat stands. Otherwise this is empty, and so is `games`. */
  crowd: SeatStatus[] = $state([]);
  games: string[] = $state([]);
  /** The same statuses as plain objects, which are quicker to read in every frame. */
  plainCrowd: SeatStatus[] = [];
  /** The seats whose fields are small. Their views may lag by a few frames. */
  smallSeats: number[] = [];
  /** The timestamp of the current animation frame. */
  now = $state(0);
  /** How far each seat is through its view's frame, from 0 to 1. */
  progress: number[] = $state.raw([]);
  /** Increases whenever the position jumps, so that earlier effects are dropped. */
  epoch = $state(0);
  /** Whether playback is paused. Boards then draw no flashes or wobbles. */
  isFrozen = $state(false);
  /** Whether the round's pieces are not known yet, so that none may be shown. */
  isDealing = $state(false);
  /** Whether this is a replay or a study, where boards show what helps to read a position. */
  isStudied = false;
  /** Paints on top of a seat's board, such as a hint. */
  overlay: ((context: CanvasRenderingContext2D, cell: number, seat: number) => void) | undefined =
    $state.raw();

  abstract readonly seats: SeatLabel[];
  /** The winning seat. It is undefined until the round is over, and null unless one seat has beaten others. */
  abstract readonly winner: number | null | undefined;

  /** What broke the tie, if both sides lost in the same frame or time ran out. */
  get deadHeat(): 'score' | 'lot' | undefined {
    const [first, second, third] = this.views;
    if (this.winner === undefined || third || !first || first.hasLost !== second?.hasLost)
      return undefined;
    // If neither has lost and time is left, one side has forfeited.
    if (!first.hasLost && first.frame < ROUND_FRAMES) return undefined;
    return first.score === second.score ? 'lot' : 'score';
  }

  /** Returns whether the match is over and a key can start another. */
  canPlayAgain(): boolean {
    return false;
  }

  // Listeners are methods so that TypeScript lets a game's source stand in for one of unknown
  // events.
  #listeners: { onEvent(seat: number, event: Event): void }[] = [];

  listen(onEvent: (seat: number, event: Event) => void): () => void {
    this.#listeners.push({ onEvent });
    return () => (this.#listeners = this.#listeners.filter((other) => other.onEvent !== onEvent));
  }

  /** Takes a scene's views, and tells the listeners of its events. */
  protected show(scene: { views: View[]; events: SeatEvent<Event>[]; crowd: SeatStatus[] }): void {
    const isParty = scene.crowd.length > 0;
    if (this.crowd.length !== scene.crowd.length) [this.crowd, this.games] = [[], []];
    this.plainCrowd = scene.crowd;
    this.views = isParty ? this.#takeSeats(scene) : scene.views;
    for (const { seat, event } of scene.events)
      this.emit(seat, isParty ? (event as Wrapped<View, Event>).event : event);
  }

  /**
   * Returns a party's views. A seat without one stays as it was. Statuses are updated in
   * place, so that only what depends on a changed field is drawn again.
   */
  #takeSeats(scene: { views: unknown[]; crowd: SeatStatus[] }): View[] {
    return scene.crowd.flatMap((status, seat) => {
      const wrapped = scene.views[seat] as Wrapped<View, Event> | null;
      if (!wrapped) return this.views[seat] ?? [];
      this.crowd[seat] = Object.assign(this.crowd[seat] ?? {}, status);
      this.games[seat] = wrapped.game;
      return wrapped.view;
    });
  }

  protected emit(seat: number, event: Event): void {
    for (const listener of this.#listeners) listener.onEvent(seat, event);
  }
}
