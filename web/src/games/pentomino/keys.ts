import type { Controller } from './controller.svelte';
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

function arrow(controller: Controller, [down, right]: Cell, isTurned: boolean): void {
  const { held, loose, layout } = controller;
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
  controller.hold({ at: [moved(0), moved(1)], by: 'rest' });
  focusPiece(held.piece);
}

/** Handles the keyboard. The pieces are buttons, so they handle Enter and Space themselves. */
export function steerByKey(controller: Controller, event: KeyboardEvent, isTurned: boolean): void {
  const { code, key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
  const isTyping = target instanceof HTMLInputElement && target.type !== 'checkbox';
  if (altKey || isTyping || document.querySelector('dialog[open]')) return;
  const piece = controller.held?.piece ?? focusedPiece() ?? controller.selected;
  // Undo and redo go by the key's letter, as in other programs, and not by its position.
  const history: Record<string, () => void> = {
    z: () => controller.act(shiftKey ? 'redo' : 'undo'),
    y: () => controller.act('redo'),
  };
  const plain: Record<string, () => void> = {
    KeyR: () => controller.turn(shiftKey ? 'anticlockwise' : 'clockwise', piece),
    KeyQ: () => controller.turn('anticlockwise', piece),
    KeyF: () => controller.turn('flip', piece),
    Delete: () => controller.putBack(piece),
    Backspace: () => controller.putBack(piece),
    Escape: () => controller.letGo(),
  };
  const step = ARROWS[code];
  const action = step ? () => arrow(controller, step, isTurned) : plain[code];
  const chosen = history[key.toLowerCase()] ?? (ctrlKey || metaKey ? undefined : action);
  if (!chosen) return;
  event.preventDefault();
  chosen();
}
