"""Many clients, faulty clients, and input past each limit."""

import contextlib
import json
import re
import resource
import select
import signal
import socket
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from boards import CORNERED, DUEL, LARGEST_REQUEST, LONG_SEARCH, PING
from harness import OURO, PATIENCE, Connection, encode, encode_post, wait_until

# Sanitizers pad and keep what is freed, so under them the size of the process says nothing.
MEASURABLE = sys.platform == "linux" and not re.search(rb"__[at]san_init", Path(OURO).read_bytes())
MIB = 1 << 20
# Reading this takes far longer than its budget.
FEAST = [[x, y] for x in range(5, 75) for y in range(100)]
HEAVY = encode({**CORNERED, "width": 256, "height": 256, "food": FEAST, "budget_ms": 0.1})
CHUNKED = b"POST /v1/move HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n"


def hits(server, limit):
    return server.metric(f'limit_hits_total{{limit="{limit}"}}')


def reset(connection):
    connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


@contextlib.contextmanager
def growing_less_than(server, kib):
    before = MEASURABLE and server.resident_kib
    yield
    assert not MEASURABLE or server.resident_kib - before < kib


@pytest.fixture
def connect():
    """Opens a connection to a port, until the test ends."""
    with contextlib.ExitStack() as stack:
        yield lambda port: stack.enter_context(Connection(port))


def test_ten_thousand_connections_with_a_thousand_busy(serve, connect):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if 0 < most < 14000:
        pytest.skip(f"only {most} files may be open")
    resource.setrlimit(resource.RLIMIT_NOFILE, (14000, most))
    server = serve("--budget-ms", 10000)
    request = {**CORNERED, "strategy": "safe-eat"}
    server.ask(request)
    with growing_less_than(server, 4 * 10000):
        connections = []
        for _ in range(100):
            connections += [connect(server.port) for _ in range(100)]
            connections[-1].ask(PING)
        server.await_metric('connections{port="line"}', 10000)
        busy = connections[::10]
        for connection in busy:
            connection.send(*({"id": i, **request} for i in range(10)))
        for connection in busy:
            replies = [(reply["id"], reply.get("move", reply)) for reply in connection.rest()]
            assert replies == [(i, "right") for i in range(10)]


def test_a_long_search_holds_up_no_quick_request(serve, connect):
    server = serve("--threads", 1, "--budget-ms", 10000)
    waiting = connect(server.port)
    waiting.send(LONG_SEARCH)
    server.await_metric('jobs{lane="deep"}', 1)
    for side in 10, 200:
        request = {**CORNERED, "width": side, "height": side, "strategy": "safe-eat"}
        for reply in server.ask(request), server.post("/v1/move", request)[1]:
            assert reply["move"] == "right" and "cut" not in reply
    assert server.metric('jobs{lane="deep"}') == 1
    # A short search does need the worker, so the long one gives way, and answers first.
    assert server.ask({**DUEL, "budget_ms": 20})["move"]
    assert waiting.reply()["elapsed_us"] < 9_000_000


def test_a_request_that_waits_unread_is_ranked_by_its_own_budget(serve, connect):
    server = serve("--threads", 1, "--budget-ms", 10000)
    bulky = {"food": [[5, 5]] * 15000}
    connect(server.port).send({**LONG_SEARCH, **bulky})
    server.await_metric('jobs{lane="bulk"}', 1)
    assert server.ask({**CORNERED, **bulky, "budget_ms": 20})["elapsed_us"] < 2_000_000


def test_far_too_much_work_gets_legal_moves_or_refusals(serve, connect):
    server = serve("--threads", 1)
    connections = [connect(server.port) for _ in range(100)]
    for connection in connections:
        connection.send(HEAVY * 2)
    replies = [reply for connection in connections for reply in connection.rest()]
    outcomes = [reply.get("move") or reply["error"]["code"] for reply in replies]
    assert len(outcomes) == 200 and set(outcomes) == {"right", "overloaded"}
    assert hits(server, "queue") == outcomes.count("overloaded")
    assert server.ask(CORNERED)["move"] == "right"


def test_far_too_much_work_over_http_gets_legal_moves_or_503(serve, connect):
    server = serve("--threads", 1)
    connections = [connect(server.http_port) for _ in range(100)]
    for connection in connections:
        connection.send(encode_post(HEAVY) * 2)
        connection.socket.shutdown(socket.SHUT_WR)
    text = b"".join(connection.lines.read() for connection in connections)
    moves, refusals = text.count(b'"move":"right"'), text.count(b"HTTP/1.1 503")
    assert moves + refusals == 200 and hits(server, "queue") == refusals > 0


def test_a_client_that_never_reads_is_held_back_and_loses_nothing(serve, connect):
    server = serve()
    hoarder = connect(server.port)
    line = encode({**PING, "id": "x" * 1000})
    hoarder.socket.settimeout(0.3)
    sent = 0

    def is_held_back():
        nonlocal sent
        with contextlib.suppress(TimeoutError):
            while True:
                sent += hoarder.socket.send((line * 64)[sent % len(line) :])
                assert sent < 256 * MIB
        return hits(server, "unread_replies")

    with growing_less_than(server, 4096):
        wait_until(is_held_back, "the limit to be counted")
    assert server.ask(PING)["pong"]
    hoarder.socket.settimeout(PATIENCE)
    assert len(hoarder.rest()) == -(-sent // len(line))


@pytest.mark.parametrize("leave", [reset, Connection.close], ids=["reset", "close"])
@pytest.mark.parametrize("port", ["line", "http"])
def test_clients_that_vanish_leave_nothing_behind(serve, port, leave):
    server = serve("--threads", 2)
    frame, number = (encode, server.port) if port == "line" else (encode_post, server.http_port)
    search = frame({**DUEL, "budget_ms": 20})
    # While the server is stopped, a request and its reset come to stand side by side.
    server.process.send_signal(signal.SIGSTOP)
    for moment in "before it reads", "as it works":
        for sent in [b"", search[:-20], search, search * 5, frame(PING) * 200] * 4:
            connection = Connection(number)
            connection.send(sent)
            if moment == "as it works":
                server.ask(PING)
            leave(connection)
        server.process.send_signal(signal.SIGCONT)
    server.await_metric(f'connections{{port="{port}"}}', port == "http")
    server.await_metric(f'buffered_bytes{{port="{port}"}}', 0)
    assert server.ask(CORNERED)["move"] == "right"


def test_http_answers_a_trickle_and_a_half_close(server, connect):
    slow = connect(server.http_port)
    for byte in encode_post(PING):
        slow.send(bytes([byte]))
        assert server.post("/v1/move", PING)[0] == 200
    server.process.send_signal(signal.SIGSTOP)
    slow.send(
        encode_post({**DUEL, "budget_ms": 10}),
        encode_post(PING),
        encode_post({**DUEL, "budget_ms": 1}),
    )
    slow.socket.shutdown(socket.SHUT_WR)
    server.process.send_signal(signal.SIGCONT)
    assert slow.lines.read().count(b"200 OK") == 4


def test_http_clients_that_half_close_during_a_search_get_their_moves(server, connect):
    connections = [connect(server.http_port) for _ in range(2)]
    for connection in connections:
        connection.send(encode_post({**DUEL, "budget_ms": 50}))
        connection.socket.shutdown(socket.SHUT_WR)
    assert all(b'"move"' in connection.lines.read() for connection in connections)


def test_an_http_client_that_never_reads_is_held_back(serve, connect):
    server = serve()
    server.http("GET", "/play")
    hoarder = connect(server.http_port)
    hoarder.socket.settimeout(0.3)
    with growing_less_than(server, 4096), pytest.raises(TimeoutError):
        for _ in range(10000):
            hoarder.send(b"GET /play HTTP/1.1\r\nHost: here\r\n\r\n" * 1000)
    assert server.post("/v1/move", PING)[0] == 200
    reset(hoarder)


def test_the_size_of_a_request_is_limited_to_the_byte(serve, connect):
    server = serve()
    largest = b'{"id":1,"op":"ping"}'.ljust(LARGEST_REQUEST)
    connection = connect(server.port)
    assert connection.ask(largest + b"\r\n")["pong"]
    assert server.post("/v1/move", largest)[0] == 200
    # The refusal comes before the line ends, and the rest takes no memory.
    refusal = connection.ask(largest + b" ")
    assert (refusal["id"], refusal["error"]["code"]) == (1, "too_large")
    with growing_less_than(server, 4096):
        connection.send(b"x" * 40 * MIB + b"\n")
        assert connection.ask(PING)["pong"]
    assert server.post("/v1/move", largest + b" ")[0] == 413
    chunks = connect(server.http_port)
    chunks.send(CHUNKED, b"%x\r\n%s\r\n" % (MIB, b" " * MIB) * 5)
    assert b" 413 " in chunks.lines.readline()
    assert hits(server, "request_bytes") == 3


def test_the_largest_board_fits_in_its_longest_spelling_and_denser_text_is_refused(serve):
    server = serve("--budget-ms", 1)
    cells = [{"x": 255 - x if y % 2 else x, "y": y} for y in range(256) for x in range(256)]
    full = json.dumps({"width": 256, "height": 256, "snake": cells, "food": []}, indent=2)
    assert server.post("/v1/move", full.encode())[1]["reason"] == "won"
    dense = b'{"food":[' + b"0," * 2000000 + b"0]}\n"
    with growing_less_than(server, 80 * 1024):
        assert server.ask(dense)["error"]["code"] == "too_large"


@pytest.mark.skipif(not MEASURABLE, reason="sanitizers need terabytes of address space")
def test_move_refuses_a_line_that_is_larger_than_its_memory(ouro):
    command = """ulimit -v 262144; { head -c 300000000 /dev/zero; echo '
{"op":"ping"}'; } | "$0" move"""
    done = subprocess.run(["sh", "-c", command, ouro], capture_output=True, timeout=PATIENCE)
    refusal, pong = map(json.loads, done.stdout.splitlines())
    assert refusal["error"]["code"] == "too_large" and pong["pong"]


def test_hoarders_pay_when_memory_runs_short(serve, connect):
    server = serve("--max-memory-mib", 16)
    modest = connect(server.port)
    modest.send(b'{"op":')
    unfinished = b'{"id":7,'.ljust(3 * MIB)
    with growing_less_than(server, 32 * 1024):
        hoarders = [connect(server.port) for _ in range(12)]
        posters = [connect(server.http_port) for _ in range(12)]
        for hoarder, poster in zip(hoarders, posters, strict=True):
            hoarder.send(unfinished)
            poster.send(encode_post(unfinished, length=LARGEST_REQUEST))
        wait_until(lambda: hits(server, "memory") >= 20, "all but 8 MiB a port to be shed")
    for port in "line", "http":
        assert server.metric(f'buffered_bytes{{port="{port}"}}') <= 8 * MIB
    assert modest.ask(b'"ping"}\n')["pong"]
    codes = [hoarder.ask(b'"op":"ping"}\n').get("error", {}).get("code") for hoarder in hoarders]
    assert codes.count("overloaded") >= 10
    assert all(hoarder.ask(PING)["pong"] for hoarder in hoarders)
    answered, _, _ = select.select([poster.socket for poster in posters], [], [], 0)
    assert len(answered) >= 10 and all(b" 503 " in each.recv(100) for each in answered)


def test_a_client_that_never_reads_is_dropped_when_memory_runs_short(serve, connect):
    server = serve("--max-memory-mib", 16, "--log-level", "debug")
    line = encode({**PING, "id": "x" * MIB})

    def one_more_is_too_many():
        hoarder = connect(server.port)
        hoarder.socket.settimeout(0.1)
        with contextlib.suppress(TimeoutError, ConnectionError):
            hoarder.send(line * 16)
        return "does not read" in server.log

    wait_until(one_more_is_too_many, "a client to be dropped")
    assert hits(server, "memory") > 0
    assert server.ask(PING)["pong"]


def few_files():
    resource.setrlimit(resource.RLIMIT_NOFILE, (72, 72))


@pytest.mark.parametrize("cause", ["flag", "descriptors"])
def test_a_connection_past_the_limit_is_told_why(serve, connect, cause):
    server = serve("--max-connections", 16) if cause == "flag" else serve(preexec_fn=few_files)
    kept = [connect(server.port) for _ in range(12)]
    assert kept[-1].ask({"op": "info"})["limits"]["connections"] == 16
    for extra in [connect(server.port) for _ in range(100)]:
        assert json.loads(extra.lines.read())["error"]["code"] == "overloaded"
    assert hits(server, "connections") == 100
    kept.pop().close()
    server.await_metric('connections{port="line"}', 11)
    assert all(each.ask(PING)["pong"] for each in [*kept, connect(server.port)])


def test_idle_http_connections_make_way(serve, connect):
    server = serve(preexec_fn=few_files)
    idle = [connect(server.http_port) for _ in range(100)]
    assert server.post("/v1/move", PING)[0] == 200
    assert idle[0].lines.read() == b""
    assert hits(server, "connections") > 90
