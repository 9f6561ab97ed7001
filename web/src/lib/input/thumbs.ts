import { MediaQuery } from 'svelte/reactivity';
import { settings } from '../storage/settings';

const isCoarse = new MediaQuery('pointer: coarse');

/** Whether a game has buttons for the thumbs. */
export function usesThumbs(): boolean {
  return settings.touchButtons === 'auto' ? isCoarse.current : settings.touchButtons === 'on';
}
