"""What the plain and asyncio clients share: defaults, and lines in and out."""

import json
from collections.abc import Mapping
from typing import Any

from .messages import Decision, OuroError

HOST = "127.0.0.1"
PORT = 7878
TIMEOUT = 15.0  # longer than the longest budget
RETRIES = 5


def pause_before(retry: int) -> float:
    """Seconds to wait. The first retry is at once, since most losses are of an idle connection."""
    return min(0.05 * (2.0 ** min(retry, 6) - 1), 2.0)


def unreachable(host: str, port: int, cause: object) -> ConnectionError:
    return ConnectionError(f"cannot reach Ouro at {host}:{port}: {cause}")


def _steps(cells: list[Any], to_lower_y: str, to_higher_y: str) -> str:
    """A letter for each step, "." for none and "?" for a gap. Twice as fast as a lookup table."""
    last_x, last_y = cells[0]
    steps = []
    for x, y in cells[1:]:
        if y == last_y:
            across = x - last_x
            step = "R" if across == 1 else "L" if across == -1 else "?" if across else "."
        elif x == last_x:
            step = to_higher_y if y == last_y + 1 else to_lower_y if y == last_y - 1 else "?"
        else:
            step = "?"
        steps.append(step)
        last_x, last_y = x, y
    return "".join(steps)


def _shorten(snake: Any, bottom_left: bool) -> Any:
    """The short form of a chain of cells. Anything else is left for the server to judge."""
    try:
        cells = snake = _plain(snake)
        if isinstance(cells[0], Mapping):
            cells = [(cell["x"], cell["y"]) for cell in cells]
        steps = _steps(cells, *("DU" if bottom_left else "UD"))
    except (LookupError, TypeError, ValueError):
        return snake
    links = steps.rstrip(".")
    if "." in links or "?" in links or not steps:
        return snake
    return {"head": cells[0], "links": links, "grow": len(steps) - len(links)}


def _shorten_snakes(request: Mapping[str, Any]) -> Mapping[str, Any]:
    origin = next((value for key, value in request.items() if key.lower() == "origin"), None)
    bottom_left = isinstance(origin, str) and origin.lower() == "bottom-left"

    def shortened(player: Any) -> Any:
        if isinstance(player, Mapping) and not isinstance(player.get("snake", ""), Mapping | str):
            return {**player, "snake": _shorten(player["snake"], bottom_left)}
        return player

    short = dict(shortened(request))
    if isinstance(short.get("rivals"), list | tuple):
        short["rivals"] = [shortened(rival) for rival in short["rivals"]]
    return short


def _plain(value: Any) -> Any:
    """Lets NumPy values, sets, deques and mappings other than dict be sent."""
    if isinstance(value, Mapping):
        return dict(value)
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
