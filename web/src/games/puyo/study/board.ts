import type { Stats } from '$generated/types/puyo/Stats';
import type { View } from '$generated/types/puyo/View';
import { PuyoStudy } from '$generated/wasm/asobiba_wasm_study';
import { FIGURES } from '../figures';
import HowToPlay from '../HowToPlay.svelte';
import ui from '../ui';
import { options } from '../saved';
import type { Subject } from '../../../features/study/adapter';
import { editorHref, grid } from './grid';
import Piece from './Piece.svelte';

export default {
  ...grid,
  ui,
  Match: PuyoStudy,
  figures: FIGURES,
  HowToPlay,
  Piece,
  editorHref,
  seat: (isAlone) => (isAlone && !options.practiceGravity ? { gravity: 0 } : {}),
  turnOf: (view) => (view.pair ? String(view.spawned) : undefined),
  withBoard: (view, field, keepsPiece) => ({
    ...view,
    field,
    pair: keepsPiece ? view.pair : null,
    floating: [],
    falls: [],
    popping: null,
  }),
} satisfies Subject<View, Stats>;
