"""Requests and replies. Fields mean what protocol/README.md says."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

Move = Literal["up", "down", "left", "right"]
Safety = Literal["proven", "safe", "risky", "doomed"]
Cell = Sequence[int] | Mapping[str, int]
"""(x, y) or {"x": x, "y": y}."""


class ShortBody(TypedDict, total=False):
    """A snake as its head and the step, U, D, L or R, from each segment to the one behind it."""

    head: Cell
    links: str
    grow: int


class Rival(TypedDict, total=False):
    snake: Sequence[Cell] | ShortBody
    health: int


class _Board(TypedDict):
    width: int
    height: int
    snake: Sequence[Cell] | ShortBody
    food: Iterable[Cell]


class Request(_Board, total=False):
    id: str | int | float
    heading: Move | None
    growth: int
    food_spawn: Literal["after_meal", "any_time"]
    walls: Iterable[Cell]
    origin: Literal["top-left", "bottom-left"]
    tail_entry: bool
    wrap: bool
    rivals: Sequence[Rival]
    health: int
    hazards: Iterable[Cell]
    hazard_damage: int
    ruleset: str
    strategy: str
    options: Mapping[str, Any]
    budget_ms: float
    path: bool


class Verdict(TypedDict, total=False):
    """What `analyze` says of one of the four moves."""

    legal: bool
    safety: Safety
    room: int
    food_distance: int | None
    tail_distance: int | None


@dataclass(slots=True)
class Decision:
    move: Move | None
    """None only when the board is full."""
    safety: Safety
    reason: str
    strategy: str
    cut: bool
    """The budget ended the search early."""
    path: str
    """With `path=True`: the planned moves, such as "RRU"."""
    moves: dict[Move, Verdict]
    """From `analyze`: the verdict on each move."""
    reply: dict[str, Any]
    """Every field, as it was received."""

    @classmethod
    def from_reply(cls, reply: dict[str, Any]) -> "Decision":
        return cls(
            reply["move"],
            reply["safety"],
            reply["reason"],
            reply["strategy"],
            reply.get("cut", False),
            reply.get("path", ""),
            reply.get("moves", {}),
            reply,
        )


# A message quotes the request, whose control characters would act on a terminal.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x20), *range(0x7F, 0xA0))}


class OuroError(Exception):
    """The server refused a request. The connection is still good."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}".translate(_ESCAPES)
