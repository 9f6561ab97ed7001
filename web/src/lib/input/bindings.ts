import * as v from 'valibot';
import { objectWithDefaults } from '../storage/saved';

/**
 * The commands that all games share, besides their own keys. `again` acts only once a match is
 * over.
 */
export const COMMANDS = ['pause', 'retry', 'undo', 'again'] as const;
export type Command = (typeof COMMANDS)[number];

/** The layouts are for one player, for the two halves of a shared keyboard, and for a gamepad. */
export const LAYOUTS = ['solo', 'first', 'second', 'pad'] as const;
export type LayoutName = (typeof LAYOUTS)[number];

export const SLOTS = 2;

/** For each action, its keys by physical position (`event.code`), or its buttons as `Pad0` or `PadAxis2+`. */
export type Layout = Record<string, string[]>;
export type Bindings = Record<LayoutName, Layout>;

/** Two devices may each have given one key to another action. It stays with the one that it works for. */
function withoutClashes(layout: Layout): Layout {
  const own = ([action, codes]: [string, string[]]) =>
    [
      action,
      codes.filter((code) => action === 'again' || actionOf(layout, code) === action),
    ] as const;
  return Object.fromEntries(Object.entries(layout).map(own));
}

export function bindingsSchema(usual: Bindings) {
  const codes = v.pipe(v.array(v.string()), v.maxLength(SLOTS));
  const layout = (name: LayoutName) => {
    const entries = Object.entries(usual[name]).map(
      ([action, keys]) => [action, v.fallback(codes, () => [...keys])] as const,
    );
    return v.fallback(
      v.pipe(objectWithDefaults(Object.fromEntries(entries)), v.transform(withoutClashes)),
      () => structuredClone(usual[name]),
    );
  };
  return objectWithDefaults({
    solo: layout('solo'),
    first: layout('first'),
    second: layout('second'),
    pad: layout('pad'),
  });
}

export function actionOf(layout: Layout, code: string): string | undefined {
  return Object.keys(layout).find((action) => layout[action]?.includes(code));
}

const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');
const KEY_LABELS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backspace: 'Bksp',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Minus: '-',
  Quote: '’',
};

export function labelOf(code: string): string {
  if (code.startsWith('PadAxis')) return `Axis ${code.slice(7)}`;
  if (code.startsWith('Pad')) return PAD_BUTTONS[Number(code.slice(3))] ?? code;
  return (
    KEY_LABELS[code] ??
    code.replace(/^(Key|Digit)/, '').replace(/^(.+)(L)eft$|^(.+)(R)ight$/, '$2$4 $1$3')
  );
}
