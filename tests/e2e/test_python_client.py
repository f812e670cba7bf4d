"""The Python clients, plain and asyncio, against the real server."""

import asyncio
import contextlib
import enum
import json
import os
import re
import socket
import socketserver
import subprocess
import sys
import threading
from collections import ChainMap, deque

import pytest

from boards import CORNERED, part_of
from harness import ROOT
from ouro import AsyncClient, Client, Game, OuroError, wire
from ouro.polling import Polling

EXAMPLES = list(map(json.loads, (ROOT / "protocol/examples.jsonl").read_text().splitlines()))
BROKEN = {**CORNERED, "snake": [(0, 0), (5, 6)]}
Origin = enum.Enum("Origin", {"UPWARDS": "bottom-left"}, type=str)


class Awaited:
    """An AsyncClient with blocking calls, so that each test serves both clients."""

    def __init__(self, **options):
        self.loop = asyncio.new_event_loop()
        self.client = AsyncClient(**options)

    def __getattr__(self, name):
        return lambda *a, **k: self.loop.run_until_complete(getattr(self.client, name)(*a, **k))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
        self.loop.close()


@pytest.fixture(params=[Client, Awaited], ids=["plain", "asyncio"])
def connect(request):
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(request.param(**options))


@contextlib.contextmanager
def stand_in(serve):
    """A TCP server that calls serve(handler) for each connection. Yields its port."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            with contextlib.suppress(OSError):
                serve(self)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as listener:
        listener.daemon_threads = True
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield listener.server_address[1]
        listener.shutdown()


def test_the_protocols_examples(connect, server):
    client = connect(port=server.port)
    for example in EXAMPLES:
        try:
            reply, expected = client.request(example["request"]), example["expect"]
        except OuroError as error:
            reply, expected = vars(error), example["expect"]["error"]
        assert part_of(reply, expected) == expected, example["name"]


def test_each_call(connect, server):
    client = connect(port=server.port)
    decision = client.move(**CORNERED, path=True)
    assert (decision.move, decision.path[0]) == ("right", "R")
    moves = client.analyze(**CORNERED).moves
    assert [move for move in moves if moves[move]["legal"]] == ["right"]
    assert "version" in client.info()
    client.ping()


def test_a_refusal_is_raised_and_costs_nothing_else(connect, server):
    client = connect(port=server.port)
    with pytest.raises(OuroError, match=r"bad_board: snake\[1\]"):
        client.move(**BROKEN)
    before, refused, after = client.pipeline([CORNERED, BROKEN, CORNERED])
    assert (before.move, refused.code, after.move) == ("right", "bad_board", "right")


def test_a_refusal_prints_as_plain_text():
    error = OuroError("bad_field", "é\x1b[2J\x9b\n is unknown")
    assert str(error) == r"bad_field: é\u001b[2J\u009b\u000a is unknown"


def test_a_pipeline_larger_than_the_sockets_buffers(connect, server):
    ids = [f"{i}{'é' * 100}" for i in range(5000)]
    results = connect(port=server.port).pipeline({**CORNERED, "id": id_} for id_ in ids)
    assert [result.reply["id"] for result in results] == ids


def test_lost_connections_lose_no_reply(connect, server):
    def answer_two_and_a_half(peer):
        with socket.create_connection(("127.0.0.1", server.port)) as real:
            replies = real.makefile("rb")
            for length in (None, None, 20):
                real.sendall(peer.rfile.readline())
                peer.wfile.write(replies.readline()[:length])
        peer.connection.shutdown(socket.SHUT_WR)
        peer.rfile.read()

    with stand_in(answer_two_and_a_half) as port:
        results = connect(port=port, retries=1).pipeline({**CORNERED, "id": i} for i in range(9))
    assert [result.reply["id"] for result in results] == list(range(9))


def test_a_late_reply_is_not_taken_for_the_next(connect):
    def answer_late(peer):
        line = peer.rfile.readline()
        if b"slow" in line:
            line += peer.rfile.readline()
        peer.wfile.write(line)

    with stand_in(answer_late) as port:
        client = connect(port=port, timeout=0.5)
        with pytest.raises(TimeoutError):
            client.request({"id": "slow"})
        assert client.request({"id": "next"}) == {"id": "next"}


def test_no_server_and_the_wrong_server_are_named(connect):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        port = unheard.getsockname()[1]
        with pytest.raises(ConnectionError, match=f"cannot reach Ouro at 127.0.0.1:{port}"):
            connect(port=port, retries=1).ping()
    with (
        stand_in(lambda peer: peer.rfile.readline() and peer.wfile.write(b"HTTP/1.1\n\n")) as port,
        pytest.raises(ConnectionError, match="not Ouro's line port"),
    ):
        connect(port=port).ping()


@pytest.mark.parametrize(
    ("seconds", "polled"), [(0, []), (1e-12, [0, 2, 6, 14, 30]), (60, list(range(40)))]
)
def test_polling_grows_rare_while_it_fails(seconds, polled):
    polling, turns = Polling(seconds), []
    for turn in range(40):
        if polling.begin():
            turns.append(turn)
            polling.end()
    assert turns == polled


def test_a_cancelled_call_leaves_the_others_their_replies(server):
    async def ask():
        async with AsyncClient(port=server.port) as client:
            calls = [asyncio.create_task(client.move(**CORNERED, id=i)) for i in range(3)]
            await asyncio.sleep(0)
            calls.pop(1).cancel()
            return [decision.reply["id"] for decision in await asyncio.gather(*calls)]

    assert asyncio.run(ask()) == [0, 2]


def test_an_async_client_outlives_its_loop(server):
    client = AsyncClient(port=server.port)
    for call in (client.ping, client.ping, client.close):
        asyncio.run(call())


@pytest.mark.parametrize(
    ("snake", "origin", "links", "grow"),
    [
        ([(1, 1), (1, 2), (2, 2), (2, 1)], None, "DRU", 0),
        ([(1, 1), (1, 2), (0, 2)], "bottom-left", "UL", 0),
        ([(1, 1), (1, 2), (0, 2)], Origin.UPWARDS, "UL", 0),
        (deque([(1, 1), (1, 2), (1, 2), (1, 2)]), "top-left", "D", 2),
        ([{"x": 1, "y": 1}, {"x": 0, "y": 1}], None, "L", 0),
    ],
)
def test_snakes_travel_in_the_short_form(snake, origin, links, grow):
    sent = json.loads(wire.encode({"snake": snake, "origin": origin, "rivals": [{"snake": snake}]}))
    assert sent["snake"] == sent["rivals"][0]["snake"]
    assert (sent["snake"]["links"], sent["snake"]["grow"]) == (links, grow)


@pytest.mark.parametrize("snake", [[], [[0, 0], [9, 0]], [[0, 0], [0, 0], [0, 1]], [[0], [1]]])
def test_what_is_no_chain_travels_unchanged(snake):
    for given in (snake, iter(snake)):
        assert json.loads(wire.encode({"snake": given}))["snake"] == snake


def test_any_mapping_travels_as_an_object():
    request = {"snake": {"head": [0, 0], "links": "D"}, "food": [{"x": 5, "y": 5}]}
    layered = ChainMap({"food": [ChainMap({"x": 5}, {"y": 5})]}, request)
    assert json.loads(wire.encode(layered)) == request


def test_the_game_agrees_with_the_server_on_every_move(server):
    """Each move is tried on a copy of the game, at every length that a small board allows."""
    with Client(port=server.port) as client:
        game, played = Game(4, 4, seed=1), ""
        while game.outcome == "playing":
            decision = client.analyze(**game.request())
            for move, verdict in decision.moves.items():
                trial = Game(4, 4, seed=1)
                trial.follow(played + move[0].upper())
                assert (trial.outcome != "died") == verdict["legal"]
            played += decision.move[0].upper()
            game.follow(played[-1])
    assert (game.outcome, game.moves) == ("won", len(played))


@pytest.mark.parametrize("size", [(1, 5), (5, 1)])
def test_the_game_refuses_a_side_under_two(size):
    with pytest.raises(ValueError, match="at least 2"):
        Game(*size, seed=1)


@pytest.mark.parametrize(("script", "least_length"), [("bot.py", 16), ("action_mask.py", 4)])
def test_the_examples(server, script, least_length):
    command = [sys.executable, ROOT / "clients/python/examples" / script, "4", str(server.port)]
    env = {**os.environ, "PYTHONPATH": str(ROOT / "clients/python/src")}
    said = subprocess.check_output(command, env=env, text=True, timeout=60)
    assert int(re.search(r"at length (\d+)", said)[1]) >= least_length
