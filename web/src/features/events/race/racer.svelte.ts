import type { RaceDeal } from '$generated/types/RaceDeal';
import { untrack } from 'svelte';
import { codeOf } from '../../../lib/net/api';
import { local } from '../../../lib/storage/device.svelte';
import { attempt } from '../../../lib/storage/saved';
import { getGame, withRules } from '../../shell/games';
import type { LiveEvent } from '../event.svelte';
import { COUNTDOWN_MS } from './raceScreen';

/** Holds a run until the server has answered, so that a reload or an outage does not lose it. */
const UNSENT_KEY = 'asobiba.raceRun';
/** The server gives out the deal a little more than this before the start. */
const LEAD_MS = 2800;
const RETRY_MS = 500;
/** The players say that they are running at different moments within this time. */
const SPREAD_MS = 3000;
const PASSING_ERRORS = ['offline', 'unavailable', 'busy', 'tooOften', 'serverError'];

interface Run {
  /** The event, the player and the round's deal. */
  of: string;
  id: number;
  record: string | null;
  endedAt: number;
}

export interface Round {
  id: number;
  deal: string;
  startsAt: number;
}

const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Gets the deal of the player's round of a race, and sends their run. Make it in a component. */
export class Racer {
  isSending = $state(false);
  /** The server has refused the last run. */
  failure = $state(false);

  #dealt: Round | undefined = $state.raw();
  /** The deal of the last round that the player has finished or given up. */
  #finished: string | undefined = $state();
  #isDisposed = false;

  /** The id and the start of the open round that is waiting for this player's run. */
  readonly #expected = $derived.by(() => {
    const { head, role, ownPairing: pairing } = this.event;
    if (!head.trial || !pairing || pairing.decision || (head.pausedAt && !pairing.hasBegun))
      return undefined;
    const isDone = pairing.done.includes(pairing.numbers.indexOf(role.player ?? -1));
    return isDone ? undefined : `${pairing.id} ${pairing.startsAt}`;
  });
  readonly #isDue = $derived.by(
    () => this.event.now >= (this.event.ownPairing?.startsAt ?? Infinity) - LEAD_MS,
  );

  constructor(private readonly event: LiveEvent) {
    const game = getGame(event.head.game);
    $effect(() => {
      // A failure shows when the screen is needed.
      if (this.#expected && game.races) withRules(game, game.races.screen).catch(() => undefined);
    });
    $effect(() => {
      if (!this.#expected || !this.#isDue) return;
      const wanted = this.#expected;
      untrack(() => void this.#begin(() => !this.#isDisposed && this.#expected === wanted));
      return () => (this.#dealt = undefined);
    });
    $effect(() => () => (this.#isDisposed = true));
  }

  /** The round that the player is running now. */
  get round(): Round | undefined {
    return this.#dealt?.deal === this.#finished ? undefined : this.#dealt;
  }

  /** Ends the player's round with that record, or with `null` gives it up. */
  finish({ id, deal }: Round, record: string | null): void {
    const run: Run = { of: this.#owner(deal), id, record, endedAt: Date.now() };
    local.setItem(UNSENT_KEY, JSON.stringify(run));
    void this.#send(run, deal);
  }

  #owner(deal: string): string {
    return `${this.event.head.code} ${this.event.role.player} ${deal}`;
  }

  async #begin(isWanted: () => boolean): Promise<void> {
    const { id = 0, startsAt = 0 } = this.event.ownPairing ?? {};
    const persist = async <Answer>(line: string): Promise<Answer | undefined> => {
      while (isWanted()) {
        try {
          return await this.event.request<Answer>(line);
        } catch {
          await sleep(RETRY_MS);
        }
      }
    };
    const { deal } = (await persist<RaceDeal>(`GET /pairings/${id}/deal`)) ?? {};
    if (!deal) return;
    const unsent: Run | null = attempt(() => JSON.parse(local.getItem(UNSENT_KEY) ?? 'null'));
    if (unsent?.of === this.#owner(deal)) return this.#send(unsent, deal);
    const round = { id, deal, startsAt: this.event.localTime(startsAt) };
    await sleep(round.startsAt - COUNTDOWN_MS - Date.now());
    if (!isWanted()) return;
    [this.#dealt, this.failure] = [round, false];
    await sleep(Math.random() * SPREAD_MS);
    await persist(`POST /pairings/${id}/start`);
  }

  async #send({ id, record, endedAt }: Run, deal: string): Promise<void> {
    [this.#finished, this.isSending] = [deal, true];
    while (!this.#isDisposed && this.isSending) {
      try {
        const body = {
          record: JSON.parse(record ?? 'null'),
          waitedMillis: Math.max(0, Date.now() - endedAt),
        };
        await this.event.request(`POST /pairings/${id}/run`, body);
      } catch (error) {
        if (PASSING_ERRORS.includes(codeOf(error))) {
          await sleep(2 * RETRY_MS);
          continue;
        }
        this.failure = record !== null;
        // The round must not wait for a run that will never count.
        await this.event.request(`POST /pairings/${id}/run`, {}).catch(() => undefined);
      }
      local.removeItem(UNSENT_KEY);
      this.isSending = false;
    }
  }
}
