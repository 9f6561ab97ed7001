import type { View } from '$generated/types/stacker/View';
import { defineSeatUi } from '../../features/play/party/seatUi';
import { COLUMNS, ROWS, topOf, waiting } from './draw/grid';
import { paintRows, paintTile } from './draw/tiles';
import { options } from './saved';
import ui from './ui';

export default defineSeatUi<View>(ui, {
  chosenRules: () => options.rules,
  tileSize: [COLUMNS, ROWS],
  waitingRows: waiting,
  tileLayers: [
    {
      key: ({ board }) => `${board}`,
      paint: (context, cell, { board }) =>
        paintRows(context, board, 'plain', [0, ROWS - board.length], cell),
    },
    {
      key: ({ piece }) => `${piece?.cells}`,
      paint(context, cell, { piece }) {
        if (!piece) return;
        for (const [x, y] of piece.cells)
          paintTile(context, piece.at.pose.piece, 'plain', x, topOf(y), cell);
      },
    },
  ],
});
