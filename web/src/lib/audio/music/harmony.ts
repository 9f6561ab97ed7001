// Reads the names of notes and chords. A pitch is a MIDI number, in which middle C is 60.

export interface Chord {
  bass: number;
  /** The pitch classes of the root, the third, the fifth and any seventh. */
  tones: number[];
  /** Three pitches in close position, the lowest first. */
  voices: number[];
}

const QUALITIES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus4: [0, 5, 7],
  7: [0, 4, 7, 10],
  maj7: [0, 4, 7, 11],
  m7: [0, 3, 7, 10],
  m7b5: [0, 3, 6, 10],
};

const LOWEST_BASS = 38;
const LOWEST_VOICE = 53;
/** A section's first chord lies nearest to these pitches. */
const HOME_VOICES = [57, 61, 65];

function pitchClass(name: string): number {
  const natural = 'c d ef g a b'.indexOf(name.charAt(0).toLowerCase());
  return natural + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);
}

/** Returns the first pitch of a class at or above `floor`. */
export function atOrAbove(floor: number, tone: number): number {
  return floor + ((((tone - floor) % 12) + 12) % 12);
}

/** Reads a name such as `f#4`, or returns undefined if it is none. */
export function readPitch(name: string): number | undefined {
  if (!/^[a-g][#b]?\d$/.test(name)) return undefined;
  return pitchClass(name) + 12 * (Number(name.at(-1)) + 1);
}

/** Reads a name such as `Dm7/C`, in the inversion whose voices move least from the chord before. */
export function readChord(name: string, before?: Chord): Chord {
  const [, root, quality = '', bass] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(name) ?? [];
  const intervals = QUALITIES[quality];
  if (!root || !intervals) throw new Error(`unknown chord: ${name}`);
  const tones = intervals.map((interval) => (pitchClass(root) + interval) % 12);

  // A seventh chord leaves its root to the bass.
  const upper = tones.slice(-3);
  const inversions = upper.map((lowest) => {
    const floor = atOrAbove(LOWEST_VOICE, lowest);
    return upper.map((tone) => atOrAbove(floor, tone)).sort((a, b) => a - b);
  });
  const from = before?.voices ?? HOME_VOICES;
  const motion = (voices: number[]) =>
    voices.reduce((sum, pitch, index) => sum + Math.abs(pitch - (from[index] ?? pitch)), 0);
  const voices = inversions.reduce((best, next) => (motion(next) < motion(best) ? next : best));
  return { bass: atOrAbove(LOWEST_BASS, pitchClass(bass ?? root)), tones, voices };
}
