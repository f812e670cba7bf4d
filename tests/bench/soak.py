"""Sends good and bad traffic for the given seconds, and checks that the server's memory is flat."""

import contextlib
import os
import random
import socket
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from boards import CORNERED, DUEL, LARGEST_REQUEST, PING, turn
from harness import Connection, Server, encode, encode_post

PERIODS, CLIENTS, PAUSE_SECONDS = 10, 4, 0.02
# Workers go on touching new pages of their fixed scratch memory for a while.
WARM_PERIODS, ALLOWED_GROWTH = 3, 1.05


def pipeline(server, dice):
    with server.connect() as connection:
        connection.send(*[{**CORNERED, "strategy": "safe-eat"}, b"{\n", PING] * dice.randint(1, 99))
        assert all(reply["move"] == "right" for reply in connection.rest()[::3])


def board(server, dice):
    side = dice.choice([10, 11, 30, 100, 256])
    request = {**CORNERED, "width": side, "height": side, "op": "analyze", "budget_ms": 2}
    reply = server.ask(request) if dice.random() < 0.5 else server.post("/v1/move", request)[1]
    assert reply.get("move") == "right" or reply["error"]["code"] == "overloaded"


def game_that_never_ends(server, dice):
    body = {**turn(ours=[(2, 2), (2, 3)]), "game": {"id": str(dice.random()), "timeout": 8}}
    assert server.post("/move", body)[0] == 200


def vanish(server, dice):
    body = {**DUEL, "budget_ms": 2}
    port, request = dice.choice(
        [(server.port, encode(body)), (server.http_port, encode_post(body))]
    )
    with Connection(port) as connection:
        connection.send((request * 2)[: dice.randint(0, 2 * len(request))])


def long_line(server, dice):
    size = dice.randint(0, LARGEST_REQUEST * 5 // 4) if dice.random() < 0.1 else 100000
    line = encode({**CORNERED, "food": [[5, 5]] * dice.randint(0, 5000), "budget_ms": 1})
    assert server.ask(line.rjust(size)).keys() & {"move", "error"}


def crowd(server, _):
    with contextlib.ExitStack() as stack:
        for port in [server.port, server.http_port] * 10:
            stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        assert server.http("GET", "/metrics").status == 200


def visit(server, seed, deadline):
    dice = random.Random(seed)
    while time.monotonic() < deadline:
        dice.choice([pipeline, board, game_that_never_ends, vanish, long_line, crowd])(server, dice)
        time.sleep(PAUSE_SECONDS)


def main(seconds):
    with Server("--threads", 2) as server, ThreadPoolExecutor(CLIENTS) as threads:
        deadline = time.monotonic() + seconds
        visits = [threads.submit(visit, server, seed, deadline) for seed in range(CLIENTS)]
        medians = []
        for period in range(1, PERIODS + 1):
            samples = [time.sleep(seconds / PERIODS / 20) or server.resident_kib for _ in range(20)]
            medians.append(statistics.median(samples) / 1024)
            print(
                f"  {period * seconds / PERIODS:5.0f} s: {medians[-1]:6.1f} MiB, "
                f"{len(os.listdir(f'/proc/{server.process.pid}/fd'))} open files",
                flush=True,
            )
        for each in visits:
            each.result()
        requests = sum(
            server.metric(f'requests_total{{via="{via}"}}')
            for via in ("line", "http", "battlesnake")
        )
        connections = sum(
            server.metric(f'connections_total{{port="{port}"}}') for port in ("line", "http")
        )
    flat = max(medians[WARM_PERIODS:]) <= ALLOWED_GROWTH * medians[WARM_PERIODS - 1]
    print(f"  {requests:.0f} requests on {connections:.0f} connections", end="")
    print(f"  (Must: flat once warm, within 5%: {'met' if flat else 'MISSED'})")
    return flat


if __name__ == "__main__":
    sys.exit(not main(float(sys.argv[1])))
