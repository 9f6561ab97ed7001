import type { View } from '$generated/types/puyo/View';
import { defineSeatUi } from '../../features/play/party/seatUi';
import { COLUMNS, ROWS, topOf } from './draw/grid';
import { paintLonePuyo } from './draw/sprites';
import { paintStacks } from './draw/stacks';
import { chosenRules } from './saved';
import ui from './ui';

/** Where the second puyo of a pair is, from its pivot. */
const OFFSETS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] } as const;

export default defineSeatUi<View>(ui, {
  chosenRules,
  tileSize: [COLUMNS, ROWS],
  waitingRows: ({ tray }) => tray / COLUMNS,
  tileLayers: [
    {
      key: ({ field, popping }) => `${field} ${popping?.link}`,
      paint(context, cell, view) {
        // At the end of time, all that falls has landed.
        const style = { time: Infinity, expressionAt: () => 'open' as const, isStill: true };
        paintStacks(context, cell, view, {
          ...style,
          isFrozen: true,
          showsLinks: view.rules.set === 'classic',
        });
      },
    },
    {
      key: ({ pair }) => (pair ? `${pair.colours} ${Object.values(pair.pose)}` : ''),
      paint(context, cell, { pair }) {
        if (!pair) return;
        const { colours, pose } = pair;
        [[0, 0] as const, OFFSETS[pose.rotation]].forEach(([right, up], index) => {
          const [x, y] = [pose.column + right, topOf(pose.row + up)];
          paintLonePuyo(context, colours.charAt(index), x * cell, y * cell, cell);
        });
      },
    },
  ],
});
