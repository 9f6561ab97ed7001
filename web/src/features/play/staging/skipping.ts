import { waitForInputPause } from '../../../lib/ui/inputPause';

/**
 * Calls `end` after that long, or at the first press once the player has stopped tapping. The returned
 * function cancels this.
 */
export function endOnPress(end: () => void, ms: number): () => void {
  const abort = new AbortController();
  const timer = setTimeout(end, ms);
  const stopWaiting = waitForInputPause(() => {
    const onPress = (event: Event) => (event instanceof KeyboardEvent && event.repeat) || end();
    for (const type of ['click', 'keydown', 'padpress'])
      addEventListener(type, onPress, { signal: abort.signal });
  });
  return () => {
    clearTimeout(timer);
    stopWaiting();
    abort.abort();
  };
}
