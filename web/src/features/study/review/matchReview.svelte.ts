import type { Match } from '$generated/types/Match';
import type { RecordEntry } from '$generated/types/RecordEntry';
import type { Turn } from '$generated/types/study/Turn';
import type { Verdict } from '$generated/types/study/Verdict';
import { Replay } from '$generated/wasm/asobiba_wasm_online';
import { loadOnlineModule } from '../../../lib/net/module';
import { roundsOf } from '../../records/match/totals';
import { fetchRecord } from '../../records/source';
import { loadAdapter, type StudyAdapter } from '../adapter';
import { ask } from '../calls';
import { judge } from './judge';

const MAX_MOMENTS = 6;

export interface Moment {
  /** The round's number in the match. */
  round: number;
  /** The move's number in the round. */
  number: number;
  href: string;
  verdict: Verdict;
  study: StudyAdapter;
}

/** Returns one seat's moves. Those of a party round come from that seat's own record. */
async function turnsOf(record: RecordEntry, seat: number, game: string): Promise<Turn[]> {
  const { text } = await fetchRecord(record.id);
  if (record.game === game) {
    return (await ask('turns', game, text)).filter((turn) => turn.seat === seat);
  }
  await loadOnlineModule();
  const replay = new Replay(text);
  const excerpt = replay.excerpt(seat);
  replay.free();
  return ask('turns', game, excerpt);
}

/** The reviews of the last match, which are kept while the player looks at its moments. */
let kept: { id: string; byPlayer: MatchReview[] } = { id: '', byPlayer: [] };

/** Judges one player's moves in every round of a match, in a worker. */
export class MatchReview {
  state: 'judging' | 'stopped' | 'done' | 'failed' = $state('stopped');
  /** The rounds that have been judged, with a fraction. */
  progress = $state(0);
  /** The worst so far, the worst first. */
  moments: Moment[] = $state.raw([]);
  /** In tenths of a percent, once every round has been judged. */
  accuracy: number | null = $state(null);

  /** The verdicts so far, by round. */
  readonly #verdicts: (Verdict | null)[][] = [];
  #finished = 0;
  #run = 0;

  private constructor(readonly rounds: ReturnType<typeof roundsOf>) {}

  static of(match: Match, player: number): MatchReview {
    const id = match.rounds.map(({ record }) => record.id).join();
    if (kept.id !== id) kept = { id, byPlayer: [] };
    return (kept.byPlayer[player] ??= new MatchReview(roundsOf(match, player)));
  }

  start(): void {
    if (this.state === 'done') return;
    const run = ++this.#run;
    this.state = 'judging';
    this.#judgeAll(() => run === this.#run).catch(
      () => run === this.#run && (this.state = 'failed'),
    );
  }

  stop(): void {
    this.#run++;
    if (this.state === 'judging') this.state = 'stopped';
  }

  async #judgeAll(isWanted: () => boolean): Promise<void> {
    for (const { record, seat, number: round } of this.rounds.slice(this.#finished)) {
      const game = record.seats[seat]?.game ?? record.game;
      const [study, turns] = await Promise.all([loadAdapter(game), turnsOf(record, seat, game)]);
      if (!isWanted()) return;
      const verdicts = (this.#verdicts[this.#finished] ??= []);
      for (const turn of turns.slice(verdicts.length)) {
        const verdict = await judge(game, turn);
        if (!isWanted()) return;
        verdicts.push(verdict);
        this.progress = this.#finished + verdicts.length / turns.length;
      }
      const report = await ask('report', verdicts);
      if (!isWanted()) return;
      const found = report.moments.flatMap((number) => {
        const verdict = verdicts[number - 1];
        const href = `r/${record.id}?review&seat=${seat}&move=${number}`;
        return study && verdict?.advice ? { round, number, href, verdict, study } : [];
      });
      this.moments = [...this.moments, ...found]
        .sort((a, b) => b.verdict.loss - a.verdict.loss)
        .slice(0, MAX_MOMENTS);
      this.progress = ++this.#finished;
    }
    this.accuracy = (await ask('report', this.#verdicts.flat())).accuracy;
    this.state = 'done';
  }
}
