import { MediaQuery } from 'svelte/reactivity';
import { settings } from '../storage/settings';

const isCoarse = new MediaQuery('pointer: coarse');

/** Returns whether games show touch buttons. */
export function usesThumbs(): boolean {
  return settings.touchButtons === 'auto' ? isCoarse.current : settings.touchButtons === 'on';
}
