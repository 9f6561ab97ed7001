import type { Cue } from '../cues.svelte';
import { Room } from './room';
import type { Scores } from './score';
import { Sequencer } from './sequencer';
import type { Outcome } from './theme';

/** The music outlasts a stall of the main thread that is shorter than this. */
const LOOKAHEAD_SECONDS = 0.5;
const CROSS_FADE_SECONDS = 0.7;
const SOFT_GAIN = 0.55;

export interface Directions extends Pick<Cue, 'isTense' | 'isOver' | 'isPaused'> {
  /** At 0, the theme waits where it is. */
  gain: number;
}

/** Decides when themes and endings start and stop. Each method is given the context's time. */
export class Conductor {
  readonly room: Room;
  #directions: Directions = { gain: 0 };
  #scores: Scores | undefined;
  #theme: Sequencer | undefined;
  #ending: Sequencer | undefined;
  /** No theme starts before this time, which lets an ending finish. */
  #restsUntil = 0;
  #fading: { sequencer: Sequencer; silentAt: number }[] = [];

  constructor(destination: AudioNode) {
    this.room = new Room(destination);
  }

  direct(directions: Directions, now: number): void {
    const isNewRound = this.#directions.isOver && !directions.isOver;
    this.#directions = directions;
    if (isNewRound) this.#restsUntil = now;
    this.#balance(now);
  }

  /** Changes the theme. The one that is playing carries on if it is the same. */
  choose(scores: Scores | undefined, now: number): void {
    if (scores === this.#scores) return;
    this.#scores = scores;
    this.#fadeOut(this.#theme, now, CROSS_FADE_SECONDS);
    this.#theme = undefined;
  }

  /** Breaks off the theme for its ending. Returns false if that cannot be heard. */
  end(outcome: Outcome, gain: number, now: number): boolean {
    const score = this.#scores?.[outcome];
    if (!score || this.#directions.gain === 0) return false;
    const at = this.#theme?.nextEntry(now) ?? now;
    for (const sequencer of [this.#theme, this.#ending]) this.#fadeOut(sequencer, at, 0.2);
    this.#theme = undefined;
    this.#ending = new Sequencer(score, this.room.input, { at, gain });
    this.#ending.schedule(now, Infinity);
    this.#restsUntil = at + (score.once.length * 60) / score.beatsPerMinute;
    this.#balance(now);
    return true;
  }

  /** Schedules the next notes. It must be called several times a second. */
  tick(now: number): void {
    const { gain, isOver, isTense = false } = this.#directions;
    for (const { sequencer, silentAt } of this.#fading) if (silentAt < now) sequencer.disconnect();
    this.#fading = this.#fading.filter(({ silentAt }) => silentAt >= now);
    if (gain === 0) return;
    if (!this.#theme && this.#scores && !isOver && now >= this.#restsUntil) {
      this.#fadeOut(this.#ending, now, CROSS_FADE_SECONDS);
      this.#ending = undefined;
      const at = now + CROSS_FADE_SECONDS / 3;
      this.#theme = new Sequencer(this.#scores.theme, this.room.input, { at, gain });
      this.#balance(now);
    }
    if (!this.#theme) return;
    this.#theme.isInDanger = isTense && !this.#isSoft;
    this.#theme.schedule(now, now + LOOKAHEAD_SECONDS);
  }

  get #isSoft(): boolean {
    const { isPaused, isOver } = this.#directions;
    return Boolean(this.#theme && (isPaused || isOver));
  }

  #balance(now: number): void {
    const { gain } = this.#directions;
    this.room.set({ isAudible: gain > 0, isMuffled: this.#isSoft });
    this.#theme?.fade(this.#isSoft ? gain * SOFT_GAIN : gain, now, 0.2);
  }

  #fadeOut(sequencer: Sequencer | undefined, at: number, seconds: number): void {
    if (!sequencer) return;
    sequencer.fade(0, at, seconds);
    this.#fading.push({ sequencer, silentAt: at + 3 * seconds });
  }
}
