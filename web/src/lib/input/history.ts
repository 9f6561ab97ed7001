export type HistoryStep = 'undo' | 'redo';

/** Reads Ctrl+Z and Ctrl+Y, or the same with ⌘. Ctrl+Shift+Z redoes too. They go by the key's letter. */
export function historyStepOf(event: KeyboardEvent): HistoryStep | undefined {
  const letter = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(letter)) return undefined;
  return letter === 'y' || event.shiftKey ? 'redo' : 'undo';
}
