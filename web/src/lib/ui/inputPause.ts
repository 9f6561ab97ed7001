/** This is longer than the gap between two taps of someone who is still playing. */
const PAUSE_MS = 600;

/**
 * Calls `onpause` once nothing has been pressed for a moment. The returned function cancels this.
 */
export function waitForInputPause(onpause: () => void): () => void {
  const abort = new AbortController();
  let timer = setTimeout(end, PAUSE_MS);

  function stop() {
    clearTimeout(timer);
    abort.abort();
  }

  function end() {
    stop();
    onpause();
  }

  function notePress(event: Event) {
    if (event instanceof KeyboardEvent && event.repeat) return;
    clearTimeout(timer);
    // A finger clicks when it lifts, however long it was down, so the wait starts then.
    if (event.type !== 'pointerdown') timer = setTimeout(end, PAUSE_MS);
  }

  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'keydown', 'padpress'])
    addEventListener(type, notePress, { capture: true, signal: abort.signal });
  return stop;
}

/** Returns whether a dialog or a scene is ignoring input because the player is still pressing things. */
export function isWaitingForInputPause(): boolean {
  return document.querySelector('.guarded') !== null;
}
