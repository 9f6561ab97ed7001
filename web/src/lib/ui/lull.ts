/** Longer than the gap between two taps of someone who is still playing. */
const LULL_MS = 600;

/** Calls back once nothing has been pressed for a moment, unless the returned function is called. */
export function awaitLull(onlull: () => void): () => void {
  const abort = new AbortController();
  let timer = setTimeout(end, LULL_MS);

  function stop() {
    clearTimeout(timer);
    abort.abort();
  }

  function end() {
    stop();
    onlull();
  }

  function notePress(event: Event) {
    if (event instanceof KeyboardEvent && event.repeat) return;
    clearTimeout(timer);
    // A finger clicks as it lifts, however long it has rested.
    if (event.type !== 'pointerdown') timer = setTimeout(end, LULL_MS);
  }

  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'keydown', 'padpress'])
    addEventListener(type, notePress, { capture: true, signal: abort.signal });
  return stop;
}

/** A dialog has opened by itself, and the player has not stopped pressing things since. */
export function isAwaitingLull(): boolean {
  return document.querySelector('dialog.guarded') !== null;
}
