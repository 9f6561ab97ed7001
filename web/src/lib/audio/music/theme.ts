// The shape of a written theme. docs/contributing/music.md describes the notation.

export type Outcome = 'win' | 'loss';

export interface Section {
  /** Such as `C | Am7 | Dm7 G7`. The section has as many bars as this line. */
  chords: string;
  /** Such as `marimba +1 p: c5 - e5 g5 | a5`. A part that is shorter than its section repeats. */
  parts: string[];
}

export interface Theme extends Record<Outcome, Section> {
  beatsPerMinute: number;
  beatsPerBar: number;
  /** The share of a beat that its first half takes. Without swing, that is 0.5. */
  swing?: number;
  /** Evens out the themes' loudness. */
  gain: number;
  /** It is played once. */
  intro: Section;
  loop: Section[];
  /** The parts that join every section in danger. They follow its chords. */
  danger: string[];
}
