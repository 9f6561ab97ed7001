"""A Puyo bot that keeps its field low, and puts each puyo next to its own colour.

Each line in is a position with its legal moves, and each line out is one of those moves.
"""

import json
import sys


def read_columns(field):
    """Turns the rows, which come top first, into six lists from the floor up."""
    return [[row[x] for row in reversed(field) if row[x] != "."] for x in range(6)]


def landing_order(pair, move):
    """Returns each puyo's column and colour, the lower puyo first."""
    pivot, other = pair
    x = move["column"]
    other_x = x + {"left": -1, "right": 1}.get(move["rotation"], 0)
    puyos = [(x, pivot), (other_x, other)]
    return puyos[::-1] if move["rotation"] == "down" else puyos


def score(request, move):
    columns = read_columns(request["field"])
    total = 0
    for x, colour in landing_order(request["pairs"][0], move):
        y = len(columns[x])
        columns[x].append(colour)
        for near_x, near_y in (x - 1, y), (x + 1, y), (x, y - 1):
            if 0 <= near_x < 6 and 0 <= near_y < len(columns[near_x]):
                total += 3 * (columns[near_x][near_y] == colour)
        # A full third column loses the round.
        total -= y * (2 if x == 2 and y > 7 else 1)
    return total


for line in sys.stdin:
    request = json.loads(line)
    best = max(request["legal"], key=lambda move: score(request, move))
    print(json.dumps(best), flush=True)
