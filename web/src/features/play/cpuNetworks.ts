/** After this many questions the first networks are fetched anyway, so that a later stage does not wait. */
const EARLY_QUESTIONS = 3;

export async function fetchWeights(url: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

/**
 * Returns a `prepare` function for `answerQuestions`. `needed` gives the number of the networks that a
 * question needs, and `load` is called once for each number.
 */
export function networkLoader(
  needed: (question: Uint8Array) => number | undefined,
  load: (index: number) => Promise<void>,
): (question: Uint8Array) => Promise<void> {
  const loading = new Map<number, Promise<void>>();
  let asked = 0;

  function loadOnce(index: number): Promise<void> {
    const promise = loading.get(index) ?? load(index);
    loading.set(index, promise);
    return promise;
  }

  return async (question) => {
    const index = needed(question);
    if (index !== undefined) await loadOnce(index);
    else if (++asked === EARLY_QUESTIONS) loadOnce(0).catch(() => loading.delete(0));
  };
}
