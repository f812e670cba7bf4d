"""Ouro's matches against other Battlesnakes, and its nodes a second beside Shapeshifter's."""

import argparse
import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

POSITIONS = Path("../shared/battlesnake/positions.jsonl")

# What, the rival, how many of it, ruleset, Ouro's ms a move, games, Must, Aim.
ROWS = [
    ("duels", "shapeshifter", 1, "standard", 2, 400, 67, 90),
    ("duels at half the time", "shapeshifter", 1, "standard", 1, 200, 50, 75),
    ("duels", "hand_weighted", 1, "standard", 1, 400, 67, 80),
    ("duels", "snork", 1, "standard", 10, 60, 67, 90),
    ("four snakes", "shapeshifter", 3, "standard", 2, 200, 35, 50),
    ("royale", "shapeshifter", 3, "royale", 2, 100, 30, 50),
]
FIRST_SEED, SEEDS_PER_ROW = 200_000, 10_000


def ouro(given, *arguments, text=None):
    output = subprocess.check_output([given.ouro, *map(str, arguments)], input=text, text=True)
    return json.loads(output)


def play_row(given, number):
    what, rival, count, ruleset, budget_ms, games, must, aim = ROWS[number]
    if not (url := getattr(given, rival)):
        print(f"skipped {what} against {rival}: {rival.upper()} gives no URL")
        return True
    result = ouro(
        given,
        *("match", "--json", "--games", games, "--seed", FIRST_SEED + number * SEEDS_PER_ROW),
        *("--ruleset", ruleset, "--budget-ms", budget_ms, *("--rival", url) * count),
    )
    low, high = (100 * bound for bound in result["interval"])
    ours, theirs = result["snakes"][:2]
    print(
        f"{what} against {rival}: won {result['won']} of {games}, {result['win_rate']:.1%} "
        f"({low:.1f} to {high:.1f}; Must {must}, Aim {aim}), {result['handed']} set apart; "
        f"{ours['ms_per_move']:.2f} ms a move against {theirs['ms_per_move']:.2f}",
        flush=True,
    )
    return 100 * result["win_rate"] >= must


def duel_positions():
    for line in POSITIONS.read_text().splitlines():
        body = json.loads(line)["body"]
        board, name = body["board"], body["game"]["ruleset"]["name"]
        is_plain = name == "standard" and not board["hazards"]
        if is_plain and len(board["snakes"]) == 2 and board["width"] == 11:
            yield body


def our_effort(given, body, budget_ms):
    you = body["you"]
    (rival,) = (snake for snake in body["board"]["snakes"] if snake["id"] != you["id"])
    request = {"width": 11, "height": 11, "food": body["board"]["food"], "budget_ms": budget_ms}
    request |= {"snake": you["body"], "health": you["health"], "food_spawn": "any_time"}
    request["rivals"] = [{"snake": rival["body"], "health": rival["health"]}]
    reply = ouro(given, "move", text=json.dumps(request))
    return reply["nodes"], reply["elapsed_us"] / 1e6


def their_effort(given, body):
    """Nodes and seconds, from the line that Shapeshifter logs; None if it did not search."""
    request = urllib.request.Request(
        given.shapeshifter.rstrip("/") + "/move",
        json.dumps(body).encode(),
        {"Content-Type": "application/json"},
    )
    with open(given.shapeshifter_log) as log:
        log.seek(0, 2)
        urllib.request.urlopen(request, timeout=60).close()
        text = re.sub(r"\x1b\[[\d;]*m", "", log.read())
    found = re.search(r"nodes_total=(\d+) \S+nodes_per_second=(\d+)", text)
    return found and int(found[2]) > 0 and (int(found[1]), int(found[1]) / int(found[2]))


def compare_speed(given):
    if not (given.shapeshifter and given.shapeshifter_log and POSITIONS.exists()):
        print(f"skipped nodes a second: it needs SHAPESHIFTER, SHAPESHIFTER_LOG and {POSITIONS}")
        return
    pairs = [
        (our_effort(given, body, effort[1] * 1000), effort)
        for body in duel_positions()
        if (effort := their_effort(given, body))
    ]
    ours, theirs = (
        sum(nodes for nodes, _ in side) / sum(seconds for _, seconds in side) / 1e6
        for side in zip(*pairs, strict=True)
    )
    print(
        f"{len(pairs)} duel positions: {ours:.2f}M nodes a second against Shapeshifter's "
        f"{theirs:.2f}M, {ours / theirs:.1f} times (Aim 2)"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ouro")
    for name in ("shapeshifter", "shapeshifter-log", "snork", "hand-weighted"):
        parser.add_argument(f"--{name}")
    parser.add_argument("--speed-only", action="store_true")
    given = parser.parse_args()
    compare_speed(given)
    return not (given.speed_only or all([play_row(given, row) for row in range(len(ROWS))]))


if __name__ == "__main__":
    sys.exit(main())
