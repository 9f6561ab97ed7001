import { settings } from '../storage/settings';

export const canVibrate = 'vibrate' in navigator;

/** Vibrates, if the player has asked for it. */
export function vibrate(ms: number): void {
  // Before the first press, a browser refuses and logs an error.
  if (ms > 0 && settings.vibration && canVibrate && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(ms);
}
