import { prefersReducedMotion } from 'svelte/motion';
import { FRAME_MS, FrameClock } from './clock';
import { changed, type Json, type Reel } from './reel';
import { Show, type FrameView } from './show.svelte';

/** Plays one of the build's films round and round. */
export class Film<View extends FrameView, Event> extends Show<View, Event> {
  readonly seats = [];
  readonly winner = undefined;
  levels: number[] = $state.raw([]);

  #shown = 0;
  #picture: Json = {};
  readonly #clock = new FrameClock();

  constructor(private readonly url: string) {
    super();
  }

  /** Runs until the returned function is called. A film that does not arrive leaves its card bare. */
  attach(): () => void {
    const abort = new AbortController();
    const run = (reel: Reel, time: number) => {
      if (abort.signal.aborted) return;
      const isStill = prefersReducedMotion.current && this.views.length > 0;
      for (let due = isStill ? 0 : this.#clock.advance(time); due > 0; due--) this.#advance(reel);
      if (!isStill) this.#draw(reel, time);
      requestAnimationFrame((later) => run(reel, later));
    };
    fetch(this.url, abort)
      .then((response) => response.json())
      .then((reel: Reel) => {
        this.levels = reel.levels;
        this.#advance(reel);
        this.#clock.restart(performance.now());
        run(reel, performance.now());
      })
      .catch(() => undefined);
    return () => abort.abort();
  }

  #advance({ frames, events }: Reel): void {
    if (this.#shown === frames.length) {
      this.#shown = 0;
      this.epoch++;
    }
    this.#picture = changed(this.#picture, frames[this.#shown] ?? {});
    for (const { seat, event } of events[this.#shown++] ?? []) this.announce(seat, event as Event);
  }

  #draw({ firstFrame }: Reel, time: number): void {
    const frame = firstFrame + this.#shown - 1;
    this.now = time;
    this.views = Object.values(this.#picture).map((view) => ({ ...(view as View), frame }));
    this.progress = this.views.map(() => this.#clock.into(time) / FRAME_MS);
  }
}
