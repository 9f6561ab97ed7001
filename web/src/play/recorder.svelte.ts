import type { Mode } from '$generated/types/Mode';
import type { Standing } from '$generated/types/Standing';
import type { Ticket } from '$generated/types/Ticket';
import type { Verdict } from '$generated/types/Verdict';
import { me } from '../account/me.svelte';
import type { GameId } from '../gameIds';
import { games } from '../games';
import { newShelfId, shelve } from '../records/shelf.svelte';
import { recordDate } from './clock';
import { rival, typedName } from './names';
import { takeTicket } from './tickets';

/** An abandoned round shorter than this is not worth keeping. */
const SHORTEST_FRAMES = 600;

/** Keeps a local match's rounds, and has a trial's ranked. */
export class Recorder {
  /** The id of the round that ended last. */
  lastId: string | undefined = $state();
  /** `pending` until the server has answered, and `unsent` if it could not be reached. */
  verdict: Verdict | 'pending' | 'unsent' | undefined = $state();
  #ticket: Ticket | undefined = $state.raw();

  constructor(
    private readonly game: GameId,
    private readonly mode: Mode,
  ) {}

  get isRace(): boolean {
    return this.mode.kind === 'trial' && games[this.game].trials[this.mode.name]?.isRace === true;
  }

  get isRanked(): boolean {
    return this.#ticket !== undefined;
  }

  /** The seed for a new match, if it is not to be a random one. */
  begin(): string | undefined {
    this.#ticket = this.mode.kind === 'trial' ? takeTicket(this.game, this.mode.name) : undefined;
    this.verdict = undefined;
    return this.#ticket?.seed;
  }

  keep(body: string, { seats, outcome }: Standing<unknown>): void {
    const record: { frames: number } = JSON.parse(body);
    if (!outcome && (record.frames < SHORTEST_FRAMES || this.mode.kind === 'trial')) return;
    const players = seats.map(({ level }, seat) => ({
      name: level ? rival(level).name : typedName(seat),
      cpu: level,
    }));
    const id = (this.lastId = newShelfId());
    const isUnfinished = this.isRace && seats[0]?.time === null;
    const [playedAt, ticket] = [Date.now(), isUnfinished ? undefined : this.#ticket?.id];
    this.verdict = ticket ? 'pending' : undefined;
    void shelve({
      text: JSON.stringify({ players, date: recordDate(playedAt), ...record }),
      owner: me.registered?.id ?? null,
      ticket,
      entry: {
        id,
        game: this.game,
        source: 'uploaded',
        mode: this.mode.kind === 'trial' ? this.mode.name : this.mode.kind,
        playedAt,
        frames: record.frames,
        winner: outcome?.winner ?? null,
        byForfeit: false,
        isListed: false,
        isOwn: true,
        seats: seats.map(({ score, carried, level }, seat) => ({
          name: players[seat]?.name ?? '',
          hasProfile: false,
          cpu: level,
          score: score - carried,
          bestChain: 0,
        })),
      },
    }).then((sent) => {
      if (ticket && ticket === this.#ticket?.id) this.verdict = sent?.verdict ?? 'unsent';
    });
  }
}
