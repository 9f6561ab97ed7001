import type { BoardSource } from '../boardSource.svelte';

/** While a long attack, such as a chain, is under way, it throws a spark this often. */
const REPEAT_FRAMES = 45;
/** After a longer jump in time, what happened meanwhile is not shown. */
const MAX_STEP_FRAMES = 60;

/** Decides when a seat that attacks throws a spark at its targets. */
export class Sparks {
  #seen: { attacks: number; frame: number; thrownAt: number }[] = [];

  constructor(
    private readonly boards: BoardSource,
    private readonly throwSpark: (seat: number, target: number, amount: number) => void,
  ) {}

  /** Call this for each new scene. */
  update(): void {
    this.boards.plainCrowd.forEach(({ attacks, lastAttack }, seat) => {
      const frame = this.boards.views[seat]?.frame ?? 0;
      const seen = (this.#seen[seat] ??= { attacks, frame, thrownAt: frame });
      const step = frame - seen.frame;
      const isNew = attacks > seen.attacks;
      Object.assign(seen, { attacks, frame });
      if (step < 0 || step > MAX_STEP_FRAMES) seen.thrownAt = frame;
      else if (lastAttack) {
        const goesOn = frame < lastAttack.due && frame >= seen.thrownAt + REPEAT_FRAMES;
        if (!isNew && !goesOn) return;
        seen.thrownAt = frame;
        for (const target of lastAttack.targets) this.throwSpark(seat, target, lastAttack.amount);
      }
    });
  }
}
