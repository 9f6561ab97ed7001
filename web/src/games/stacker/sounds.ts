import type { Event } from '$generated/types/stacker/Event';
import { melody, note, noiseBurst, tone } from '../../lib/audio/synth';

/** A combo climbs this scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
const CHORD = [0, 4, 7, 12];

/** Moves, rotations and holds are silent unless `isSteeredHere`. */
export function playSound(event: Event, pan: number, isSteeredHere: boolean): void {
  switch (event.kind) {
    case 'moved':
      if (isSteeredHere) tone({ hertz: 880, seconds: 0.025, gain: 0.08, wave: 'triangle', pan });
      break;
    case 'turned':
      if (!isSteeredHere) break;
      if (event.isSpin) melody([19, 26], 0.03, { gain: 0.16, pan });
      else tone({ hertz: 560, slideTo: 760, seconds: 0.045, gain: 0.13, wave: 'triangle', pan });
      break;
    case 'held':
      if (isSteeredHere) noiseBurst({ hertz: 700, slideTo: 4200, seconds: 0.11, gain: 0.2, pan });
      break;
    case 'locked':
      playLock(event, pan, isSteeredHere ? 1 : 0.4);
      break;
    case 'raised': {
      const weight = Math.min(event.lines / 8, 1) ** 0.6;
      const seconds = 0.1 + 0.3 * weight;
      const gain = 0.2 + 0.5 * weight;
      tone({ hertz: 50, slideTo: 170 - 70 * weight, seconds, gain, wave: 'triangle', pan });
      noiseBurst({ hertz: 200, slideTo: 900, seconds, gain, pan });
      break;
    }
    case 'level':
      melody([7, 12, 16, 19], 0.07, { gain: 0.16, delay: 0.15, pan });
      break;
    case 'stronger':
      melody([14, 13, 14], 0.09, { gain: 0.12, pan });
      break;
    case 'lost':
      tone({ hertz: 330, slideTo: 45, seconds: 0.6, wave: 'triangle', pan });
  }
}

function playLock({ dropped, clear }: Event & { kind: 'locked' }, pan: number, loudness: number) {
  const force = loudness * (dropped === null ? 0.5 : 1);
  tone({ hertz: 210, slideTo: 70, seconds: 0.08, gain: 0.4 * force, pan });
  noiseBurst({ hertz: 2600, slideTo: 300, seconds: 0.05, gain: 0.22 * force, pan });
  if (clear.lines === 0) return;

  const root = SCALE[Math.min(clear.combo, SCALE.length - 1)] ?? 0;
  const isBig = clear.lines === 4 || clear.spin !== 'none';
  const pitches = CHORD.slice(0, isBig ? 4 : clear.lines).map((step) => 7 + root + step);
  melody(pitches, 0.045, { seconds: isBig ? 0.45 : 0.22, gain: 0.26 * loudness, pan });
  if (isBig) noiseBurst({ hertz: 7000, slideTo: 800, seconds: 0.3, gain: 0.16 * loudness, pan });
  if (clear.backToBack)
    tone({ hertz: note(root + 31), seconds: 0.4, delay: 0.16, gain: 0.1 * loudness, pan });
  if (clear.perfect) melody([19, 24, 28, 31, 36], 0.07, { delay: 0.2, pan });
}
