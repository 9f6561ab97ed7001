import type { Bench } from './bench.svelte';
import { sizeOf, type Cell } from './outline';

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function focusedPiece(): number | undefined {
  const piece = document.activeElement?.getAttribute('data-piece');
  return piece ? Number(piece) : undefined;
}

function focusPiece(piece: number | undefined): void {
  document.querySelector<HTMLElement>(`button[data-piece="${piece}"]`)?.focus();
}

function arrow(bench: Bench, [down, right]: Cell, isTurned: boolean): void {
  const { held, loose, layout } = bench;
  if (!held) {
    const at = loose.indexOf(focusedPiece() ?? -1);
    return focusPiece(loose.at(at < 0 ? 0 : (at + down + right) % loose.length));
  }
  const [step, size] = [
    isTurned ? ([-right, down] as const) : ([down, right] as const),
    sizeOf(layout.board),
  ];
  const moved = (axis: 0 | 1) =>
    Math.min(Math.max(Math.round(held.at[axis]) + step[axis], 0), size[axis] - 1);
  bench.hold({ at: [moved(0), moved(1)], by: 'rest' });
  focusPiece(held.piece);
}

/** Enter and Space are the pieces' own, as buttons. */
export function steerByKey(bench: Bench, event: KeyboardEvent, isTurned: boolean): void {
  const { code, key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
  const isTyping = target instanceof HTMLInputElement && target.type !== 'checkbox';
  if (altKey || isTyping || document.querySelector('dialog[open]')) return;
  const piece = bench.held?.piece ?? focusedPiece() ?? bench.selected;
  // By their letters, as everywhere else, and not by their places.
  const history: Record<string, () => void> = {
    z: () => bench.act(shiftKey ? 'redo' : 'undo'),
    y: () => bench.act('redo'),
  };
  const plain: Record<string, () => void> = {
    KeyR: () => bench.turn(shiftKey ? 'anticlockwise' : 'clockwise', piece),
    KeyQ: () => bench.turn('anticlockwise', piece),
    KeyF: () => bench.turn('flip', piece),
    Delete: () => bench.putBack(piece),
    Backspace: () => bench.putBack(piece),
    Escape: () => bench.letGo(),
  };
  const step = ARROWS[code];
  const action = step ? () => arrow(bench, step, isTurned) : plain[code];
  const chosen = history[key.toLowerCase()] ?? (ctrlKey || metaKey ? undefined : action);
  if (!chosen) return;
  event.preventDefault();
  chosen();
}
