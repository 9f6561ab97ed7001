import { melody, note, noiseBurst, tone } from '../../lib/audio/synth';

/** A `delay` is in seconds. */
export const sounds = {
  dealt: (delay: number) =>
    noiseBurst({ hertz: 5200, slideTo: 1800, seconds: 0.05, gain: 0.12, delay }),
  /** The pitch rises with the distance from the 7. */
  laid(distance: number, delay: number) {
    noiseBurst({ hertz: 2600, slideTo: 500, seconds: 0.08, gain: 0.35, delay });
    tone({ hertz: note([0, 2, 4, 7, 9, 12, 16][distance] ?? 0), seconds: 0.18, gain: 0.14, delay });
  },
  pass: () => melody([-1, -5], 0.09, { gain: 0.2 }),
  joker: (delay: number) => melody([12, 15, 18, 21], 0.05, { gain: 0.18, delay }),
  out: () => tone({ hertz: note(4), slideTo: note(-17), seconds: 0.7, wave: 'triangle' }),
  finished: () => melody([12, 16, 19], 0.08, { gain: 0.22, delay: 0.3 }),
  ownTurn: () => tone({ hertz: note(19), seconds: 0.3, gain: 0.12, delay: 0.35 }),
  refusal: () => tone({ hertz: note(-10), seconds: 0.1, wave: 'triangle', gain: 0.2 }),
};
