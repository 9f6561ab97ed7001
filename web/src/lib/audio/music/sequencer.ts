import type { Instrument } from './instruments';
import type { Note } from './notation';
import { DECAYS, sampleOf } from './samples';
import type { Score } from './score';

const DANGER_TEMPO = 1.12;
/** The tempo moves by at most this much in a beat. */
const TEMPO_STEP = 0.03;
/** The music stays tense for this long after the danger, so that it does not flap. */
const DANGER_HOLD_SECONDS = 4;
/** The audio thread needs this long to take up a new note. */
const LEAD_SECONDS = 0.03;

/** Plays one score, a beat at a time, in a live or an offline context. Times are the context's. */
export class Sequencer {
  isInDanger = false;

  readonly #output: GainNode;
  readonly #channels = new Map<Instrument, AudioNode>();
  #position = 0;
  #nextBeatAt: number;
  #tempo = 1;
  #isTense = false;
  #tenseUntil = 0;

  constructor(
    private readonly score: Score,
    destination: AudioNode,
    { at, gain }: { at: number; gain: number },
  ) {
    this.#output = new GainNode(destination.context, { gain });
    this.#output.connect(destination);
    this.#nextBeatAt = at;
  }

  get #beatSeconds(): number {
    return 60 / this.score.beatsPerMinute / this.#tempo;
  }

  /** Schedules every beat that starts before `until`. */
  schedule(now: number, until: number): void {
    const { once, loop, beatsPerBar } = this.score;
    // After a stall it carries on from where it was, rather than playing all that it missed at once.
    if (this.#nextBeatAt < now) this.#nextBeatAt = now + LEAD_SECONDS;
    while (this.#nextBeatAt < until) {
      const beat = once[this.#position] ?? loop[(this.#position - once.length) % loop.length];
      if (!beat) return;
      this.#followDanger(this.#position % beatsPerBar === 0);
      for (const note of beat) if (this.#isTense || !note.isForDanger) this.#play(note);
      this.#position++;
      this.#nextBeatAt += this.#beatSeconds;
    }
  }

  /** Returns the first half beat on which something else can still come in. */
  nextEntry(now: number): number {
    const [earliest, half] = [now + LEAD_SECONDS, this.#beatSeconds / 2];
    return this.#nextBeatAt - Math.floor((this.#nextBeatAt - earliest) / half) * half;
  }

  /** Fades to a gain, which it all but reaches after `seconds`. */
  fade(gain: number, at: number, seconds: number): void {
    this.#output.gain.setTargetAtTime(gain, at, seconds / 3);
  }

  /** Frees its nodes. It must have faded out by then. */
  disconnect(): void {
    this.#output.disconnect();
  }

  /** Danger comes in on any beat, and leaves only at a bar line. */
  #followDanger(isBarLine: boolean): void {
    if (this.isInDanger) this.#tenseUntil = this.#nextBeatAt + DANGER_HOLD_SECONDS;
    if (this.isInDanger || isBarLine) this.#isTense = this.#nextBeatAt < this.#tenseUntil;
    const tempo = this.#tempo + (this.#isTense ? TEMPO_STEP : -TEMPO_STEP);
    this.#tempo = Math.max(1, Math.min(tempo, DANGER_TEMPO));
  }

  #play(note: Note): void {
    const { context } = this.#output;
    const { instrument } = note;
    const start = this.#nextBeatAt + note.offset * this.#beatSeconds;
    const source = new AudioBufferSourceNode(context, sampleOf(note));
    const damper = new GainNode(context, { gain: note.gain * instrument.gain });
    source.connect(damper).connect(this.#channel(instrument));
    source.start(start);
    if (!instrument.release) return;
    const end = start + note.length * this.#beatSeconds;
    damper.gain.setTargetAtTime(0, end, instrument.release);
    source.stop(end + DECAYS * instrument.release);
  }

  #channel(instrument: Instrument): AudioNode {
    let channel = this.#channels.get(instrument);
    if (!channel) {
      channel = new StereoPannerNode(this.#output.context, { pan: instrument.pan });
      channel.connect(this.#output);
      this.#channels.set(instrument, channel);
    }
    return channel;
  }
}
