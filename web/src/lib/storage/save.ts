import type { SaveEntry } from '$generated/types/SaveEntry';
import * as v from 'valibot';
import type { Merge } from './merges';
import { attempt } from './saved';

/** Each player has their own space in a browser. It is their account's id, or this for a guest. */
export const GUEST = 0;

export type TextStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface SaveKind<Doc extends object = object> {
  name: string;
  /** It must have a fallback. */
  schema: v.GenericSchema<unknown, Doc>;
  merge: Merge<Doc>;
  /** The fields that belong to the device. They are kept in the guest's space, and never sent. */
  deviceFields?: string[];
}

/** Any change outranks a part that was saved before parts had priorities. */
const OLDEST = 1;

export function storageKey(space: number, name: string): string {
  return space === GUEST ? `asobiba.${name}` : `asobiba.player${space}.${name}`;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * One player's save of one kind. It is stored as its fields' JSON, with the `priorities` of its
 * parts. A key that has a priority and no part was removed. Each change reads the store afresh, so it
 * keeps what another tab has written.
 */
export class Save<Doc extends object = object> {
  readonly key: string;
  /** An account's saves are checked every few seconds during play, and most have not changed. */
  #cache: { text: string | null; entries: SaveEntry[] } | undefined;

  constructor(
    private readonly store: TextStore,
    space: number,
    readonly kind: SaveKind<Doc>,
  ) {
    this.key = storageKey(space, kind.name);
  }

  read(): Doc {
    return this.#load().doc;
  }

  /** Returns the parts that the player has set or removed. */
  entries(): SaveEntry[] {
    const text = this.store.getItem(this.key);
    if (this.#cache?.text !== text) this.#cache = { text, entries: this.#loadEntries() };
    return this.#cache.entries;
  }

  #loadEntries(): SaveEntry[] {
    const { parts, priorities } = this.#loadParts();
    return [...new Set([...parts.keys(), ...priorities.keys()])].flatMap((key) => {
      const priority = priorities.get(key);
      return priority && !this.kind.deviceFields?.includes(key)
        ? { key: `${this.kind.name}/${key}`, value: parts.get(key) ?? null, priority }
        : [];
    });
  }

  /** Stores the parts that differ between two versions, and returns them. */
  change(before: Doc, after: Doc, now = Date.now()): SaveEntry[] {
    const { merge, name } = this.kind;
    const [old, wanted] = [new Map(merge.split(before)), new Map(merge.split(after))];
    const { parts, priorities } = this.#loadParts();
    const keys = [...new Set([...wanted.keys(), ...old.keys(), ...parts.keys()])];
    const changed = keys.filter((key) => !isSame(old.get(key), wanted.get(key)));
    const entries = changed.map((key) => {
      const value = wanted.get(key) ?? null;
      const measure = value === null ? now : (merge.priorityOf?.(value) ?? now);
      // A change outranks what it replaces, even if that came from a device whose clock is ahead.
      const priority = Math.max(measure, (priorities.get(key) ?? 0) + 1);
      parts.set(key, value);
      priorities.set(key, priority);
      return { key: `${name}/${key}`, value, priority };
    });
    this.#write(new Map(keys.map((key) => [key, parts.get(key)])), priorities);
    return entries;
  }

  /**
   * Takes those of the entries that are this save's and outrank its own. The server's entries win
   * ties, so that all devices end alike.
   */
  merge(entries: SaveEntry[], winsTies = false): void {
    this.#take(entries, ({ value, priority }, own) => {
      const isTie = priority === own.priority && !isSame(own.value, value);
      return priority > own.priority || (winsTies && isTie) ? priority : undefined;
    });
  }

  /**
   * Takes from a file or another player what this save lacks or has removed, and what is better by a
   * measure. It replaces no other part, even one that is only on the server so far.
   */
  add(entries: SaveEntry[]): void {
    this.#take(entries, ({ value, priority }, own) => {
      const measure = this.kind.merge.priorityOf ? priority : OLDEST;
      if (value === null) return undefined;
      if (own.value === null) return Math.max(measure, own.priority + 1);
      return measure > own.priority ? measure : undefined;
    });
  }

  /** `priorityFor` returns the priority with which an entry is stored, or undefined to leave it. */
  #take(
    entries: SaveEntry[],
    priorityFor: (entry: SaveEntry, own: Omit<SaveEntry, 'key'>) => number | undefined,
  ): void {
    const prefix = `${this.kind.name}/`;
    const offered = entries.filter(({ key }) => key.startsWith(prefix));
    if (offered.length === 0) return;
    const { parts, priorities } = this.#loadParts();
    let hasChanged = false;
    for (const entry of offered) {
      const key = entry.key.slice(prefix.length);
      const priority = priorityFor(entry, {
        value: parts.get(key) ?? null,
        priority: priorities.get(key) ?? 0,
      });
      if (priority === undefined || this.kind.deviceFields?.includes(key)) continue;
      parts.set(key, entry.value);
      priorities.set(key, priority);
      hasChanged = true;
    }
    if (hasChanged) this.#write(parts, priorities);
  }

  /** Removes all but the device's fields. */
  clear(): void {
    const kept = this.kind.merge
      .split(this.read())
      .filter(([key]) => this.kind.deviceFields?.includes(key));
    if (kept.length > 0) this.#write(new Map(kept), new Map());
    else this.store.removeItem(this.key);
  }

  #load() {
    const stored = attempt(() => JSON.parse(this.store.getItem(this.key) ?? '{}'));
    const { priorities, ...fields } = { ...stored };
    return { doc: v.parse(this.kind.schema, fields), priorities };
  }

  #loadParts() {
    const { schema, merge } = this.kind;
    const stored = this.#load();
    const parts = new Map(merge.split(stored.doc));
    const priorities = new Map<string, number>();
    const defaults = new Map(merge.split(v.parse(schema, {})));
    for (const [key, value] of parts) {
      if (!isSame(value, defaults.get(key)))
        priorities.set(key, merge.priorityOf?.(value) || OLDEST);
    }
    for (const [key, priority] of Object.entries({ ...stored.priorities }))
      if (Number.isSafeInteger(priority)) priorities.set(key, Number(priority));
    return { parts, priorities };
  }

  #write(parts: Map<string, unknown>, priorities: Map<string, number>): void {
    const present = [...parts].filter(([, value]) => value !== null && value !== undefined);
    const doc = v.parse(this.kind.schema, this.kind.merge.join(present));
    this.store.setItem(
      this.key,
      JSON.stringify({ ...doc, priorities: Object.fromEntries(priorities) }),
    );
  }
}
