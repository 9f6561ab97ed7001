// The toy shop's instruments. Each is a sum of decaying sine waves and a burst of noise.
// A decay is a time constant, in seconds.

export interface Instrument {
  gain: number;
  /** The stereo position, from -1 (left) to 1 (right). */
  pan: number;
  /** Each partial's frequency is a multiple of the note's. A drum's note is middle C. */
  partials: [ratio: number, gain: number, decay: number][];
  /** The mallet, the pick or the breath. */
  noise?: [hertz: number, gain: number, decay: number];
  attack: number;
  /** The decay once the written note is over. A drum has none, and rings out. */
  release?: number;
  /** How many cents sharp a note starts. */
  bend?: number;
  /** The depth of the vibrato, in cents. */
  vibrato?: number;
  isDrum?: boolean;
}

/** A string that is plucked near its end lacks some harmonics, and loses its high ones first. */
const STRING = Array.from({ length: 10 }, (_, index): Instrument['partials'][number] => {
  const n = index + 1;
  return [n * (1 + 0.0002 * n * n), Math.sin(n * Math.PI * 0.14) / n ** 1.15, 0.6 / n ** 0.8];
});

// prettier-ignore
const INSTRUMENTS: Record<string, Instrument> = {
  musicBox: {
    gain: 0.12, pan: 0.3, attack: 0.002, release: 0.22, noise: [5000, 0.1, 0.004],
    partials: [[1, 0.8, 0.7], [1.002, 0.2, 0.9], [2, 0.22, 0.45], [4.01, 0.12, 0.25], [6.27, 0.2, 0.12]],
  },
  marimba: {
    gain: 0.19, pan: -0.25, attack: 0.003, release: 0.12, noise: [1400, 0.25, 0.006],
    partials: [[1, 1, 0.24], [4, 0.38, 0.08], [9.9, 0.1, 0.025]],
  },
  toyPiano: {
    gain: 0.14, pan: 0.12, attack: 0.002, release: 0.12, noise: [900, 0.5, 0.01],
    partials: [[1, 0.8, 0.42], [2.005, 0.34, 0.25], [3.02, 0.24, 0.2], [5.4, 0.2, 0.1], [8.9, 0.09, 0.05]],
  },
  koto: {
    gain: 0.22, pan: -0.25, attack: 0.002, release: 0.12, noise: [3000, 0.2, 0.005], bend: 22,
    partials: STRING,
  },
  ocarina: {
    gain: 0.075, pan: 0.1, attack: 0.035, release: 0.05, noise: [2000, 0.08, 0.06], bend: -25, vibrato: 11,
    partials: [[1, 1, 2.6], [2, 0.1, 2], [3, 0.09, 1.5]],
  },
  organ: {
    gain: 0.04, pan: 0.4, attack: 0.07, release: 0.07,
    partials: [[1, 0.8, 3], [1.004, 0.3, 3], [2, 0.4, 3], [2.995, 0.22, 2], [4, 0.1, 2], [5, 0.05, 1.5]],
  },
  // Its harmonics carry it on a phone's speaker.
  bass: {
    gain: 0.11, pan: 0, attack: 0.008, release: 0.035,
    partials: [[1, 1, 0.7], [2, 0.6, 0.45], [3, 0.35, 0.3], [4, 0.2, 0.2], [5, 0.1, 0.12]],
  },
  kick: {
    isDrum: true, gain: 0.15, pan: 0, attack: 0.003, bend: 1400, noise: [1200, 0.12, 0.005],
    partials: [[0.22, 1, 0.06]],
  },
  taiko: {
    isDrum: true, gain: 0.14, pan: -0.15, attack: 0.003, bend: 600, noise: [500, 0.9, 0.02],
    partials: [[0.42, 1, 0.11], [0.67, 0.45, 0.06], [0.96, 0.25, 0.04]],
  },
  brush: {
    isDrum: true, gain: 0.11, pan: 0.1, attack: 0.003, noise: [2800, 1.2, 0.04],
    partials: [[0.75, 0.35, 0.025]],
  },
  block: {
    isDrum: true, gain: 0.11, pan: 0.5, attack: 0.001, noise: [2400, 0.4, 0.004],
    partials: [[3.36, 1, 0.018], [5.7, 0.4, 0.01]],
  },
  shaker: {
    isDrum: true, gain: 0.085, pan: -0.5, attack: 0.008, noise: [7000, 1, 0.022],
    partials: [],
  },
  bell: {
    isDrum: true, gain: 0.03, pan: 0.55, attack: 0.001,
    partials: [[13.45, 1, 0.45], [18.9, 0.7, 0.35], [26.3, 0.5, 0.25], [33.1, 0.3, 0.15]],
  },
};

export function instrumentNamed(name: string): Instrument {
  const instrument = INSTRUMENTS[name];
  if (!instrument) throw new Error(`unknown instrument: ${name}`);
  return instrument;
}
