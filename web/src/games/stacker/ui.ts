import type { Event } from '$generated/types/stacker/Event';
import type { Rules } from '$generated/types/stacker/Rules';
import type { Stats } from '$generated/types/stacker/Stats';
import type { View } from '$generated/types/stacker/View';
import { defineGameUi } from '../../features/play/gameUi';
import '../../features/play/layouts/flanked.css';
import Board, { BOARD_SIZE } from './Board.svelte';
import { COLUMNS, isInDanger } from './draw/grid';
import { clockOf, HEADLINES } from './figures';
import Figures from './Figures.svelte';
import Hold from './Hold.svelte';
import Next from './Next.svelte';
import RulesEditor, { describeRules } from './RulesEditor.svelte';
import { options } from './saved';
import { playSound } from './sounds';
import { actionName, t } from './text';

export default defineGameUi<View, Event, Rules, Stats>({
  game: 'stacker',
  layout: 'flanked',
  boardSize: BOARD_SIZE,
  Board,
  Next,
  Hold,
  Figures,
  clockOf,
  headlines: HEADLINES,
  moodOf(view) {
    if (isInDanger(view)) return 'worried';
    return view.streak.clears > 0 ? 'happy' : 'calm';
  },
  featOf(event) {
    if (event.kind !== 'locked') return undefined;
    const { perfect, spin, lines } = event.clear;
    if (perfect) return t('perfect');
    return spin === 'full' && (lines === 2 || lines === 3)
      ? `${t('spin.full')} ${t(`clear.${lines}`)}`
      : undefined;
  },
  isAttack: (event) => event.kind === 'locked' && event.sent > 0,
  playSound,
  music: () => import('./music'),
  bindings: () => options.bindings,
  thumbKeys: [
    [
      ['hold', 'softDrop'],
      ['left', 'right'],
    ],
    [
      ['turnHalf', 'hardDrop'],
      ['turnLeft', 'turnRight'],
    ],
  ],
  gestures: {
    columns: COLUMNS,
    keys: {
      dragLeft: 'left',
      dragRight: 'right',
      tapLeft: 'turnLeft',
      tapRight: 'turnRight',
      dragDown: 'softDrop',
      flickDown: 'hardDrop',
      swipeUp: 'hold',
    },
    lowers: 'byRow',
    pieceOf: (view) => (view.piece ? view.turn : undefined),
  },
  vibrationOf(event) {
    if (event.kind === 'locked') return 10 + 8 * event.clear.lines;
    return event.kind === 'raised' ? 50 : 0;
  },
  idleKeys: (view) => (view.rules.halfTurns ? [] : ['turnHalf']),
  nameOf: actionName,
  RulesEditor,
  describeRules,
  seat: () => ({ handling: options.handling }),
  notation: () => t('fumen'),
});
