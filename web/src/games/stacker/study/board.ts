import type { Situation } from '$generated/types/stacker/Situation';
import type { Stats } from '$generated/types/stacker/Stats';
import type { View } from '$generated/types/stacker/View';
import { StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
import { FIGURES } from '../figures';
import HowToPlay from '../HowToPlay.svelte';
import ui from '../ui';
import { options } from '../saved';
import { defineBoardAdapter } from '../../../features/study/board';
import { grid } from './grid';
import Piece from './Piece.svelte';
import RetryDetails from './RetryDetails.svelte';
import { moveName, stepName } from './text';

export default defineBoardAdapter<View, Stats, Situation>({
  ...grid,
  ui,
  startRound: (setup, level) => StackerMatch.fromSetup(setup, level),
  figures: FIGURES,
  HowToPlay,
  Piece,
  RetryDetails,
  moveName,
  stepName,
  needsWords: ({ name }) => name.endsWith('(hold)'),
  playerOptions: () => ({
    handling: options.handling,
    course: { practice: { gravity: options.practiceGravity } },
  }),
  turnOf: (view) => (view.piece ? `${view.turn} ${view.canHold}` : undefined),
  withBoard: (view, board, keepsPiece) => ({
    ...view,
    board,
    gaps: [],
    piece: keepsPiece && view.piece ? { ...view.piece, drop: 0 } : null,
  }),
});
