import type { Mode } from '$generated/types/Mode';
import type { Standing } from '$generated/types/Standing';
import type { Ticket } from '$generated/types/Ticket';
import { getGame } from '../shell/games';
import { api } from '../../lib/net/api';
import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
import { newLocalId } from '../../lib/net/outbox/rounds';
import { GUEST } from '../../lib/storage/save';
import { FRAME_MS } from './clock';
import { saveLocalRecord } from './localRecords';
import { rival, typedName } from './names';

/** An abandoned round shorter than this is not worth keeping. */
const SHORTEST_FRAMES = 600;
/** A run begins without a ticket if the server has not answered in this time. */
const TICKET_TIMEOUT_MS = 2500;
/** The server allows 20 s beyond a run's length, some of which its upload needs. */
const MAX_LOST_MS = 17_000;

/** Only the seats of a party round have a game and a team. */
interface RecordBody {
  frames: number;
  setup: { seats: { game?: string; team?: number | null }[] };
}

/** Saves a local match's rounds, and gets the tickets of a trial's ranked runs. */
export class Recorder {
  /** The id of the round that ended last. */
  lastId: string | undefined = $state();
  matchId = $state('');
  /** Why this run of a trial cannot be ranked. */
  unranked: 'guest' | 'noAnswer' | 'paused' | 'unfinished' | undefined = $state();
  #ticket: Ticket | undefined = $state.raw();
  #asking: Promise<Ticket | undefined> | undefined;
  #askedAt = 0;

  /** The rounds belong to the player who began the match, even if they log out in another tab. */
  readonly #rounds = ownRounds();

  constructor(
    readonly game: string,
    private readonly mode: Mode,
    /** The name of the mode in lists of records. */
    readonly label: string = mode.kind === 'trial' ? mode.name : mode.kind,
    private readonly nameOf = typedName,
  ) {}

  get isRace(): boolean {
    return (
      this.mode.kind === 'trial' && getGame(this.game).trials?.[this.mode.name]?.isRace === true
    );
  }

  get isRanked(): boolean {
    return this.#ticket !== undefined;
  }

  /**
   * Starts a match. For a ranked run, this returns a promise of the server's seed, which is undefined
   * if none comes in time.
   */
  begin(): Promise<string | undefined> | undefined {
    const user = this.#rounds.space;
    this.matchId = newLocalId();
    this.#ticket = this.unranked = undefined;
    if (this.mode.kind !== 'trial') return undefined;
    if (user === GUEST) return void (this.unranked = 'guest');
    this.#askedAt = Date.now();
    const body = { game: this.game, trial: this.mode.name };
    const options = { user, timeoutMs: TICKET_TIMEOUT_MS };
    const asking = api<Ticket>('POST tickets', body, options).catch(() => undefined);
    this.#asking = asking;
    return asking.then((ticket) => {
      if (asking !== this.#asking) return undefined;
      this.#ticket = ticket;
      if (!ticket) this.unranked = 'noAnswer';
      return ticket?.seed;
    });
  }

  /** Gives up the ticket once a run of that many frames has taken too long by the clock. */
  checkTime(frames: number): void {
    if (!this.#ticket || Date.now() - this.#askedAt - frames * FRAME_MS < MAX_LOST_MS) return;
    this.#ticket = undefined;
    this.unranked = 'paused';
  }

  keep(body: string, { seats, outcome, firstTo, isOver }: Standing<unknown>): void {
    const record: RecordBody = JSON.parse(body);
    if (!outcome && (record.frames < SHORTEST_FRAMES || this.mode.kind === 'trial')) return;
    const players = seats.map(({ level, score, carried }, seat) => ({
      name: level ? rival(level).name : this.nameOf(seat),
      cpu: level,
      score: score - carried,
      game: record.setup.seats[seat]?.game,
      team: record.setup.seats[seat]?.team ?? undefined,
    }));
    this.checkTime(record.frames);
    if (this.isRace && seats[0]?.time === null) this.unranked = 'unfinished';
    const ticket = this.unranked ? undefined : this.#ticket?.id;
    this.#ticket = undefined;
    const about = {
      game: this.game,
      mode: this.label,
      frames: record.frames,
      winner: outcome?.winner ?? null,
      places: outcome?.places ?? [],
    };
    const scores = seats.map(({ wins, points }, seat) => ({ seat, wins, points }));
    const match = firstTo
      ? { id: this.matchId, scoring: 'wins' as const, goal: firstTo, endsMatch: isOver, scores }
      : undefined;
    this.lastId = saveLocalRecord(record, players, about, { ticket, match }, this.#rounds);
  }
}
