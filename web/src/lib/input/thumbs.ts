import { MediaQuery, SvelteSet } from 'svelte/reactivity';
import { settings } from '../storage/settings';

const isCoarse = new MediaQuery('pointer: coarse');

/** The styles whose code could not be loaded. Buttons stand in for them. */
export const unavailableStyles = new SvelteSet<typeof settings.touchStyle>();

/** Returns whether games are played by touch, in either style. */
export function usesThumbs(): boolean {
  return settings.touchButtons === 'auto' ? isCoarse.current : settings.touchButtons === 'on';
}

/** Returns whether games are played by swipe and tap, and so show no buttons. */
export function usesSwipes(): boolean {
  return usesThumbs() && settings.touchStyle === 'swipe' && !unavailableStyles.has('swipe');
}
