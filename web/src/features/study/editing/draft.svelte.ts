const MAX_UNDO_STEPS = 200;
/** Browsers limit how often the address may change. */
const ADDRESS_MS = 250;

/** What is being edited, with undo and redo. Its values are never changed in place. */
export class Draft<Value> {
  value: Value;
  #earlier: Value[] = $state.raw([]);
  #later: Value[] = $state.raw([]);

  readonly canUndo = $derived(this.#earlier.length > 0);
  readonly canRedo = $derived(this.#later.length > 0);

  constructor(value: Value) {
    this.value = $state.raw(value);
  }

  /** A change that `continues` the last, such as a stroke's second cell, is undone with it. */
  set(value: Value, continues = false): void {
    if (!continues) this.#earlier = [...this.#earlier, this.value].slice(-MAX_UNDO_STEPS);
    this.value = value;
    this.#later = [];
  }

  undo(): void {
    const last = this.#earlier.at(-1);
    if (!last) return;
    this.#earlier = this.#earlier.slice(0, -1);
    this.#later = [this.value, ...this.#later];
    this.value = last;
  }

  redo(): void {
    const [first, ...rest] = this.#later;
    if (!first) return;
    this.#earlier = [...this.#earlier, this.value];
    this.#later = rest;
    this.value = first;
  }
}

/** Updates the address soon, so that a reload loses nothing. Returns the cleanup for an effect. */
export function keepAddress(href: string): () => void {
  const timer = setTimeout(() => history.replaceState(null, '', href), ADDRESS_MS);
  return () => clearTimeout(timer);
}

/** Returns the rows from the top, with one cell changed and no empty rows above. */
export function painted(
  rows: string[],
  columns: number,
  [column, row]: [number, number],
  letter: string,
): string[] {
  const all = Array.from(
    { length: Math.max(rows.length, row + 1) },
    (_, at) => rows.at(-1 - at) ?? '.'.repeat(columns),
  );
  all[row] = [...(all[row] ?? '')].with(column, letter).join('');
  return all.slice(0, all.findLastIndex((line) => /[^.]/.test(line)) + 1).reverse();
}
