// Turns a written section into notes. docs/contributing/music.md describes the notation.

import { atOrAbove, readChord, readPitch, type Chord } from './harmony';
import { instrumentNamed, type Instrument } from './instruments';
import type { Section, Theme } from './theme';

/** Times are in beats. */
export interface Note {
  instrument: Instrument;
  pitch: number;
  /** When it starts within its beat. */
  offset: number;
  length: number;
  gain: number;
  isForDanger: boolean;
}

/** The notes that start in one beat. */
export type Beat = Note[];

interface Step {
  symbol: string;
  start: number;
  end: number;
}

/** The pitch at which a drum sounds as it was defined. */
const DRUM_PITCH = 60;
const DYNAMICS: Record<string, number> = { pp: 0.25, p: 0.42, mp: 0.65, f: 1.25 };
const SOFT_HIT = 0.5;
/** The delay between the voices of a chord, in beats. */
const STRUM = 0.015;

/** Returns a line's steps for as many bars as are asked for. A bar's symbols share it evenly. */
function readSteps(line: string, beatsPerBar: number, bars: number, isDrum = false): Step[] {
  const written = line.split('|').map((bar) => bar.match(isDrum ? /\S/g : /\S+/g) ?? []);
  if (bars % written.length !== 0) throw new Error(`${line} does not fit ${bars} bars`);
  const steps: Step[] = [];
  for (let bar = 0; bar < bars; bar++) {
    const slots = written[bar % written.length] ?? [];
    if ((beatsPerBar * 4) % slots.length !== 0) throw new Error(`uneven bar: ${slots.join(' ')}`);
    slots.forEach((slot, index) =>
      slot.split(',').forEach((symbol, share, { length }) => {
        const at = (part: number) => (bar + (index + part / length) / slots.length) * beatsPerBar;
        // Rounding keeps a step that falls on a beat out of the beat before.
        const [start = 0, end = 0] = [share, share + 1].map((n) => Math.round(at(n) * 48) / 48);
        const last = steps.at(-1);
        if (symbol === '-' && last) last.end = end;
        else steps.push({ symbol, start, end });
      }),
    );
  }
  return steps.filter(({ symbol }) => symbol !== '.');
}

/** Returns the chord of each beat. */
export function readChords(line: string, beatsPerBar: number): Chord[] {
  const chords: Chord[] = [];
  for (const { symbol, end } of readSteps(line, beatsPerBar, line.split('|').length)) {
    const chord = readChord(symbol, chords.at(-1));
    while (chords.length < end) chords.push(chord);
  }
  return chords;
}

function pitchesOf(symbol: string, { bass, tones, voices }: Chord): number[] {
  if (symbol === 'x') return voices;
  if (symbol === 'R') return [bass];
  if (symbol === 'O') return [bass + 12];
  if (symbol === 'F') return [atOrAbove(bass, tones[2] ?? bass)];
  const index = Number(symbol) - 1;
  const voice = voices[index % voices.length];
  const pitch = voice ? voice + 12 * Math.floor(index / voices.length) : readPitch(symbol);
  if (pitch === undefined) throw new Error(`unknown note: ${symbol}`);
  return [pitch];
}

function swung(time: number, swing: number): number {
  const part = time % 1;
  return time + (2 * swing - 1) * Math.min(part, 1 - part);
}

/** A player leans on the first beat of a bar, and goes lightly between the beats. */
function stress(time: number, beatsPerBar: number): number {
  return time % beatsPerBar === 0 ? 1 : time % 1 === 0 ? 0.9 : 0.78;
}

/** Reads a section, together with the parts that join it in danger. */
export function readSection(theme: Theme, section: Section, danger: string[] = []): Beat[] {
  const { beatsPerBar, swing = 0.5 } = theme;
  const chords = readChords(section.chords, beatsPerBar);
  const bars = chords.length / beatsPerBar;
  const beats = chords.map((): Beat => []);

  [...section.parts, ...danger].forEach((part, index) => {
    const [heading = '', line = ''] = part.split(':');
    const [name = '', ...marks] = heading.split(' ');
    const instrument = instrumentNamed(name);
    const { isDrum } = instrument;
    let [level, shift, firstBar] = [theme.gain, 0, 0];
    for (const mark of marks) {
      if (mark === 'fill') firstBar = bars - 1;
      else if (/^[+-]\d$/.test(mark)) shift = 12 * Number(mark);
      else if (DYNAMICS[mark]) level *= DYNAMICS[mark];
      else throw new Error(`unknown mark: ${mark}`);
    }

    for (const { symbol, start, end } of readSteps(line, beatsPerBar, bars - firstBar, isDrum)) {
      const beat = firstBar * beatsPerBar + Math.floor(start);
      const chord = chords[beat];
      if (!chord) continue;
      (isDrum ? [DRUM_PITCH] : pitchesOf(symbol, chord)).forEach((pitch, voice) =>
        beats[beat]?.push({
          instrument,
          pitch: pitch + shift,
          offset: swung(start % 1, swing) + voice * STRUM,
          length: swung(end, swing) - swung(start, swing),
          gain: level * stress(start, beatsPerBar) * (symbol === 'o' ? SOFT_HIT : 1),
          isForDanger: index >= section.parts.length,
        }),
      );
    }
  });
  return beats;
}
