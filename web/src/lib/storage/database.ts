import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** A value's place: a player's space, a shelf for one kind of value, and an id. */
export type Key = [space: number, shelf: string, id: string];

/** A value of `undefined` deletes. */
export type Change = [key: Key, value: unknown];

interface Hooks {
  /** Runs before anything else. */
  migrate?: (store: IDBObjectStore) => void;
  onChange?: (changes: Change[]) => void;
  onFailure?: () => void;
}

interface Attempt {
  transaction?: IDBTransaction;
  resumed?: Promise<unknown>;
}

export function apply(store: IDBObjectStore, changes: Change[]): void {
  for (const [key, value] of changes) {
    if (value === undefined) store.delete(key);
    else store.put(value, key);
  }
}

function rangeOf(space: number, shelf: string): IDBKeyRange {
  return IDBKeyRange.bound([space, shelf], [space, shelf, []]);
}

/** The browser's IndexedDB. If it is forbidden or full, changes last until the tab closes. */
export class Database {
  readonly #store: UseStore;
  readonly #unstored = new Map<string, Change>();
  readonly #running = new Set<Attempt>();

  constructor(
    name: string,
    private readonly hooks: Hooks = {},
  ) {
    this.#store = createStore(name, 'rounds');
    void this.#attempt('readwrite', async (store) => hooks.migrate?.(store));
  }

  async get<T>(key: Key): Promise<T | undefined> {
    const stored = await this.#attempt('readonly', (store) => promisifyRequest(store.get(key)));
    return this.#orUnstored(key, stored);
  }

  /** Returns a shelf's values by id. */
  async list<T>(space: number, shelf: string): Promise<Map<string, T>> {
    const [keys = [], values = []] =
      (await this.#attempt('readonly', (store) => {
        const range = rangeOf(space, shelf);
        return Promise.all([
          promisifyRequest(store.getAllKeys(range)),
          promisifyRequest(store.getAll(range)),
        ]);
      })) ?? [];
    return this.#withUnstored(space, shelf, keys, values);
  }

  /** Returns a shelf's ids, without reading its values. */
  async ids(space: number, shelf: string): Promise<string[]> {
    const keys = await this.#attempt('readonly', (store) =>
      promisifyRequest(store.getAllKeys(rangeOf(space, shelf))),
    );
    return [...this.#withUnstored(space, shelf, keys ?? [], []).keys()];
  }

  /** Reads one value and makes the changes that follow from it, in one transaction. */
  async update<T>(key: Key, changesFor: (value: T | undefined) => Change[]): Promise<void> {
    let changes: Change[] | undefined;
    const isStored = await this.#attempt('readwrite', (store) => {
      const request = store.get(key);
      request.onsuccess = () =>
        apply(store, (changes = changesFor(this.#orUnstored(key, request.result))));
      return promisifyRequest(store.transaction).then(() => true);
    });
    changes ??= changesFor(this.#orUnstored(key, undefined));
    for (const change of changes) {
      if (isStored) this.#unstored.delete(String(change[0]));
      else this.#unstored.set(String(change[0]), change);
    }
    if (changes.length > 0) this.hooks.onChange?.(changes);
  }

  /** Makes the changes in one transaction. */
  async write(changes: Change[]): Promise<void> {
    if (changes[0]) await this.update(changes[0][0], () => changes);
  }

  /** Aborts the open transactions, and runs them again when `resumed` settles. */
  suspend(resumed: Promise<unknown>): void {
    for (const attempt of this.#running) {
      attempt.resumed = resumed;
      attempt.transaction?.abort();
    }
  }

  #withUnstored<T>(space: number, shelf: string, keys: IDBValidKey[], values: T[]) {
    const found = new Map(keys.map((key, at) => [(key as Key)[2], values[at] as T]));
    for (const [key, value] of this.#unstored.values()) {
      if (key[0] !== space || key[1] !== shelf) continue;
      if (value === undefined) found.delete(key[2]);
      else found.set(key[2], value as T);
    }
    return found;
  }

  #orUnstored<T>(key: Key, stored: T | undefined): T | undefined {
    const change = this.#unstored.get(String(key));
    return change ? (change[1] as T) : stored;
  }

  async #attempt<T>(
    mode: IDBTransactionMode,
    access: (store: IDBObjectStore) => Promise<T>,
  ): Promise<T | undefined> {
    const attempt: Attempt = {};
    this.#running.add(attempt);
    try {
      return await this.#store(mode, (store) => {
        attempt.transaction = store.transaction;
        return access(store);
      });
    } catch {
      if (attempt.resumed) return attempt.resumed.then(() => this.#attempt(mode, access));
      this.hooks.onFailure?.();
    } finally {
      this.#running.delete(attempt);
    }
  }
}
