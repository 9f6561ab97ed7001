import type { SaveChanges } from '$generated/types/SaveChanges';
import type { SaveEntry } from '$generated/types/SaveEntry';
import type { SavePage } from '$generated/types/SavePage';
import type { SaveReceipt } from '$generated/types/SaveReceipt';
import { Save, storageKey, type SaveKind, type TextStore } from '../../storage/save';
import { attempt } from '../../storage/saved';
import type { Call } from './send';

/** The server's limits. */
const MAX_ENTRIES = 200;
const MAX_BYTES = 256 << 10;
const MAX_KEY_LENGTH = 200;

/** The priority that the server has for each key, as far as this browser knows. */
type Ledger = Record<string, number>;

export const LEDGER = 'sent';

/**
 * Keeps an account's saves alike here and on the server. A part is in the outbox for as long as it
 * outranks the server's, so storing a change and queueing it are one step.
 */
export class SaveSync {
  /** The first exchange of a page reads everything, which also mends a ledger that is wrong. */
  #cursor: number | undefined;
  readonly #saves: Save[];
  readonly #ledgerKey: string;

  constructor(
    private readonly store: TextStore,
    space: number,
    kinds: SaveKind[],
  ) {
    this.#saves = kinds.map((kind) => new Save(store, space, kind));
    this.#ledgerKey = storageKey(space, LEDGER);
  }

  unsent(): SaveEntry[] {
    const ledger = this.#ledger();
    const entries = this.#saves.flatMap((save) => save.entries());
    return entries.filter(({ key, priority }) => priority > (ledger[key] ?? 0));
  }

  /** Sends this browser's changes and fetches the others'. Returns whether all of them fitted. */
  async exchange(call: Call): Promise<boolean> {
    const isFirst = this.#cursor === undefined;
    if (isFirst) await this.#fetch(call);
    const unsent = this.unsent();
    let taken = 0;
    for (const entries of batches(unsent)) {
      const changes: SaveChanges = { entries };
      const { refused } = await call<SaveReceipt>('POST me/saves', changes);
      taken += entries.length - refused.length;
    }
    // The ledger learns of the sent entries from this, along with whatever outranked them.
    if (!isFirst || taken > 0) await this.#fetch(call);
    return taken === unsent.length;
  }

  async #fetch(call: Call): Promise<void> {
    const entries: SaveEntry[] = [];
    let page = { cursor: this.#cursor ?? 0, hasMore: true, entries };
    while (page.hasMore) {
      page = await call<SavePage>(`GET me/saves?after=${page.cursor}`);
      entries.push(...page.entries);
    }
    for (const save of this.#saves) save.merge(entries, true);
    const ledger = this.#cursor === undefined ? {} : this.#ledger();
    for (const { key, priority } of entries) ledger[key] = priority;
    this.store.setItem(this.#ledgerKey, JSON.stringify(ledger));
    this.#cursor = page.cursor;
  }

  #ledger(): Ledger {
    return { ...attempt(() => JSON.parse(this.store.getItem(this.#ledgerKey) ?? '{}')) };
  }
}

/** Groups entries into requests, and leaves out any that no request could hold. */
function batches(entries: SaveEntry[]): SaveEntry[][] {
  const all: SaveEntry[][] = [];
  let bytes = Infinity;
  for (const entry of entries) {
    const { size } = new Blob([JSON.stringify(entry)]);
    if (size > MAX_BYTES || new Blob([entry.key]).size > MAX_KEY_LENGTH) continue;
    if (bytes + size > MAX_BYTES || all.at(-1)?.length === MAX_ENTRIES) {
      all.push([]);
      bytes = 0;
    }
    all.at(-1)?.push(entry);
    bytes += size;
  }
  return all;
}
