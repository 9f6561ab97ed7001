"""A Sevens bot that opens the rows in which it has most to get rid of.

Each line in is a view with its legal moves, and each line out names one of those moves.
"""

import json
import sys

RANKS = "A23456789TJQK"


def score(view, move):
    if move == "pass":
        return -2
    if move.startswith("joker:"):
        return -1
    suit, rank = move[0], RANKS.index(move[1])
    # Each card of ours that lies further from the 7 comes a step nearer to being playable.
    own = [RANKS.index(card[1]) for card in view["hand"] if card[0] == suit]
    return sum(other > rank if rank > 6 else other < rank for other in own)


for line in sys.stdin:
    view = json.loads(line)
    best = max(view["legal"], key=lambda move: score(view, move))
    print(json.dumps({"move": best}), flush=True)
