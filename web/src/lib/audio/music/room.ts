import { roomResponse } from './samples';

const ECHO = 0.55;
const MUFFLED_HERTZ = 900;

/** Where all music passes on its way out. It adds an echo, and can muffle or silence it. */
export class Room {
  readonly input: BiquadFilterNode;
  readonly #output: GainNode;
  readonly #openHertz: number;
  /** Settles once the room has its echo. */
  readonly ready: Promise<void>;

  constructor(destination: AudioNode) {
    const { context } = destination;
    this.#openHertz = context.sampleRate * 0.4;
    this.input = new BiquadFilterNode(context, { frequency: this.#openHertz, Q: -3 });
    this.#output = new GainNode(context);
    this.input.connect(this.#output).connect(destination);
    this.ready = roomResponse(context.sampleRate).then((buffer) => {
      this.input
        .connect(new ConvolverNode(context, { buffer }))
        .connect(new GainNode(context, { gain: ECHO }))
        .connect(this.#output);
    });
  }

  set({ isAudible, isMuffled }: { isAudible: boolean; isMuffled: boolean }): void {
    const now = this.input.context.currentTime;
    this.#output.gain.setTargetAtTime(Number(isAudible), now, 0.06);
    this.input.frequency.setTargetAtTime(isMuffled ? MUFFLED_HERTZ : this.#openHertz, now, 0.1);
  }
}
