"""ouro serve: its options, its log, and how it starts and stops."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from boards import CORNERED, DUEL, LONG_SEARCH, PING
from harness import PATIENCE, Connection, encode, encode_post, run_ouro, wait_until


def refusal(*arguments):
    done = run_ouro("serve", "--port", 0, "--http-port", 0, *arguments)
    assert done.returncode != 0
    return done.stderr


def test_the_netcat_line_in_the_log_works(server):
    line = re.search("try: (.*)", server.log)[1].replace("-w1", "-N")
    assert json.loads(subprocess.check_output(line, shell=True, timeout=PATIENCE))["move"]


def test_ncat_with_crlf(server):
    command = ["ncat", "-C", "127.0.0.1", str(server.port)]
    reply = subprocess.check_output(command, input=encode(CORNERED), timeout=PATIENCE)
    assert json.loads(reply)["move"] == "right"


@pytest.mark.parametrize("flag", ["--port", "--http-port"])
def test_a_taken_port_is_named_with_its_flag(server, flag):
    message = refusal(flag, server.port)
    assert f"port {server.port} on 127.0.0.1 is already in use" in message and flag in message


@pytest.mark.parametrize(
    "arguments",
    [
        ("--port", 65536),
        ("--threads", 0),
        ("--budget-ms", "fast"),
        ("--color", "green"),
        ("--log-level", "loud"),
        ("--allow-origin", "example.com"),
    ],
)
def test_a_bad_option_is_named(arguments):
    assert arguments[0] in refusal(*arguments)


def test_either_port_may_be_off_but_not_both(serve):
    lines = serve(ports=("--port", "0", "--http-port", "off"))
    assert lines.http_port is None and lines.ask(PING)["pong"]
    web = serve(ports=("--port", "OFF", "--http-port", "0"))
    assert web.port is None and web.post("/v1/move", PING) == (200, {"pong": True})
    assert "both ports are off" in refusal("--port", "off", "--http-port", "off")


def test_a_hosting_service_sets_the_http_port_and_host_alone(serve):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {**os.environ, "PORT": str(port)}
    server = serve("--http-host", "127.0.0.2", ports=("--port", "0"), env=environment)
    assert f"HTTP on http://127.0.0.2:{port}" in server.log
    assert "line protocol on 127.0.0.1:" in server.log
    socket.create_connection(("127.0.0.2", port)).close()


def test_requests_are_logged_only_at_the_debug_level(serve):
    for flags, lines in ((), 0), (("--log-level", "debug"), 2):
        server = serve(*flags)
        before = server.log.count("\n")
        server.ask(CORNERED)
        server.ask(b"nonsense\n")
        assert server.log.count("\n") - before == lines


def test_the_default_budget_is_a_flag(serve):
    assert serve().ask({"op": "info"})["default_budget_ms"] == 50
    assert serve("--budget-ms", 80.5).ask(DUEL)["elapsed_us"] > 75000


def test_sigterm_finishes_what_was_accepted_on_both_ports(serve):
    server = serve("--threads", 2)
    with ThreadPoolExecutor() as threads, contextlib.ExitStack() as stack:
        idle, *busy = (stack.enter_context(server.connect()) for _ in range(9))
        for connection in busy:
            connection.ask(PING)
        posted = threads.submit(server.post, "/v1/move", {**DUEL, "budget_ms": 1500})
        server.await_metric('jobs{lane="deep"}', 1)
        for connection in busy:
            connection.send(*[{**DUEL, "budget_ms": 20}] * 3, *[CORNERED] * 100)
        server.process.terminate()
        for connection in busy:
            assert len(list(map(json.loads, connection.lines))) == 103
        assert idle.lines.read() == b""
        assert posted.result()[0] == 200
    assert server.process.wait(PATIENCE) == 0


def test_sigterm_answers_every_http_request_that_had_begun(serve):
    server = serve("--threads", 2)
    search = encode_post({**DUEL, "budget_ms": 200})
    with contextlib.ExitStack() as stack:
        slow, *busy = (stack.enter_context(Connection(server.http_port)) for _ in range(17))
        slow.send(search[:-20])
        # The metrics' own connection is accepted after all of these.
        wait_until(lambda: server.metric('buffered_bytes{port="http"}'), "the first part")
        for connection in busy:
            connection.send(search)
        server.process.terminate()
        wait_until(lambda: "SIGTERM" in server.log, "the signal")
        slow.send(search[-20:])
        for connection in slow, *busy:
            head, body = connection.lines.read().split(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200") and json.loads(body)["move"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts a socket's bytes")
def test_sigterm_answers_a_whole_http_pipeline_and_says_which_reply_is_last(serve):
    server = serve()
    with Connection(server.http_port) as connection:
        connection.send(encode_post({**DUEL, "budget_ms": 2000}), encode_post(PING) * 20)
        server.await_metric('jobs{lane="deep"}', 1)
        server.process.terminate()
        replies = connection.lines.read().split(b"HTTP/1.1 200")[1:]
    assert [b"Connection: close" in reply for reply in replies] == [False] * 20 + [True]


def test_sigterm_under_a_flood_leaves_no_gap_in_the_replies(serve):
    server = serve()

    def flood(connection):
        with contextlib.suppress(OSError):
            for batch in range(10000):
                connection.send(*({**PING, "id": batch * 100 + i} for i in range(100)))

    with server.connect() as connection:
        sender = threading.Thread(target=flood, args=[connection])
        sender.start()
        first = connection.reply()["id"]
        server.process.terminate()
        ids = [first, *(json.loads(line)["id"] for line in connection.lines)]
        connection.socket.shutdown(socket.SHUT_WR)
        sender.join()
    assert ids == list(range(len(ids)))


def test_a_second_signal_stops_it_now(serve):
    server = serve()
    with server.connect() as connection:
        connection.send(*[LONG_SEARCH] * 100)
        server.await_metric('jobs{lane="deep"}', 1)
        server.process.send_signal(signal.SIGINT)
        wait_until(lambda: "SIGINT" in server.log, "the first signal")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert connection.reply()["elapsed_us"] < 4_000_000
