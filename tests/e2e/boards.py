"""Requests that several tests share, and ways to compare their replies."""

PING = {"op": "ping"}
# Only `right` is legal.
CORNERED = {"width": 10, "height": 10, "snake": [[0, 0], [0, 1], [0, 2]], "food": [[5, 5]]}
DUEL = {
    **CORNERED,
    "snake": [[2, 2], [2, 3], [2, 4]],
    "rivals": [{"snake": [[7, 7], [7, 6], [7, 5]]}],
}
# An arena search uses all its time, unless the server hurries it.
LONG_SEARCH = {**DUEL, "budget_ms": 10000}
LARGEST_REQUEST = 4 << 20


def points(cells):
    return [{"x": x, "y": y} for x, y in cells]


def turn(
    ours=((0, 0), (0, 1), (0, 2)), theirs=((7, 7), (7, 6), (7, 5)), timeout=20, number=3, **us
):
    """A Battlesnake's /move body. By default only `right` is legal."""
    you = {"id": "us", "health": 90, "body": points(ours), **us}
    rival = {"id": "them", "health": 90, "body": points(theirs)}
    board = {"width": 11, "height": 11, "food": points([(5, 5)]), "snakes": [you, rival]}
    return {"game": {"id": "game", "timeout": timeout}, "turn": number, "board": board, "you": you}


def timeless(reply):
    return {key: value for key, value in reply.items() if key != "elapsed_us"}


def part_of(reply, expected):
    if not isinstance(expected, dict):
        return reply
    return {key: part_of(reply[key], expected[key]) for key in expected if key in reply}
