"""A stacker bot that drops pieces low, flat and without holes, by the Tetris Bot Protocol."""

import json, sys

# A piece's cells around its centre, in the orientation "north".
SHAPES = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)], "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)], "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)], "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}


def read(rows):
    """A board is a list of rows from the floor up, each the set of its filled columns."""
    return [{x for x, cell in enumerate(row) if cell} for row in rows]


def heights(board):
    return [max((y + 1 for y, row in enumerate(board) if x in row), default=0) for x in range(10)]


def drops(board, piece):
    """Yields each move, and the board after it."""
    cells, tops = SHAPES[piece], heights(board)
    for orientation in "north", "east", "south", "west":
        for x in range(-min(dx for dx, _ in cells), 10 - max(dx for dx, _ in cells)):
            y = max(tops[x + dx] - dy for dx, dy in cells)
            rows = [row | {x + dx for dx, dy in cells if y + dy == at} for at, row in enumerate(board)]
            location = {"type": piece, "orientation": orientation, "x": x, "y": y}
            after = [row for row in rows if len(row) < 10] + [set()] * 4
            yield {"location": location, "spin": "none"}, after[:40]
        cells = [(dy, -dx) for dx, dy in cells]


def cost(board):
    tops = heights(board)
    holes = sum(tops) - sum(map(len, board))
    return 2 * sum(tops) + 6 * holes + sum(abs(a - b) for a, b in zip(tops, tops[1:]))


info = {"type": "info", "name": "Example", "version": "1", "author": "", "features": ["garbage"]}
print(json.dumps(info), flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "rules":
        print(json.dumps({"type": "ready"}), flush=True)
    elif message["type"] == "start":
        board, queue = read(message["board"]), message["queue"]
    elif message["type"] == "garbage":
        board = (read(message["rows"])[::-1] + board)[:40]
    elif message["type"] == "suggest":
        moves = [move for move, _ in sorted(drops(board, queue[0]), key=lambda drop: cost(drop[1]))]
        print(json.dumps({"type": "suggestion", "moves": moves}), flush=True)
    elif message["type"] == "play":
        board = next(after for move, after in drops(board, queue.pop(0)) if move == message["move"])
    elif message["type"] == "new_piece":
        queue.append(message["piece"])
    elif message["type"] == "quit":
        break
