import type { Page } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

let studio: Promise<string> | undefined;

async function bundleStudio() {
  const entry = join(import.meta.dirname, 'musicStudio.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'studio' } },
  });
  return output[0].code;
}

/** Renders a theme in an empty page. `musicStudio.ts` reads the options, whose times are seconds. */
export async function render(page: Page, options) {
  if (!(await page.evaluate(() => 'render' in window)))
    await page.addScriptTag({ content: await (studio ??= bundleStudio()) });
  const { notes, channels } = await page.evaluate((options) => window.render(options), options);
  const decode = (text) => new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer);
  return new Recording(channels.map(decode), options.sampleRate, notes);
}

export class Recording {
  constructor(
    readonly channels: Float32Array[],
    readonly sampleRate: number,
    readonly notes: { at: number; scheduledAt: number }[],
  ) {}

  /** Returns the left channel between two times. */
  slice(from: number, to: number) {
    return this.channels[0].slice(from * this.sampleRate, to * this.sampleRate);
  }

  notesPerSecond(from: number, to: number) {
    return this.notes.filter(({ at }) => at >= from && at < to).length / (to - from);
  }

  /** Returns the root mean square, in decibels below full scale. */
  level(from: number, to: number) {
    const samples = this.slice(from, to);
    return 10 * Math.log10(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
  }

  /** Returns the energy at each of the 48 semitones from C3, as a vector of length 1. */
  spectrum(from: number, to: number) {
    const energies = Array.from({ length: 48 }, (_, semitone) => {
      const hertz = 130.81 * 2 ** (semitone / 12);
      const factor = 2 * Math.cos((2 * Math.PI * hertz) / this.sampleRate);
      let energy = 0;
      // Goertzel's algorithm, on windows that are short enough to take in a vibrato.
      for (let at = from; at < to; at += 0.2) {
        let [last, before] = [0, 0];
        for (const sample of this.slice(at, at + 0.2)) {
          const next = sample + factor * last - before;
          before = last;
          last = next;
        }
        energy += last ** 2 + before ** 2 - factor * last * before;
      }
      return energy;
    });
    const length = Math.hypot(...energies);
    return energies.map((energy) => energy / length);
  }

  /** Writes a WAV file into the folder that `ASOBIBA_WAVS` names, if it is set. */
  keep(name: string) {
    const folder = process.env.ASOBIBA_WAVS;
    if (!folder) return;
    const bytes = this.channels[0].length * 4;
    const file = Buffer.alloc(44 + bytes);
    file.write('RIFF....WAVEfmt ....................data');
    // The fields say: 16-bit PCM in two channels.
    const fields = { 4: 36 + bytes, 16: 16, 20: 0x2_0001, 32: 0x10_0004, 40: bytes };
    const rates = { 24: this.sampleRate, 28: this.sampleRate * 4 };
    for (const [at, value] of Object.entries({ ...fields, ...rates }))
      file.writeUInt32LE(value, Number(at));
    this.channels.forEach((samples, channel) =>
      samples.forEach((sample, at) => {
        const clipped = Math.max(-1, Math.min(sample, 1));
        file.writeInt16LE(Math.round(clipped * 32767), 44 + 4 * at + 2 * channel);
      }),
    );
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.wav`), file);
  }
}

export function peak(samples: Float32Array) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** Returns the sharpest corner in the wave. A fourth difference all but removes a note's tones. */
export function sharpestJump(samples: Float32Array) {
  for (let order = 0; order < 4; order++) {
    const before = samples;
    samples = before.slice(1).map((sample, at) => sample - before[at]);
  }
  return peak(samples);
}

/** Runs in the page. It records the music's notes and the sound effects, and taps the output. */
export function listen() {
  const heard = (window.heard = { notes: 0, pitches: [], pans: [], level: () => 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) {
    // The sound effects' noise lasts exactly a second.
    if (this.context instanceof AudioContext && this.buffer.duration !== 1) heard.notes++;
    start.call(this, at);
  };
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, at) {
    heard.pitches.push(Math.round(value));
    return setValueAtTime.call(this, value, at);
  };
  const { connect } = AudioNode.prototype;
  StereoPannerNode.prototype.connect = function (destination) {
    heard.pans.push(this.pan.value);
    return connect.call(this, destination);
  };
  DynamicsCompressorNode.prototype.connect = function (destination) {
    const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 16_384 }));
    const samples = new Float32Array(analyser.fftSize);
    heard.context = this.context;
    heard.level = () => {
      analyser.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
    return connect.call(this, destination);
  };
}
