import type * as Rules from '$generated/wasm/asobiba_wasm_pentomino';
import type { GameBuild } from '../../features/play/gameBuild';

/** Solves the classic board. Returns each piece's letter and its cells, numbered in reading order. */
function recordDemo({ catalogue, findHint, layoutOf, PentominoAttempt }: typeof Rules) {
  const [, link] = JSON.parse(catalogue())[0][0];
  const attempt = new PentominoAttempt(link);
  const { pieces } = JSON.parse(layoutOf(link));
  for (const place of JSON.parse(findHint(link, '[]')).place)
    attempt.act(0, JSON.stringify({ place }));
  const placed: { piece: number; cells: [number, number][] }[] = JSON.parse(attempt.view()).placed;
  return placed.map(({ piece, cells }) => [
    pieces[piece].letter,
    ...cells.map(([row, column]) => row * 8 + column),
  ]);
}

export default {
  recordDemo,
  lateKeys: String.raw`editor\. ways\. damaged\. solver[A-Z] collectionAbout noneFound
    sharedOfSize newSolution knownSolution unsolvable takeBack solve\b`.split(/\s+/),
} satisfies GameBuild<typeof Rules>;
