"""POST /v1/step, the referee behind the page."""

import json
import subprocess

import pytest

from boards import timeless

EMPTY = {"width": 6, "height": 6, "snake": [], "food": []}
BOARD = {"width": 6, "height": 6, "snake": [[1, 0], [0, 0]], "food": [[2, 0]]}
DICE = "0123456789abcdef"


def step(server, **body):
    status, reply = server.post("/v1/step", body)
    assert status == 200, reply
    return reply


def play(server, request, turns, **more):
    """Returns the last reply of a game, and the number of its moves."""
    reply, moves = step(server, request=request, seed=3, **more), 0
    while reply["outcome"] == "playing":
        position = {key: reply.get(key) for key in ("snake", "heading", "food")}
        memory = {key: reply[key] for key in ("dice", "watch")}
        reply = step(server, request=request | position, turns=turns, **memory, **more)
        moves += reply["turns"]
    return reply, moves


@pytest.mark.parametrize("turns", [3, 100000])
@pytest.mark.parametrize(
    ("rules", "flags", "outcome", "tally"),
    [
        ({}, "", "won", "wins"),
        ({"wrap": True, "growth": 3}, "--wrap --growth 3", "won", "wins"),
        ({"strategy": "greedy"}, "--strategy greedy", "died", "deaths"),
        ({"strategy": "shadow"}, "--strategy shadow", "looped", "loops"),
    ],
)
def test_any_batching_gives_the_game_of_bench(server, ouro, turns, rules, flags, outcome, tally):
    options = f"--size 6 --seed 3 --games 1 --foods 2 --every-move --budget-ms 10000 {flags}"
    bench = json.loads(subprocess.check_output([ouro, "bench", "--json", *options.split()]))
    reply, moves = play(server, EMPTY | rules, turns, foods=2)
    assert (reply["outcome"], bench[tally]) == (outcome, 1)
    assert (moves, len(reply["snake"]["links"]) + 1) == (bench["moves"], bench["length"])


def test_a_given_move_is_played_and_the_decision_is_the_line_protocols(server):
    request = BOARD | {"op": "analyze", "path": True}
    reply = step(server, request=request, dice=DICE, move="right")
    assert reply["snake"] == {"head": [2, 0], "links": "LL"}
    assert len(reply["food"]) == 1 and reply["food"] != BOARD["food"]
    direct = server.ask(request | {"snake": reply["snake"], "food": reply["food"]})
    assert timeless(reply["decision"]) == timeless(direct)


@pytest.mark.parametrize("move", ["up", "left"])
def test_a_fatal_move_ends_the_game(server, move):
    reply = step(server, request=BOARD, dice=DICE, move=move, turns=5)
    assert (reply["outcome"], reply["turns"], "decision" in reply) == ("died", 1, False)


def test_with_no_time_one_move_is_still_played(server):
    assert step(server, request=BOARD | {"budget_ms": 0}, dice=DICE, turns=100)["turns"] == 1


def test_a_game_starts_on_a_free_cell(server):
    walls = [[x, y] for x in range(6) for y in range(6) if (x, y) != (2, 3)]
    reply = step(server, request=EMPTY | {"walls": walls}, seed=1)
    assert (reply["snake"]["head"], reply["outcome"]) == ([2, 3], "won")


def test_a_strategy_that_cannot_play_says_why(server):
    request = EMPTY | {"width": 5, "height": 5, "strategy": "cycle"}
    reply = step(server, request=request, seed=1, turns=9)
    assert (reply["turns"], reply["decision"]["error"]["code"]) == (0, "bad_strategy")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"request": BOARD}, "either seed"),
        ({"request": EMPTY, "seed": 1, "dice": DICE}, "either seed"),
        ({"seed": 1}, "request is missing"),
        ({"request": BOARD, "seed": 1}, "to start a game"),
        ({"request": EMPTY, "dice": DICE}, "snake"),
        ({"request": BOARD, "dice": "12"}, "as the last reply gave it"),
        ({"request": BOARD, "dice": DICE, "turns": 100001}, "100000"),
        ({"request": BOARD, "dice": DICE, "turn": 1}, "turn"),
        ({"request": BOARD | {"health": 9}, "dice": DICE}, "solo board"),
        ({"request": {"op": "ping"}, "dice": DICE}, "solo board"),
        ({"request": EMPTY | {"walls": [[6, 6]]}, "seed": 1}, "walls[0]"),
        (
            {
                "request": EMPTY | {"walls": [[x, y] for x in range(6) for y in range(6)]},
                "seed": 1,
            },
            "wall",
        ),
    ],
)
def test_a_bad_step_names_its_cause(server, body, cause):
    status, reply = server.post("/v1/step", body)
    assert status == 400
    assert cause in reply["error"]["message"]
