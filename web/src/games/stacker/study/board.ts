import type { Stats } from '$generated/types/stacker/Stats';
import type { View } from '$generated/types/stacker/View';
import { StackerStudy } from '$generated/wasm/asobiba_wasm_study';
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
  Match: StackerStudy,
  figures: FIGURES,
  HowToPlay,
  Piece,
  editorHref,
  seat: () => ({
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
} satisfies Subject<View, Stats>;
