import type { Situation } from '$generated/types/puyo/Situation';
import type { Stats } from '$generated/types/puyo/Stats';
import type { View } from '$generated/types/puyo/View';
import { PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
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
  startRound: (setup, level) => PuyoMatch.fromSetup(setup, level),
  figures: FIGURES,
  HowToPlay,
  Piece,
  playsInOrder: true,
  RetryDetails,
  moveName,
  stepName,
  playerOptions: (isAlone) => (isAlone && !options.practiceGravity ? { gravity: 0 } : {}),
  turnOf: (view) => (view.pair ? String(view.spawned) : undefined),
  withBoard: (view, field, keepsPiece) => ({
    ...view,
    field,
    pair: keepsPiece ? view.pair : null,
    floating: [],
    falls: [],
    popping: null,
  }),
});
