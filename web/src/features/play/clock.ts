export const FRAME_MS = 1000 / 60;
/** A round for two that lasts this long is decided like a tie. */
export const ROUND_FRAMES = 20 * 60 * 60;
/** How long a round's final position is shown before the result. */
export const ENDING_MS = 1900;

/** After a longer stall the game resumes where it was, rather than racing to catch up. */
const MAX_CATCH_UP_MS = 250;

/** Turns elapsed time into 60 Hz frames, whatever the display's rate. */
export class FrameClock {
  /** When the current frame began. */
  #start = 0;

  restart(time: number): void {
    this.#start = time;
  }

  /** Returns how many frames have ended since the last call. */
  advance(time: number): number {
    this.#start = Math.max(this.#start, time - MAX_CATCH_UP_MS);
    const frames = Math.max(0, Math.floor((time - this.#start) / FRAME_MS));
    this.#start += frames * FRAME_MS;
    return frames;
  }

  /** Returns the milliseconds since the current frame began. */
  into(time: number): number {
    return Math.min(Math.max(time - this.#start, 0), FRAME_MS);
  }
}

export function formatDuration(frames: number): string {
  const seconds = Math.floor(frames / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Formats a duration as `m:ss.mmm`. */
export function formatMillis(millis: number): string {
  return `${formatDuration(Math.floor(millis / 1000) * 60)}.${String(millis % 1000).padStart(3, '0')}`;
}

/** Formats a time for a record's `date`. */
export function recordDate(time: number): string {
  return new Date(time).toISOString();
}
