import { endMusic } from './cues.svelte';
import { melody, note, tone } from './synth';

/** The sounds that all games share. While music plays, its own ending marks a win or a loss. */
export const jingles = {
  count: () => tone({ hertz: note(7), seconds: 0.16, wave: 'triangle' }),
  go: () => melody([12, 19], 0.07, { seconds: 0.4 }),
  undo: () => tone({ hertz: note(14), slideTo: note(2), seconds: 0.12, gain: 0.2 }),
  win() {
    if (!endMusic('win')) melody([7, 9, 12, 16, 14, 19, 24], 0.1, { delay: 0.2 });
  },
  lose() {
    if (!endMusic('loss')) melody([8, 7, 5, 1, 0], 0.17, { delay: 0.2 });
  },
};
