"""What the plain and asyncio clients share: defaults, and lines in and out."""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from .messages import Decision, OuroError

HOST = "127.0.0.1"
PORT = 7878
TIMEOUT = 15.0  # longer than the longest budget
RETRIES = 5

_LETTERS = {
    "top-left": {(0, -1): "U", (0, 1): "D", (-1, 0): "L", (1, 0): "R", (0, 0): "."},
    "bottom-left": {(0, 1): "U", (0, -1): "D", (-1, 0): "L", (1, 0): "R", (0, 0): "."},
}


def pause_before(retry: int) -> float:
    """Seconds to wait. The first retry is at once, since most losses are of an idle connection."""
    return min(0.05 * (2.0 ** min(retry, 6) - 1), 2.0)


def unreachable(host: str, port: int, cause: object) -> ConnectionError:
    return ConnectionError(f"cannot reach Ouro at {host}:{port}: {cause}")


def _shorten(snake: Any, origin: Any) -> Any:
    """The short form of a chain of cells. Anything else is left for the server to judge."""
    try:
        letters = _LETTERS[origin or "top-left"]
        cells = [(c["x"], c["y"]) for c in snake] if isinstance(snake[0], Mapping) else snake
        steps = "".join([letters[x - px, y - py] for (px, py), (x, y) in pairwise(cells)])
    except (LookupError, TypeError, ValueError):
        return snake
    links = steps.rstrip(".")
    if "." in links or not steps:
        return snake
    return {"head": cells[0], "links": links, "grow": len(steps) - len(links)}


def _shorten_snakes(request: Mapping[str, Any]) -> Mapping[str, Any]:
    origin = next((value for key, value in request.items() if key.lower() == "origin"), None)

    def shortened(player: Any) -> Any:
        if isinstance(player, Mapping) and "snake" in player:
            return {**player, "snake": _shorten(player["snake"], origin)}
        return player

    short = dict(shortened(request))
    if isinstance(short.get("rivals"), list | tuple):
        short["rivals"] = [shortened(rival) for rival in short["rivals"]]
    return short


def _plain(value: Any) -> Any:
    """Lets NumPy values, sets and deques be sent."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_plain).encode
_from_json = json.JSONDecoder().raw_decode


def encode(request: Mapping[str, Any]) -> bytes:
    if "rivals" in request or not isinstance(request.get("snake"), dict):
        request = _shorten_snakes(request)
    return (_to_json(request) + "\n").encode()


def decode(line: bytes) -> dict[str, Any]:
    """The reply on a line. Raises OuroError if it is a refusal."""
    try:
        reply: dict[str, Any] = _from_json(line.decode())[0]
    except ValueError:
        raise ConnectionError(f"not Ouro's line port: it answered {line[:40]!r}") from None
    if "error" in reply:
        raise OuroError(reply["error"]["code"], reply["error"]["message"])
    return reply


def outcome(line: bytes) -> Decision | OuroError:
    try:
        return Decision.from_reply(decode(line))
    except OuroError as error:
        return error
