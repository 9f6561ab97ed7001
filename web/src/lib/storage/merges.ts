/**
 * How two copies of a save are merged. A save is split into parts, and of two parts with the same
 * key, the one with the higher priority stays. So a part that only one copy has is never lost.
 */
export interface Merge<Doc> {
  split(doc: Doc): [key: string, value: unknown][];
  /** The parts may come from a file, so the result is checked against the save's schema. */
  join(parts: [key: string, value: unknown][]): unknown;
  /** Measures a part that `split` returned, so that the best stays. Otherwise the newest stays. */
  priorityOf?(value: unknown): number | undefined;
}

type Fields = Record<string, unknown>;

function leaves(value: unknown, path: string[]): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return [[path.join('/'), value]];
  return Object.entries(value).flatMap(([name, inner]) => leaves(inner, [...path, name]));
}

/** For options: each field, at any depth, is a part. */
export const byField: Merge<object> = {
  split: (doc) => leaves(doc, []),
  join(parts) {
    // These objects have no prototype, which a key such as `__proto__` could reach.
    const objects = new Map<string, Fields>([['', Object.create(null)]]);
    const put = (path: string[], value: unknown) => {
      const name = path.pop() ?? '';
      let parent = objects.get(path.join('/'));
      if (!parent) {
        objects.set(path.join('/'), (parent = Object.create(null) as Fields));
        put(path, parent);
      }
      parent[name] = value;
    };
    for (const [key, value] of parts) put(key.split('/'), value);
    return objects.get('');
  },
};

/** For a save whose fields make sense only together. */
export const asWhole: Merge<object> = {
  split: (doc) => [['all', doc]],
  join: (parts) => parts[0]?.[1],
};

/** For a save whose fields are lists: each item is a part, so the result is their union. */
export function byItem<Item>(
  idOf: (item: Item) => string | number,
  priorityOf?: (item: Item) => number | undefined,
): Merge<Record<string, Item[]>> {
  return {
    split: (doc) =>
      Object.entries(doc).flatMap(([list, items]) =>
        items.map((item): [string, Item] => [`${list}/${idOf(item)}`, item]),
      ),
    join(parts) {
      const lists: Record<string, unknown[]> = Object.create(null);
      for (const [key, item] of parts) (lists[key.split('/')[0] ?? ''] ??= []).push(item);
      return lists;
    },
    priorityOf,
  };
}

/** Shortens a text for use in a key, by two 32-bit hashes. Stored keys depend on its results. */
export function shortId(text: string): string {
  let [first, second] = [0x811c9dc5, 1];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(at), 0x9e3779b1);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36)).join('.');
}
