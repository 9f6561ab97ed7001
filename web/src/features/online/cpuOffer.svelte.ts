import type { RecordEntry } from '$generated/types/RecordEntry';
import type { RecordPage } from '$generated/types/RecordPage';
import { evenLevel } from '$generated/wasm/asobiba_wasm_online';
import { api } from '../../lib/net/api';
import { outbox, ownRounds } from '../../lib/net/outbox/outbox.svelte';

/** A round that was taken over from a replay did not begin level, so it is not among these. */
const MODES = ['free', 'stages', 'room', 'event'];
const MAX_ROUNDS = 60;

function levelFor(game: string, rounds: RecordEntry[]): number {
  const results = rounds
    .filter((round) => round.game === game && MODES.includes(round.mode) && !round.byForfeit)
    .sort((a, b) => b.playedAt - a.playedAt)
    .flatMap(({ seats, winner }) => {
      const own = seats.findIndex(({ isOwn }) => isOwn);
      const level = seats.length === 2 && own >= 0 ? seats[1 - own]?.cpu : null;
      return level && winner !== null ? { level, hasWon: winner === own } : [];
    })
    .slice(0, MAX_ROUNDS);
  return evenLevel(
    Uint8Array.from(results, ({ level }) => level),
    Uint8Array.from(results, ({ hasWon }) => Number(hasWon)),
  );
}

/** The CPU that is nearest to the player's strength. It follows each round that they finish. */
export class CpuOffer {
  #here: RecordEntry[] = $state.raw([]);
  /** Those of the player's other devices, and those played online. */
  #onServer: RecordEntry[] = $state.raw([]);

  readonly level = $derived.by(() => {
    const isKnown = ({ frames, playedAt }: RecordEntry) =>
      this.#here.some((one) => one.frames === frames && Math.abs(one.playedAt - playedAt) < 1000);
    return levelFor(this.game, [...this.#here, ...this.#onServer.filter((one) => !isKnown(one))]);
  });

  /** Make it while a component starts, once the online module has loaded. */
  constructor(private readonly game: string) {
    $effect(() => {
      void outbox.version;
      void ownRounds()
        .all()
        .then((rounds) => (this.#here = rounds.map(({ entry }) => entry)));
    });
    // Without an answer, this browser's rounds will do.
    api<RecordPage>(`GET records?mine=true&game=${game}&limit=100`).then(
      ({ records }) => (this.#onServer = records),
      () => undefined,
    );
  }
}
