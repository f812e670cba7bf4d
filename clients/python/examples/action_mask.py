"""A random policy, with `analyze` as its action mask. Usage: action_mask.py [SIZE [PORT]]"""

import random
import sys

import ouro

MOVES = 1000
# `safe` knows only of the food on the board, so new food can still trap this snake.
RANK = {"doomed": 0, "risky": 1, "safe": 2, "proven": 2}

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
port = int(sys.argv[2]) if len(sys.argv) > 2 else 7878

game = ouro.Game(size, size)
with ouro.Client(port=port) as client:
    while game.outcome == "playing" and game.moves < MOVES:
        verdicts = client.analyze(**game.request()).moves
        ranks = {move: RANK[v["safety"]] if v["legal"] else -1 for move, v in verdicts.items()}
        allowed = [move for move, rank in ranks.items() if rank == max(ranks.values())]
        game.follow(random.choice(allowed)[0].upper())  # your policy goes here

print(f"{game.outcome} at length {game.length} after {game.moves} moves")
