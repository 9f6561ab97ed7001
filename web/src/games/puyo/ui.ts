import type { Event } from '$generated/types/puyo/Event';
import type { Rules } from '$generated/types/puyo/Rules';
import type { Stats } from '$generated/types/puyo/Stats';
import type { View } from '$generated/types/puyo/View';
import '../../features/play/layouts/mirrored.css';
import { defineGameUi } from '../../features/play/gameUi';
import Board, { BOARD_SIZE } from './Board.svelte';
import { COLUMNS, letterAt } from './draw/grid';
import { HEADLINES } from './figures';
import Next from './Next.svelte';
import RulesEditor from './RulesEditor.svelte';
import { options } from './saved';
import { playSound } from './sounds';
import { actionName, t } from './text';

const WORRYING_ROW = 9;
const LONG_CHAIN = 4;

export default defineGameUi<View, Event, Rules, Stats>({
  game: 'puyo',
  layout: 'mirrored',
  boardSize: BOARD_SIZE,
  Board,
  Next,
  headlines: HEADLINES,
  moodOf(view) {
    if (view.popping) return 'happy';
    return view.tray >= 2 * COLUMNS || letterAt(view.field, 2, WORRYING_ROW) ? 'worried' : 'calm';
  },
  featOf: (event) =>
    event.kind === 'burst' && event.link >= LONG_CHAIN
      ? t('chain', { count: event.link })
      : undefined,
  isAttack: (event) => event.kind === 'burst' && event.sent >= 3,
  playSound,
  music: () => import('./music'),
  bindings: () => options.bindings,
  thumbKeys: [[['left', 'down', 'right']], [['turnLeft', 'turnRight']]],
  gestures: {
    columns: COLUMNS,
    keys: {
      dragLeft: 'left',
      dragRight: 'right',
      tapLeft: 'turnLeft',
      tapRight: 'turnRight',
      dragDown: 'down',
    },
    lowers: 'whileHeld',
    pieceOf: (view) => (view.pair ? view.spawned : undefined),
  },
  vibrationOf(event) {
    if (event.kind === 'burst') return Math.min(15 + 4 * event.link, 45);
    return event.kind === 'garbageLanded' ? 50 : event.kind === 'landed' ? 10 : 0;
  },
  nameOf: actionName,
  RulesEditor,
  describeRules: ({ set, colours }) => t('rulesInShort', { rules: t(set), colours }),
});
