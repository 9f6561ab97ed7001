import type { BoardSource } from '../boardSource.svelte';

/** How long a field stays large after its knock-out. */
const LINGER_MS = 1500;

/** Chooses the fields that are large: those played here, or else one that is being watched. */
export class Watch {
  #chosen: number | undefined = $state();

  // These lists are kept as text, so that an equal list causes no update.
  readonly #own = $derived.by(() =>
    JSON.stringify(this.boards.seats.flatMap(({ isOwn }, seat) => (isOwn ? seat : []))),
  );
  readonly #count = $derived.by(() => this.boards.crowd.length);

  /** The seats that are played on this device. */
  readonly own: number[] = $derived.by(() =>
    (JSON.parse(this.#own) as number[]).filter((seat) => seat < this.#count),
  );
  /** Whether no one here is still playing. */
  readonly isFree = $derived.by(() => this.own.every((seat) => this.boards.crowd[seat]?.isOut));
  /** The seat that is large in place of the own ones. */
  readonly watched = $derived.by(() => {
    const isValid = this.isFree && this.#chosen !== undefined && this.#chosen < this.#count;
    return isValid ? this.#chosen : this.own.length === 0 ? 0 : undefined;
  });

  constructor(
    private readonly boards: BoardSource,
    first?: number,
  ) {
    this.#chosen = first;
  }

  /** Returns the large seats and the small ones. If `showsPair`, a round of two has no small one. */
  split(showsPair: boolean): [large: number[], small: number[]] {
    const all = [...Array(this.#count).keys()];
    const others = all.filter((seat) => !this.own.includes(seat));
    if (showsPair && all.length === 2) return [[...this.own, ...others], []];
    const { watched } = this;
    if (watched === undefined) return [this.own, others];
    // The watched seat trades places with the first, so that the other tiles stay where they are.
    const first = this.own[0] ?? 0;
    const rest = all.filter((seat) => seat !== first);
    return [[watched], rest.map((seat) => (seat === watched ? first : seat))];
  }

  choose(seat: number | undefined): void {
    this.#chosen = seat;
  }

  /** Watches the next seat that is still in. */
  next(): void {
    const after = this.watched ?? this.own[0] ?? 0;
    this.#chosen = nextSeat(this.#count, after, (seat) => !this.boards.crowd[seat]?.isOut) ?? after;
  }

  /** Moves on from a field that is out, to whoever knocked it out. Call this while a component starts. */
  followSurvivors(): void {
    const seat = $derived(this.watched ?? this.own[0] ?? 0);
    const isDue = $derived(
      this.isFree && this.boards.winner === undefined && this.boards.crowd[seat]?.isOut,
    );
    $effect(() => {
      if (this.isFree) return;
      this.#chosen = undefined;
    });
    $effect(() => {
      if (!isDue) return;
      const from = seat;
      const timer = setTimeout(() => {
        const by = this.boards.crowd[from]?.knockedOutBy ?? from;
        if (this.boards.crowd[by]?.isOut) this.next();
        else this.choose(by);
      }, LINGER_MS);
      return () => clearTimeout(timer);
    });
  }
}

/** Returns the first suitable seat after this one, going round. */
export function nextSeat(
  count: number,
  after: number,
  suits: (seat: number) => boolean,
): number | undefined {
  return Array.from({ length: count }, (_, step) => (after + 1 + step) % count).find(suits);
}
