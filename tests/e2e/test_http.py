"""The HTTP port: its routes, who may call them, and the Battlesnake entrant."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from boards import CORNERED, DUEL, PING, points, turn
from harness import ROOT, Connection, Server, encode

RECORDED = ROOT.parent / "shared/battlesnake/requests.jsonl"
RIGHT = (200, {"move": "right"})


def raw(port, message):
    with Connection(port) as connection:
        connection.send(message)
        return connection.lines.read()


def test_health_and_what_is_not_there(server):
    assert server.http("GET", "/healthz").text == "ok\n"
    assert server.http("HEAD", "/healthz").status == 200
    assert server.post("/v2/move", PING)[1]["error"]["code"] == "not_found"
    wrong = server.http("GET", "/v1/move")
    assert (wrong.status, wrong.headers["Allow"]) == (405, "POST")


def test_chunks_and_pipelines_are_read_and_two_lengths_are_not(server):
    post = b"POST /v1/move HTTP/1.1\r\nHost: here\r\n"
    chunked = b'Transfer-Encoding: chunked\r\n\r\n6\r\n{"op":\r\n7\r\n"ping"}\r\n0\r\n\r\n'
    replies = raw(server.http_port, post + chunked + post + b"Content-Length: 3\r\n" + chunked)
    assert re.findall(rb"HTTP/1.1 (\d+)", replies) == [b"200", b"400"]
    assert b"pong" in replies and b"bad_http" in replies


def test_headers_are_limited(server):
    assert server.http("GET", "/healthz", headers={"Cookie": "x" * 33000}).status == 431


def test_metrics_count_what_happened(serve):
    server = serve()
    server.ask({**DUEL, "budget_ms": 1})
    server.ask(b"{\n")
    server.post("/v1/move", {**CORNERED, "strategy": "greedy", "budget_ms": 10000})
    server.post("/start", turn())
    expected = {
        'requests_total{via="line"}': 2,
        'requests_total{via="http"}': 1,
        'requests_total{via="battlesnake"}': 1,
        'errors_total{code="bad_json"}': 1,
        'connections_total{port="line"}': 2,
        'latency_seconds_bucket{le="+Inf"}': 2,
        "latency_seconds_count": 2,
        "cut_searches_total": 1,
    }
    assert {name: server.metric(name) for name in expected} == expected
    server.await_metric('connections{port="line"}', 0)
    manual = (ROOT / "docs/server.md").read_text()
    for line in server.http("GET", "/metrics").text.splitlines():
        assert re.fullmatch(r'# (HELP|TYPE) ouro_\w+ .+|ouro_\w+(\{\w+="[^"]+"\})? [\d.]+', line)
        assert not line.startswith("# TYPE") or f"`{line.split()[2]}`" in manual


@pytest.fixture(scope="module")
def guarded():
    with Server("--allow-origin", "https://game.example/") as server:
        yield server


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://localhost:5173", True),
        ("http://127.0.0.1", True),
        ("http://[::1]:80", True),
        ("https://game.example", True),
        ("http://game.example", False),
        ("https://game.example.other.example", False),
        ("http://localhost.other.example", False),
        ("http://127.0.0.1.other.example", False),
        ("null", False),
    ],
)
def test_only_allowed_pages_may_post(guarded, origin, allowed):
    for method, path, status in [
        ("OPTIONS", "/v1/move", 204),
        ("POST", "/v1/move", 200),
        ("POST", "/move", 200),
    ]:
        body = turn() if path == "/move" else PING
        response = guarded.http(method, path, body, {"Origin": origin})
        assert response.status == (status if allowed else 403)
        assert response.headers["Access-Control-Allow-Origin"] == (origin if allowed else None)


def test_a_name_that_points_here_is_not_trusted(server):
    headers = {"Origin": "http://other.example:8000", "Host": "other.example:8000"}
    assert server.http("POST", "/v1/move", PING, headers).status == 403


def test_a_post_to_the_line_port_is_explained_and_its_body_never_runs(server):
    body = b"\n" + encode(PING)
    head = b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n" % len(body)
    error = json.loads(raw(server.port, head + body))["error"]
    assert error["code"] == "wrong_protocol" and "/v1/move" in error["message"]
    overlong = head.replace(b"/ ", b"/" + b"a" * (5 << 20) + b" ")
    assert b"pong" not in raw(server.port, overlong + body)


def test_the_snake_describes_itself(serve):
    flags = ["--name", 'a "b"', "--color", "A0b1c2", "--head", "fang", "--tail", "bolt"]
    response = serve(*flags).http("GET", "/")
    assert response.headers["Content-Type"] == "application/json"
    described = json.loads(response.text)
    assert described.pop("version")
    assert described == {
        "apiversion": "1",
        "name": 'a "b"',
        "color": "#A0b1c2",
        "head": "fang",
        "tail": "bolt",
    }


def test_a_game_from_start_to_end(server):
    assert server.post("/start", turn()) == (200, "")
    assert server.post("/move", turn()) == server.post("//move?key=value", turn()) == RIGHT
    assert server.post("/move", turn(ours=[(0, 0), (1, 0), (2, 0)])) == (200, {"move": "up"})
    assert server.post("/end", turn()) == (200, "")


def test_a_move_that_the_arena_reports_as_late_is_counted_and_logged(serve):
    server = serve("--think-ms", 1)
    for number, latency, late in (1, "", 0), (2, "9999", 0), (3, "10000", 1):
        assert server.post("/move", turn(timeout=10000, number=number, latency=latency)) == RIGHT
        assert server.metric("late_replies_total") == server.log.count("too late") == late


def test_what_other_arenas_send_is_understood(server):
    odd = [turn(latency=latency) for latency in (12, "12", "", None)]
    odd += [turn(name="\ud83d\0\x1b"), {**turn(), "unknown": [1]}]
    odd += [turn(ours=[(0, 0), (0, 1), (0, 1)]), turn(theirs=[(-1, 5), (0, 5), (1, 5)])]
    odd += [turn(id=None), turn(id=json.loads('{"a":' * 100 + "1" + "}" * 100))]
    for change in {"snakes": []}, {"hazards": points([(3, 14)])}, {"food": None}:
        odd.append({**turn(), "board": {**turn()["board"], **change}})
    assert [server.post("/move", body) for body in odd] == [RIGHT] * len(odd)


def test_a_snake_that_did_not_move_is_dead(server):
    """Left is a dead end, and right is open only if the rival is gone."""
    ours = [(1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5)]
    corpse = [(4, 0), (3, 0), (2, 0), (2, 1), (2, 2), (2, 3)]
    before, now = turn(ours[1:], corpse, number=3), turn(ours[:-1], corpse, number=4)
    server.post("/start", before)
    assert server.post("/move", now) == (200, {"move": "left"})
    server.post("/start", before)
    server.post("/move", before)
    assert server.post("/move", now) == RIGHT


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b'{"board":', "closing brace"),
        ({"you": {}}, "board"),
        ({**turn(), "board": {"width": 11}}, "board.height"),
        (turn(body=[[0, 0]]), "you.body[0]"),
    ],
)
def test_a_body_that_cannot_be_understood_is_explained(server, body, cause):
    status, reply = server.post("/move", body)
    assert status == 400 and cause in reply["error"]["message"]


def test_many_games_share_one_thread(serve):
    server = serve("--threads", 1)
    games = [{**turn(ours=[(2, 2), (2, 3)]), "game": {"id": i, "timeout": 300}} for i in range(32)]
    with ThreadPoolExecutor(len(games)) as threads:
        replies = list(threads.map(lambda body: server.post("/move", body), games))
    assert all(reply["move"] in ("left", "right", "down") for _, reply in replies)


@pytest.mark.skipif(not RECORDED.exists(), reason="the recorded requests are not in ../shared")
def test_every_recorded_request_is_answered(serve):
    server = serve("--think-ms", 1)
    lines = RECORDED.read_bytes().splitlines()
    for record in map(json.loads, lines):
        status, reply = server.post(record["path"], record["body"])
        assert status == 200, reply
        assert (
            reply["move"] in ("up", "down", "left", "right")
            if record["path"] == "/move"
            else reply == ""
        )
    assert server.metric('requests_total{via="battlesnake"}') == len(lines) > 0
