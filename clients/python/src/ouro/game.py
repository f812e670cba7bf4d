"""A game to try a bot on."""

import random
import sys
from typing import Literal

from .messages import Request

_OPPOSITE = str.maketrans("UDLR", "DURL")
_NEVER = -sys.maxsize


class Game:
    """An open board under the protocol's default rules, with one food and a snake of length 1."""

    def __init__(self, width: int, height: int, seed: int | None = None) -> None:
        if min(width, height) < 2:
            raise ValueError(f"each side must be at least 2, not {width}x{height}")
        self.width, self.height = width, height
        self.outcome: Literal["playing", "won", "died"] = "playing"
        self.length = 1
        self.moves = 0
        self._random = random.Random(seed).random
        self._links = ""
        # The move on which the head last entered each cell tells whether the body still covers
        # it. A border round the board is covered for ever.
        self._stride = width + 1
        self._steps = {"U": -self._stride, "D": self._stride, "L": -1, "R": 1}
        self._entered = ([_NEVER] * width + [sys.maxsize]) * height + [sys.maxsize] * self._stride
        self._head = self._free_cell()
        self._entered[self._head] = 0
        self._food = self._free_cell()

    def request(self) -> Request:
        """The position, as `client.move(**game.request())` takes it."""
        return {
            "width": self.width,
            "height": self.height,
            "snake": {"head": divmod(self._head, self._stride)[::-1], "links": self._links},
            "food": [] if self.outcome == "won" else [divmod(self._food, self._stride)[::-1]],
        }

    def follow(self, path: str) -> None:
        """Plays moves, written as in "RRU", until they run out or the game ends."""
        if self.outcome != "playing":
            return
        entered, steps, head, food = self._entered, self._steps, self._head, self._food
        first = now = self.moves
        barred = self._barred()
        for letter in path:
            cell = head + steps[letter]
            if now - entered[cell] < barred:
                self.outcome = "died"
                break
            head = cell
            entered[head] = now = now + 1
            if head == food:
                self.moves, self.length = now, self.length + 1
                if self.length == self.width * self.height:
                    self.outcome = "won"
                    break
                food, barred = self._free_cell(), self._barred()
        self._head, self._food, self.moves = head, food, now
        played = path[: now - first]
        self._links = (played[::-1].translate(_OPPOSITE) + self._links)[: self.length - 1]

    def _barred(self) -> int:
        """How many of the newest cells are fatal: all but the tail, and always the neck."""
        return 2 if self.length == 2 else self.length - 1

    def _free_cell(self) -> int:
        entered, draw = self._entered, self._random
        count, vacated = len(entered), self.moves - self.length
        while entered[cell := int(draw() * count)] > vacated:
            pass
        return cell
