import type * as Rules from '$generated/wasm/asobiba_wasm_sevens';
import { DEMO_SEED, type GameBuild } from '../../features/play/gameBuild';

/** Records each move's seat and the cards that it lays. The first seat plays its first legal move. */
function recordDemo({ SevensSeries, affordances }: typeof Rules) {
  const config = { rules: { joker: false }, cpus: [1, 8, 7], games: 1 };
  const series = new SevensSeries(JSON.stringify(config), DEMO_SEED);
  for (;;) {
    const { view, number, cpus } = JSON.parse(series.scene());
    if (view.turn === null) {
      const history: { seat: number; move: string; laid?: string[] }[] = view.history;
      const moves = history.map(({ seat, move, laid }) => ({ seat, cards: laid ?? [move] }));
      return { cpus, moves };
    }
    const question = series.question();
    if (question) series.answer(number, SevensSeries.think(question, Infinity));
    else series.play(number, JSON.parse(affordances(JSON.stringify(view))).moves[0]);
  }
}

export default { recordDemo } satisfies GameBuild<typeof Rules>;
