/** The standard layout's d-pad. */
const [UP, DOWN, LEFT, RIGHT] = ['Pad12', 'Pad13', 'Pad14', 'Pad15'] as const;
/** A hat switch's positions, which run from -1 to 1. */
const HAT = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];
const STANDARD_AXES = 4;
const THRESHOLD = 0.55;

/** A `digital` axis has been at its centre, and never between that and an end. */
type AxisKind = 'digital' | 'analogue' | 'hat' | undefined;

/**
 * Reads one pad's buttons and axes as codes. The left stick counts as the d-pad. So do the two axes
 * on which a non-standard pad reports its d-pad. Any other axis counts as two buttons.
 */
export class PadButtons {
  readonly #kinds: AxisKind[] = [];
  #before: readonly number[] = [];

  pressed({ buttons, axes, mapping }: Gamepad): string[] {
    const byAxes = axes.flatMap((value, axis) => {
      const kind = (this.#kinds[axis] = kindOf(value, this.#before[axis] ?? 0, this.#kinds[axis]));
      if (kind === 'hat' && value !== 0) return HAT[Math.round((value + 1) * 3.5)] ?? [];
      if (Math.abs(value) < THRESHOLD) return [];
      // A d-pad's two axes come last, after any number of others.
      const across = Math.max(axes.length - 2, mapping === 'standard' ? STANDARD_AXES : 2);
      const isDpad = kind === 'digital' && axis >= across;
      if (axis > 1 && !isDpad) return `PadAxis${axis}${value < 0 ? '-' : '+'}`;
      const isAcross = axis === 0 || axis === across;
      return value < 0 ? (isAcross ? LEFT : UP) : isAcross ? RIGHT : DOWN;
    });
    this.#before = [...axes];
    const byButtons = buttons.flatMap(({ pressed }, button) => (pressed ? `Pad${button}` : []));
    return [...new Set([...byButtons, ...byAxes])];
  }
}

function kindOf(value: number, lastValue: number, before: AxisKind): AxisKind {
  const size = Math.abs(value);
  // A hat rests outside the range of an axis.
  if (size > 1.1 || before === 'hat') return 'hat';
  if (size < 0.1) return before ?? 'digital';
  if (size < 0.9) return 'analogue';
  // A trigger that is let go comes to rest at -1, and must not hold a direction there.
  return before === 'digital' && value < 0 && lastValue > THRESHOLD ? undefined : before;
}
