import { outbox, ownRounds } from './outbox.svelte';
import type { LocalRecord, Write } from './rounds';

/**
 * Holds what `load` reads from the browser's database, and reads it again after each change. Call
 * this while a component is being set up.
 */
export function watch<T>(load: () => Promise<T>): { readonly current: T | undefined } {
  let current: T | undefined = $state.raw();
  let loads = $state(0);
  let [isLoading, isOutdated] = [false, false];
  $effect(() => {
    void [outbox.version, loads];
    // However many changes come during one load, only one more follows.
    isOutdated = isLoading;
    if (isLoading) return;
    isLoading = true;
    void load()
      .then((loaded) => (current = loaded))
      .finally(() => {
        isLoading = false;
        if (isOutdated) loads++;
      });
  });
  return {
    get current() {
      return current;
    },
  };
}

/** A round, and its write if the server has yet to take it. */
export interface Delivery {
  round?: LocalRecord;
  write?: Write;
}

export function watchDelivery(id: () => string | undefined) {
  return watch(async (): Promise<Delivery> => {
    const [rounds, wanted = ''] = [ownRounds(), id()];
    // The write is read first. Once it is gone, the round has its answer.
    const write = await rounds.database.get<Write>(rounds.key('outbox', wanted));
    return { round: await rounds.get(wanted), write };
  });
}

/** Returns the server's verdict on a run, or why there is none. */
export function verdictOf({ round, write }: Delivery = {}) {
  if (round?.answer) return round.answer.verdict ?? 'offTheClock';
  if (round?.upload === 'refused') return 'notTheTrial';
  if (write?.refusal) return 'full';
  return outbox.obstacle ? 'waiting' : 'pending';
}
