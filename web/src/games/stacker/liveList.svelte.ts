/** Returns a reactive list that keeps equal to what `read` returns. */
export function liveList<Item>(read: () => Item[]): Item[] {
  const list = $state(read());
  $effect.root(() => {
    $effect(() => {
      const items = read();
      Object.assign(list, items).length = items.length;
    });
  });
  return list;
}
