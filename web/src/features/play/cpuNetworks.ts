/** After this many questions the first network is fetched anyway, so that a later stage does not wait for it. */
const EARLY_QUESTIONS = 3;

/**
 * Returns a `prepare` function for `answerQuestions`, which fetches each network once. `needed` gives
 * the index in `urls` of the one that a question needs.
 */
export function networkLoader(
  urls: readonly string[],
  needed: (question: Uint8Array) => number | undefined,
  load: (index: number, weights: Uint8Array) => void,
): (question: Uint8Array) => Promise<void> {
  const loading = new Map<number, Promise<void>>();
  let asked = 0;

  function loadOnce(index: number): Promise<void> {
    const promise =
      loading.get(index) ??
      fetch(urls[index] ?? '')
        .then((response) => response.arrayBuffer())
        .then((weights) => load(index, new Uint8Array(weights)));
    loading.set(index, promise);
    return promise;
  }

  return async (question) => {
    const index = needed(question);
    if (index !== undefined) await loadOnce(index);
    else if (++asked === EARLY_QUESTIONS) loadOnce(0).catch(() => loading.delete(0));
  };
}
