"""Plays a whole game, asking once for each food. Usage: bot.py [SIZE [PORT]]"""

import sys

import ouro

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
port = int(sys.argv[2]) if len(sys.argv) > 2 else 7878

game = ouro.Game(size, size)
with ouro.Client(port=port) as client:
    while game.outcome == "playing":
        request = game.request()
        request["path"] = True
        game.follow(client.move(**request).path)

print(f"{game.outcome} at length {game.length} after {game.moves} moves")
sys.exit(game.outcome != "won")
