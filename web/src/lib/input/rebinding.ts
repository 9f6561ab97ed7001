import { COMMANDS, type Bindings, type Layout, type LayoutName } from './bindings';

/** An action that lost a code to another, and the codes that it has now. */
export interface Displaced {
  layout: LayoutName;
  action: string;
  codes: string[];
}

/**
 * Puts a code into a slot. If another action had that code, that action gets the slot's old code
 * and is returned.
 */
export function rebind(
  bindings: Bindings,
  name: LayoutName,
  action: string,
  slot: number,
  code: string,
): Displaced | undefined {
  let displaced;
  const codes = bindings[name][action] ?? [];
  const old = codes[slot];
  const inUseTogether: LayoutName[] =
    name === 'first' || name === 'second' ? ['first', 'second'] : [name];
  const isCommand = (one: string) => COMMANDS.some((command) => command === one);
  const rivals = inUseTogether.flatMap((layout) =>
    Object.entries(bindings[layout]).map((entry) => [layout, ...entry] as const),
  );
  for (const [layout, other, others] of rivals) {
    // No game key acts once a match is over, so `again` may share a code with one.
    if ([action, other].includes('again') && isCommand(action) !== isCommand(other)) continue;
    const index = others.indexOf(code);
    if (index < 0) continue;
    others.splice(index, 1, ...(old ? [old] : []));
    if (others !== codes) displaced = { layout, action: other, codes: others };
  }
  codes[Math.min(slot, codes.length)] = code;
  return displaced;
}

/** Resets one layout to its defaults. Returns the other player's actions that lost a code. */
export function resetLayout(bindings: Bindings, name: LayoutName, usual: Layout): Displaced[] {
  const displaced = Object.entries(usual).flatMap(([action, codes]) =>
    codes.flatMap((code, slot) => rebind(bindings, name, action, slot, code) ?? []),
  );
  bindings[name] = usual;
  return displaced.filter(({ layout }) => layout !== name);
}
