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
  tileKey: ({ board, piece }) => `${board} ${piece?.cells}`,
  paintTile(context, cell, { board, piece }) {
    paintRows(context, board, 'plain', [0, ROWS - board.length], cell);
    if (!piece) return;
    for (const [x, y] of piece.cells)
      paintTile(context, piece.at.pose.piece, 'plain', x, topOf(y), cell);
  },
});
