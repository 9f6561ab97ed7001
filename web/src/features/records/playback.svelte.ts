import type { ReplayScene } from '$generated/types/ReplayScene';
import { FRAME_MS } from '../play/clock';
import { playerNames } from '../play/names';
import { BoardSource, type FrameView, type SeatLabel } from '../play/boardSource.svelte';
import { route } from '../../lib/router/router.svelte';
import type { RecordSource } from './source';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** This limit makes playback continue from where it was after the tab has been hidden. */
const LONGEST_STEP_MS = 100;

/** Plays a record at any speed, from any moment. */
export class Playback extends BoardSource {
  override isStudied = true;
  speed = $state(1);
  /** The position in frames, with a fraction. */
  #position = $state(0);
  #frameRequest = 0;

  readonly frame = $derived(Math.ceil(this.#position));
  readonly length: number;

  /** If the address has a `t` parameter, playback starts paused at that frame. */
  constructor(readonly source: RecordSource) {
    super();
    const from = Number.parseInt(route.query.get('t') ?? '');
    this.length = source.overview.summary.frames;
    this.seek(from || 0);
    this.isFrozen = !Number.isNaN(from);
  }

  get seats(): SeatLabel[] {
    const { players } = this.source.overview;
    return playerNames(players).map((name, seat) => ({
      name,
      level: players[seat]?.cpu ?? null,
      isBot: players[seat]?.isBot,
      avatar: players[seat]?.avatar,
      isOwn: false,
    }));
  }

  get winner(): number | undefined {
    const { winner } = this.source.overview.summary;
    return this.frame >= this.length && winner !== null ? winner : undefined;
  }

  /** Runs until the returned function is called. */
  attach(): () => void {
    this.#frameRequest = requestAnimationFrame(this.#tick);
    return () => cancelAnimationFrame(this.#frameRequest);
  }

  /** Returns the last of these frames that has been reached, or 0. */
  lastOf(stops: number[]): number {
    return stops.findLast((stop) => stop <= this.frame) ?? 0;
  }

  freeze(): void {
    this.isFrozen = true;
  }

  toggle(): void {
    if (this.isFrozen && this.frame >= this.length) this.seek(0);
    this.isFrozen = !this.isFrozen;
  }

  seek(frame: number): void {
    this.epoch++;
    this.#moveTo(frame, false);
  }

  /** Pauses at the next or the previous of these frames, or else at that end of the record. */
  step(stops: number[], direction: 1 | -1): void {
    const here = this.frame;
    this.isFrozen = true;
    if (direction > 0) this.seek(stops.find((stop) => stop > here) ?? this.length);
    else this.seek(stops.findLast((stop) => stop < here) ?? 0);
  }

  readonly #tick = (time: number): void => {
    this.#frameRequest = requestAnimationFrame(this.#tick);
    const elapsed = Math.min(time - this.now, LONGEST_STEP_MS);
    this.now = time;
    if (this.isFrozen) return;
    this.#moveTo(this.#position + (elapsed * this.speed) / FRAME_MS, true);
    this.isFrozen = this.#position >= this.length;
  };

  #moveTo(position: number, plays: boolean): void {
    this.#position = Math.min(Math.max(position, 0), this.length);
    const frame = Math.ceil(this.#position);
    const scene: ReplayScene<FrameView, unknown> = JSON.parse(
      this.source.replay.scene(frame, plays),
    );
    this.progress = scene.views.map(() => 1 + this.#position - frame);
    this.show(scene);
  }
}
