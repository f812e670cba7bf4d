"""Client for Ouro, the snake AI server.

with ouro.Client() as client:
    client.move(width=10, height=10, snake=[(4, 4), (3, 4)], food=[(7, 4)]).move
"""

from .async_client import AsyncClient
from .client import Client
from .game import Game
from .messages import Cell, Decision, Move, OuroError, Request, Rival, Safety, ShortBody, Verdict

__all__ = [
    "AsyncClient",
    "Cell",
    "Client",
    "Decision",
    "Game",
    "Move",
    "OuroError",
    "Request",
    "Rival",
    "Safety",
    "ShortBody",
    "Verdict",
]
