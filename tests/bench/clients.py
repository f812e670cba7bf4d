"""Times each client against the real server: whole games, and single round trips.

A driver for each client reads jobs, one JSON object a line, and prints a JSON list for each:
    {"size": N, "games": N}       the milliseconds that each game took; a lost game is fatal
    {"request": R, "seconds": S}  [round trip, the server's elapsed_us] in microseconds, repeatedly
"""

import contextlib
import json
import os
import statistics
import subprocess
import sys
from itertools import pairwise

from harness import OURO, ROOT, Server

CLIENTS = ROOT / "clients"

SIZE, ROUNDS, GAMES_A_ROUND, MUST = 20, 10, 3, 1.5
ROUND_TRIP_SIZES, ROUND_TRIP_SECONDS = (10, 30, 100, 256), 0.2
FOR_BROWSERS = "JavaScript, HTTP"


def start(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, text=True, **options))
    stack.callback(process.terminate)
    return process


def start_clients(stack):
    server = stack.enter_context(Server())
    port, url = str(server.port), server.url
    commands = {
        "Python": [sys.executable, CLIENTS / "python/bench/driver.py", port],
        "Python, asyncio": [sys.executable, CLIENTS / "python/bench/driver.py", port, "asyncio"],
        "JavaScript": ["node", CLIENTS / "javascript/bench/driver.js", port],
        "Go": [ROOT / "build/go-driver", port],
        FOR_BROWSERS: ["node", CLIENTS / "javascript/bench/driver.js", url],
    }
    env = {**os.environ, "PYTHONPATH": str(CLIENTS / "python/src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": env}
    return {name: start(stack, command, **pipes) for name, command in commands.items()}


def ask(driver, **job):
    print(json.dumps(job), file=driver.stdin, flush=True)
    return json.loads(driver.stdout.readline() or sys.exit(f"{driver.args} failed"))


def in_process_ms(seed):
    options = [f"--size={SIZE}x{SIZE}", f"--games={GAMES_A_ROUND}", f"--seed={seed}", "--threads=1"]
    return json.loads(subprocess.check_output([OURO, "bench", "--json", *options]))["ms_per_game"]


def mean_and_error(values):
    return statistics.mean(values), statistics.stdev(values) / len(values) ** 0.5


def time_games(drivers):
    """Takes turns, so that a change in the machine's load falls on all alike."""
    for driver in drivers.values():
        ask(driver, size=SIZE, games=1)
    inside, rounds = [], {name: [] for name in drivers}
    for turn in range(ROUNDS):
        inside.append(in_process_ms(seed=1 + turn * GAMES_A_ROUND))
        for name, driver in drivers.items():
            rounds[name].append(statistics.mean(ask(driver, size=SIZE, games=GAMES_A_ROUND)))
    base, base_error = mean_and_error(inside)
    print(f"{SIZE}x{SIZE} with `path`, {ROUNDS * GAMES_A_ROUND} games each after one to warm up")
    print(f"  {'in process':18}{base:7.1f} ± {base_error:.1f} ms")
    met = True
    for name, times in rounds.items():
        mean, error = mean_and_error(times)
        print(f"  {name:18}{mean:7.1f} ± {error:.1f} ms  {mean / base:.2f} times", end="")
        if name == FOR_BROWSERS:
            print("  (the browsers' way in, through Node's fetch; not held to the Must)")
            continue
        met &= mean <= MUST * base
        print(f"  (Must: {MUST} at most, {'met' if mean <= MUST * base else 'MISSED'})")
    return met


def positions(size):
    """A snake folded row by row from the top, with the first column left as its way back."""
    rows = range(size * 9 // 10)
    cells = [[size - x if y % 2 else x, y] for y in rows for x in range(1, size)][::-1]
    letters = {(0, -1): "U", (-1, 0): "L", (1, 0): "R"}
    links = "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(cells))
    snakes = {
        "early": cells[:3],
        "late, short form": {"head": cells[0], "links": links},
        "late, list of cells": cells,
    }
    board = {"width": size, "height": size, "food": [[size // 3, size - 1]]}
    # A quick strategy gives more samples, and the clients' part is the same for any.
    board |= {"strategy": "safe-eat", "path": True}
    return {name: {**board, "snake": snake} for name, snake in snakes.items()}


def time_round_trips(drivers):
    print("\nMedian round trip with safe-eat in µs (and the part outside the server's elapsed_us)")
    print(f"  {'':34}" + "".join(f"{name:>18}" for name in drivers))
    for size in ROUND_TRIP_SIZES:
        for name, request in positions(size).items():
            print(f"  {f'{size}x{size}, {name}':34}", end="")
            for driver in drivers.values():
                samples = ask(driver, request=request, seconds=ROUND_TRIP_SECONDS)
                whole = statistics.median(trip for trip, _ in samples)
                outside = statistics.median(trip - inside for trip, inside in samples)
                print(f"{f'{whole:.0f} ({outside:.0f})':>18}", end="")
            print(flush=True)


def main():
    with contextlib.ExitStack() as stack:
        drivers = start_clients(stack)
        met = time_games(drivers)
        time_round_trips(drivers)
    sys.exit(not met)


if __name__ == "__main__":
    main()
