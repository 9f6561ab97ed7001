/** Incoming challenges are not shown while `isOn`, since the player is in an online match. */
export const quiet = $state({ isOn: false });

/** Holds challenges back until the returned function is called. */
export function keepQuiet(): () => void {
  quiet.isOn = true;
  return () => (quiet.isOn = false);
}
