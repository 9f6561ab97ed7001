import { prefersReducedMotion } from 'svelte/motion';
import { FRAME_MS, FrameClock } from './clock';
import { applyDiff, type Json, type Demo } from './demo';
import { BoardSource, type FrameView } from './boardSource.svelte';

/** Plays a demo in a loop. */
export class DemoPlayer<View extends FrameView, Event> extends BoardSource<View, Event> {
  readonly seats = [];
  readonly winner = undefined;
  levels: number[] = $state.raw([]);

  #shown = 0;
  #state: Json = {};
  readonly #clock = new FrameClock();

  constructor(private readonly url: string) {
    super();
  }

  /**
   * Plays until the returned function is called. If the demo fails to load, its card stays empty.
   */
  attach(): () => void {
    const abort = new AbortController();
    const run = (demo: Demo, time: number) => {
      if (abort.signal.aborted) return;
      const isStill = prefersReducedMotion.current && this.views.length > 0;
      for (let due = isStill ? 0 : this.#clock.advance(time); due > 0; due--) this.#advance(demo);
      if (!isStill) this.#draw(demo, time);
      requestAnimationFrame((later) => run(demo, later));
    };
    fetch(this.url, abort)
      .then((response) => response.json())
      .then((demo: Demo) => {
        this.levels = demo.levels;
        this.#advance(demo);
        this.#clock.restart(performance.now());
        run(demo, performance.now());
      })
      .catch(() => undefined);
    return () => abort.abort();
  }

  #advance({ frames, events }: Demo): void {
    if (this.#shown === frames.length) {
      this.#shown = 0;
      this.epoch++;
    }
    this.#state = applyDiff(this.#state, frames[this.#shown] ?? {});
    for (const { seat, event } of events[this.#shown++] ?? []) this.emit(seat, event as Event);
  }

  #draw({ firstFrame }: Demo, time: number): void {
    const frame = firstFrame + this.#shown - 1;
    this.now = time;
    this.views = Object.values(this.#state).map((view) => ({ ...(view as View), frame }));
    this.progress = this.views.map(() => this.#clock.into(time) / FRAME_MS);
  }
}
