import { note, noiseBurst, tone } from '../../lib/audio/synth';

const SCALE = [0, 2, 4, 7, 9];

export const sounds = {
  pickUp: () => tone({ hertz: note(7), slideTo: note(12), seconds: 0.07, gain: 0.12 }),
  turn: () => noiseBurst({ hertz: 3200, slideTo: 1200, seconds: 0.05, gain: 0.16 }),
  /** The pitch rises with each piece on the board. */
  place(count: number) {
    const pitch = 12 * Math.floor((count % 15) / 5) + (SCALE[count % 5] ?? 0) - 5;
    noiseBurst({ hertz: 1400, slideTo: 300, seconds: 0.06, gain: 0.4 });
    tone({ hertz: note(pitch), seconds: 0.22, wave: 'triangle', gain: 0.2 });
  },
  putBack: () => tone({ hertz: note(7), slideTo: note(0), seconds: 0.1, gain: 0.12 }),
  misfit: () => tone({ hertz: note(-10), seconds: 0.1, wave: 'triangle', gain: 0.2 }),
};
