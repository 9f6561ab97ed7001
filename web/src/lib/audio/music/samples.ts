// Synthesises each instrument's notes once, off the main thread. A note then costs two audio nodes.

import type { Instrument } from './instruments';
import type { Note } from './notation';

const SAMPLE_RATE = 44_100;
/** One sample serves this many semitones, by playing faster or slower. */
const SPAN = 6;
const HIGHEST_HERTZ = 11_000;
const LONGEST_SECONDS = 3;
/** After this many time constants, a decay has fallen by 52 dB. */
export const DECAYS = 6;
const BEND_DECAY = 0.025;
const VIBRATO_HERTZ = 5.2;

const samples = new Map<Instrument, AudioBuffer[]>();
let noiseBuffer: AudioBuffer | undefined;

/** Returns two channels of white noise. They are always the same, so that renders repeat. */
function noise(): AudioBuffer {
  if (noiseBuffer) return noiseBuffer;
  const length = SAMPLE_RATE;
  noiseBuffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE, numberOfChannels: 2 });
  let state = 1;
  for (const channel of [0, 1]) {
    const data = noiseBuffer.getChannelData(channel);
    for (let at = 0; at < length; at++) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
      data[at] = state / 2 ** 31;
    }
  }
  return noiseBuffer;
}

function envelope(context: BaseAudioContext, peak: number, attack: number, decay: number) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, 0);
  node.gain.linearRampToValueAtTime(peak, attack);
  node.gain.setTargetAtTime(0, attack, decay);
  return node;
}

function synthesise(instrument: Instrument, hertz: number): Promise<AudioBuffer> {
  const { partials, attack, bend, vibrato } = instrument;
  const decays = [...partials, instrument.noise ?? []].map(([, , decay = 0]) => decay);
  const seconds = Math.min(attack + DECAYS * Math.max(...decays), LONGEST_SECONDS);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const output = new GainNode(context);
  output.gain.setValueAtTime(1, seconds * 0.8);
  output.gain.linearRampToValueAtTime(0, seconds);
  output.connect(context.destination);

  const wobble = new GainNode(context, { gain: 0 });
  if (vibrato) {
    const wave = new OscillatorNode(context, { frequency: VIBRATO_HERTZ });
    wobble.gain.setTargetAtTime(vibrato, 0.15, 0.2);
    wave.connect(wobble);
    wave.start();
  }
  for (const [ratio, gain, decay] of partials) {
    if (hertz * ratio > HIGHEST_HERTZ) continue;
    const wave = new OscillatorNode(context, { frequency: hertz * ratio });
    if (bend) wave.detune.setValueAtTime(bend, 0).setTargetAtTime(0, 0, BEND_DECAY);
    if (vibrato) wobble.connect(wave.detune);
    wave.connect(envelope(context, gain, attack, decay)).connect(output);
    wave.start();
  }
  if (instrument.noise) {
    const [frequency, gain, decay] = instrument.noise;
    const source = new AudioBufferSourceNode(context, { buffer: noise() });
    source
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency }))
      .connect(new BiquadFilterNode(context, { frequency: Math.min(2 * frequency, HIGHEST_HERTZ) }))
      .connect(envelope(context, 2 * gain, attack, decay))
      .connect(output);
    source.start();
  }
  return context.startRendering();
}

const sampledPitch = (pitch: number) => Math.round(pitch / SPAN) * SPAN;

/** Synthesises the samples that these notes still lack, one at a time. */
export async function prepareSamples(notes: Note[]): Promise<void> {
  for (const { instrument, pitch } of notes) {
    const buffers = samples.get(instrument) ?? [];
    samples.set(instrument, buffers);
    const sampled = sampledPitch(pitch);
    buffers[sampled] ??= await synthesise(instrument, 440 * 2 ** ((sampled - 69) / 12));
  }
}

export function sampleOf({ instrument, pitch }: Note): AudioBufferSourceOptions {
  const sampled = sampledPitch(pitch);
  const playbackRate = 2 ** ((pitch - sampled) / 12);
  return { buffer: samples.get(instrument)?.[sampled], playbackRate };
}

/** Returns the echo of a small wooden room: noise that grows duller as it dies away. */
export function roomResponse(sampleRate: number): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, sampleRate, sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer: noise() });
  const walls = new BiquadFilterNode(context);
  walls.frequency.setValueAtTime(6000, 0).exponentialRampToValueAtTime(1500, 1);
  source
    .connect(walls)
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 280 }))
    .connect(envelope(context, 1, 0.025, 1 / DECAYS))
    .connect(context.destination);
  source.start(0.012);
  return context.startRendering();
}
