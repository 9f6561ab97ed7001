import type { Leaderboard } from '$generated/types/Leaderboard';
import type { Mode } from '$generated/types/Mode';
import type { Standing } from '$generated/types/Standing';
import type { Ticket } from '$generated/types/Ticket';
import type { Verdict } from '$generated/types/Verdict';
import { me } from '../../lib/net/me.svelte';
import { getGame } from '../shell/games';
import { api } from '../../lib/net/api';
import { saveLocalRecord } from './localRecords.svelte';
import { rival, typedName } from './names';
import { takeTicket } from './tickets';

/** An abandoned round shorter than this is not worth keeping. */
const SHORTEST_FRAMES = 600;

/** Saves a local match's rounds, and submits a trial's round to the leaderboard. */
export class Recorder {
  /** The id of the round that ended last. */
  lastId: string | undefined = $state();
  /** `pending` until the server has answered, and `unsent` if it could not be reached. */
  verdict: Verdict | 'pending' | 'unsent' | undefined = $state();
  /** The player's place on the leaderboard after a ranked run, from 1. */
  place: number | undefined = $state();
  #ticket: Ticket | undefined = $state.raw();

  constructor(
    private readonly game: string,
    private readonly mode: Mode,
    /** The name of the mode in lists of records. */
    private readonly label: string = mode.kind === 'trial' ? mode.name : mode.kind,
  ) {}

  get isRace(): boolean {
    return (
      this.mode.kind === 'trial' && getGame(this.game).trials?.[this.mode.name]?.isRace === true
    );
  }

  get isRanked(): boolean {
    return this.#ticket !== undefined;
  }

  /** Starts a match. Returns the server's seed for a ranked run, or undefined for a random seed. */
  begin(): string | undefined {
    this.#ticket = this.mode.kind === 'trial' ? takeTicket(this.game, this.mode.name) : undefined;
    this.verdict = this.place = undefined;
    return this.#ticket?.seed;
  }

  keep(body: string, { seats, outcome }: Standing<unknown>): void {
    const record: { frames: number } = JSON.parse(body);
    if (!outcome && (record.frames < SHORTEST_FRAMES || this.mode.kind === 'trial')) return;
    const players = seats.map(({ level, score, carried }, seat) => ({
      name: level ? rival(level).name : typedName(seat),
      cpu: level,
      score: score - carried,
    }));
    const isUnfinished = this.isRace && seats[0]?.time === null;
    const ticket = isUnfinished ? undefined : this.#ticket?.id;
    const about = {
      game: this.game,
      mode: this.label,
      frames: record.frames,
      winner: outcome?.winner ?? null,
    };
    const { id, sent } = saveLocalRecord(record, players, about, ticket);
    this.lastId = id;
    this.verdict = ticket ? 'pending' : undefined;
    void sent.then((answer) => {
      if (!ticket || ticket !== this.#ticket?.id) return;
      this.verdict = answer?.verdict ?? 'unsent';
      if (this.verdict === 'best' || this.verdict === 'notBest') void this.#findPlace(ticket);
    });
  }

  async #findPlace(ticket: string): Promise<void> {
    const request = `GET leaderboards/${this.game}/${this.label}`;
    const board = await api<Leaderboard>(request).catch(() => undefined);
    const index = board?.entries.findIndex(({ name }) => name === me.registered?.name) ?? -1;
    if (index >= 0 && ticket === this.#ticket?.id) this.place = index + 1;
  }
}
