import type { Event } from '$generated/types/puyo/Event';
import { melody, note, noiseBurst, tone } from '../../lib/audio/synth';

/** A pentatonic scale, so that a chain of any length is a tune. */
const SCALE = [0, 2, 4, 7, 9];

/** Moves and rotations are silent unless `isSteeredHere`. */
export function playSound(event: Event, pan: number, isSteeredHere: boolean): void {
  switch (event.kind) {
    case 'moved':
      if (isSteeredHere) tone({ hertz: 620, seconds: 0.04, gain: 0.12, wave: 'triangle', pan });
      break;
    case 'turned':
      if (isSteeredHere) tone({ hertz: 480, slideTo: 900, seconds: 0.07, gain: 0.16, pan });
      break;
    case 'landed':
      tone({ hertz: 300, slideTo: 120, seconds: 0.11, gain: isSteeredHere ? 0.35 : 0.12, pan });
      break;
    case 'burst': {
      const step = event.link - 1;
      const pitch = 12 * Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0);
      tone({ hertz: note(pitch), slideTo: note(pitch + 12), seconds: 0.09, gain: 0.4, pan });
      melody([pitch + 7, pitch + 12], 0.06, { seconds: 0.4, delay: 0.04, gain: 0.25, pan });
      noiseBurst({ hertz: 6000, slideTo: 900, seconds: 0.12, gain: 0.16, pan });
      break;
    }
    case 'garbageLanded': {
      const weight = Math.min(event.amount / 30, 1) ** 0.6;
      const seconds = 0.15 + 0.55 * weight;
      const gain = 0.25 + 0.55 * weight;
      tone({ hertz: 190 - 90 * weight, slideTo: 40, seconds, gain, wave: 'triangle', pan });
      noiseBurst({ hertz: 1100, slideTo: 120, seconds, gain, pan });
      break;
    }
    case 'allClear':
      melody([12, 16, 19, 24, 28], 0.06, { pan });
      break;
    case 'marginTime':
      melody([14, 13, 14], 0.09, { gain: 0.12, pan });
      break;
    case 'lost':
      tone({ hertz: 400, slideTo: 60, seconds: 0.5, wave: 'triangle', pan });
  }
}
