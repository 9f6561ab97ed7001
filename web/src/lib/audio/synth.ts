import { settings } from '../storage/settings';

export interface Tone {
  hertz: number;
  /** Where the pitch slides to. */
  slideTo?: number;
  seconds: number;
  delay?: number;
  gain?: number;
  wave?: OscillatorType;
  /** The stereo position, from -1 (left) to 1 (right). */
  pan?: number;
}

export interface Output {
  context: AudioContext;
  /** The sound effects' volume. */
  master: GainNode;
  /** Sound effects and music meet here, so that their sum does not clip. */
  compressor: AudioNode;
  noise: AudioBuffer;
}

let output: Output | undefined;

/** Browsers allow sound only after a gesture. */
export function unlockOnFirstGesture(): void {
  const unlock = () => {
    output ??= open();
    if (output.context.state !== 'running') void output.context.resume();
  };
  if (!('AudioContext' in window)) return;
  // Chromium counts a gamepad's press as a gesture, and Safari counts its connection.
  for (const gesture of ['pointerup', 'keydown', 'padpress', 'gamepadconnected'])
    addEventListener(gesture, unlock, true);
}

function open(): Output {
  // On iOS, any other kind of session stops the player's own music.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession ?? {}, { type: 'ambient' });
  const context = new AudioContext({ latencyHint: 'interactive' });
  const master = new GainNode(context);
  const compressor = new DynamicsCompressorNode(context);
  master.connect(compressor).connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, master, compressor, noise };
}

/** Returns the output, unless the browser has yet to allow sound or has interrupted it. */
export function runningOutput(): Output | undefined {
  return output?.context.state === 'running' ? output : undefined;
}

/** Returns the gain for a volume from 0 to 100. It is squared, so that a slider's steps sound even. */
export function gainOf(volume: number): number {
  return (volume / 100) ** 2;
}

/** Returns the frequency this many semitones above middle C. */
export function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

export function tone(spec: Tone): void {
  sound(spec, ({ context }) => {
    const oscillator = new OscillatorNode(context, { type: spec.wave ?? 'sine' });
    return { source: oscillator, pitched: oscillator };
  });
}

/** Plays noise through a low-pass filter at the tone's pitch. */
export function noiseBurst(spec: Tone): void {
  sound(spec, ({ context, noise }) => {
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const filter = new BiquadFilterNode(context);
    source.connect(filter);
    return { source, pitched: filter };
  });
}

export function melody(semitones: number[], beat: number, spec: Partial<Tone> = {}): void {
  semitones.forEach((pitch, index) => {
    const delay = (spec.delay ?? 0) + index * beat;
    tone({ wave: 'triangle', seconds: beat * 3, gain: 0.3, ...spec, hertz: note(pitch), delay });
  });
}

interface Voice {
  source: AudioScheduledSourceNode;
  pitched: OscillatorNode | BiquadFilterNode;
}

function sound(spec: Tone, voice: (output: Output) => Voice): void {
  if (output?.context.state !== 'running' || settings.muted || settings.volume === 0) return;
  const { context, master } = output;
  const { source, pitched } = voice(output);
  const start = context.currentTime + (spec.delay ?? 0);
  const end = start + spec.seconds;
  master.gain.value = gainOf(settings.volume);

  pitched.frequency.setValueAtTime(spec.hertz, start);
  if (spec.slideTo) pitched.frequency.exponentialRampToValueAtTime(spec.slideTo, end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(spec.gain ?? 0.3, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  pitched
    .connect(envelope)
    .connect(new StereoPannerNode(context, { pan: spec.pan ?? 0 }))
    .connect(master);
  source.start(start);
  source.stop(end);
}
