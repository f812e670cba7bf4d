"""Input as people really type and save it, and input that is wrong."""

import json
import subprocess

import pytest

from boards import CORNERED, PING, timeless, turn
from harness import Connection, encode, run_ouro

BOARD = {"width": 10, "height": 10, "snake": [[4, 4], [3, 4]], "food": [[4, 1]], "path": True}
CLEAN = encode(BOARD)
BOM = b"\xef\xbb\xbf"
PRETTY = json.dumps(BOARD, indent=2).encode() + b"\n"
TYPED = {
    "CRLF": CLEAN.replace(b"\n", b"\r\n"),
    "blank lines": b"\n\r\n \t\n" + CLEAN + b"\n\n",
    "a byte order mark": BOM + CLEAN,
    "a byte order mark alone": BOM + b"\r\n" + CLEAN,
    "spaces": b"  " + CLEAN.replace(b",", b" ,\t").replace(b"\n", b" \t\n"),
    "capitals": CLEAN.replace(b"width", b"Width").replace(b'"food"', b'"OP":"Move","FOOD"'),
    "4.0": CLEAN.replace(b"4", b"4.0").replace(b"10", b"1e1"),
    "nulls": encode({**BOARD, "id": None, "walls": None, "rivals": None, "budget_ms": None}),
    "no last newline": CLEAN.rstrip(),
    "small letters": encode({**BOARD, "snake": {"Head": {"X": 4, "Y": 4}, "links": "l"}}),
}


def changed(**fields):
    return encode({**CORNERED, **fields})


WRONG = [
    (b"hello\n", "bad_json", "one JSON object"),
    (b"[1,2]\n", "bad_json", "one JSON object"),
    (b"{'op':'ping'}\n", "bad_json", "double quotes"),
    ("{“op”:“ping”}\n".encode(), "bad_json", "straight double quotes"),
    (b'{"op":"ping",}\n', "bad_json", "column 14, near }; no comma"),
    (b'{"op":"ping"}{"op":"ping"}\n', "bad_json", "one request a line"),
    (b'{"width":10,\n', "bad_json", "pretty-printed"),
    (b'{"id":"\xff"}\n', "bad_json", "not UTF-8"),
    (b'{"id":"\x1b[2J"}\n', "bad_json", "control character"),
    (b'{"op\\u0000x":"ping"}\n', "bad_json", "\\u0000"),
    (b'{"id":"\\ud800"}\n', "bad_json", "surrogate"),
    ('{"op":"ping"}'.encode("utf-16") + b"\n", "bad_json", "UTF-16"),
    (b'{"food":' + b"[" * 100000 + b"}\n", "bad_json", "invalid JSON"),
    (b"{}\n", "bad_field", "width is missing"),
    (b'{"op":"ping","OP":"ping"}\n', "bad_field", "op is repeated"),
    (b'{"id":01,"op":"ping"}\n', "bad_field", "id must be"),
    (changed(id=[1]), "bad_field", "id must be a string or a number"),
    (changed(op="think"), "bad_field", "op must be one of move, analyze, info, ping"),
    (changed(wall=[]), "bad_field", "wall is an unknown field"),
    (
        changed(width="10"),
        "bad_field",
        "width must be a whole number from 2 to 256, not the string",
    ),
    (changed(height=1), "bad_field", "height must be"),
    (changed(food=[5, 5]), "bad_field", "food must be a list of cells"),
    (changed(food=[[1.5, 2]]), "bad_field", "food[0][0] must be a whole number"),
    (changed(food=[[3e9, 2]]), "bad_field", "food[0][0]"),
    (changed(food=[[1, 2, 3]]), "bad_field", "food[0] must be a cell"),
    (changed(food=[{"x": 1}]), "bad_field", "food[0].y is missing"),
    (changed(wrap=1), "bad_field", "wrap must be true or false"),
    (changed(growth=0), "bad_field", "growth must be"),
    (changed(budget_ms=-1), "bad_field", "budget_ms must be"),
    (changed(hazard_damage=5), "bad_field", "goes with rivals"),
    (changed(snake={"head": [4, 4], "links": "LX"}), "bad_field", "snake.links letter 2"),
    (changed(rivals=[{"body": []}]), "bad_field", "rivals[0].body is an unknown field"),
    (changed(snake=[]), "bad_board", "at least one cell"),
    (changed(snake=[[10, 0]]), "bad_board", "snake[0] [10,0] is off the board"),
    (changed(snake={"head": [0, 0], "links": "L"}), "bad_board", "snake[1] [-1,0] is off"),
    (changed(snake=[[0, 0], [1, 1]]), "bad_board", "does not touch"),
    (changed(snake={"head": [4, 4], "links": "LURDD"}), "bad_board", "crosses snake[0]"),
    (changed(heading="down"), "bad_board", "tail first"),
    (changed(walls=[[5, 5]]), "bad_board", "food[0] [5,5] is on a wall"),
    (changed(rivals=[{"snake": [[0, 1]]}]), "bad_board", "on another snake"),
    (changed(strategy="best"), "bad_strategy", "safe-eat"),
    (changed(options={"speed": 1}), "bad_strategy", "no option 'speed'"),
    (changed(width=257), "too_large", "256"),
    (changed(budget_ms=10001), "too_large", "10000"),
    (changed(rivals=[{"snake": [[9, 9]]}] * 16), "too_large", "16"),
]


def move(text, *arguments):
    done = run_ouro("move", "--budget-ms", 10000, *arguments, input=text, text=False)
    done.replies = [timeless(json.loads(line)) for line in done.stdout.splitlines()]
    return done


@pytest.mark.parametrize("how", TYPED)
def test_typed_input_gives_the_clean_reply(server, how):
    clean = timeless(server.ask(CLEAN))
    assert clean["path"]
    with server.connect() as connection:
        connection.send(TYPED[how])
        assert list(map(timeless, connection.rest())) == [clean]
    assert timeless(server.post("/v1/move", TYPED[how])[1]) == clean
    assert move(TYPED[how]).replies == [clean]


def test_a_line_may_come_a_byte_at_a_time_while_others_are_served(server):
    with server.connect() as slow, server.connect() as other:
        for byte in BOM + encode(CORNERED):
            slow.send(bytes([byte]))
            assert other.ask(PING)["pong"]
        assert slow.reply()["move"] == "right"


@pytest.mark.parametrize(("line", "code", "cause"), WRONG, ids=[cause for *_, cause in WRONG])
def test_a_wrong_line_names_its_cause_and_costs_nothing_else(server, line, code, cause):
    with server.connect() as connection:
        connection.send(CORNERED, line, CORNERED)
        before, refusal, after = connection.rest()
    assert before["move"] == after["move"] == "right"
    assert refusal["error"]["code"] == code
    assert cause in refusal["error"]["message"]
    assert server.post("/v1/move", line) == (400, refusal)


def test_pretty_printed_json_is_explained_on_the_socket_and_read_elsewhere(server):
    with server.connect() as connection:
        connection.send(PRETTY)
        messages = [reply["error"]["message"] for reply in connection.rest()]
    assert messages and all("pretty-printed" in message for message in messages)
    clean = timeless(server.ask(CLEAN))
    assert timeless(server.post("/v1/move", PRETTY)[1]) == clean
    assert move(PRETTY + CLEAN + PRETTY.replace(b"\n", b"\r\n")).replies == [clean] * 3


def test_move_goes_on_after_a_broken_request_and_then_fails(tmp_path):
    path = tmp_path / "requests.jsonl"
    path.write_bytes(b'{"id":1,"width":10,\n' + encode(PING))
    done = move(b"", path)
    assert (done.returncode, done.replies[0]["id"], done.replies[1]) == (1, 1, {"pong": True})
    assert b"holds no request" in move(b"\n").stderr
    missing = move(b"", tmp_path / "missing")
    assert missing.returncode == 2 and b"No such file" in missing.stderr


def test_move_answers_each_line_as_it_comes(ouro):
    with subprocess.Popen([ouro, "move"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        for _ in range(2):
            child.stdin.write(encode(CORNERED))
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["move"] == "right"
    assert child.returncode == 0


def test_a_quoted_name_cannot_steer_a_terminal(server):
    with Connection(server.port) as connection:
        connection.send({"\x1b\u009b": 1})
        assert b'"\\u001b\\u009b is an unknown field' in connection.lines.readline()


def test_a_clients_text_stays_text(serve):
    """The harness decodes every reply and the log strictly, so bad UTF-8 fails here too."""
    server = serve("--log-level", "debug")

    def metric_names():
        return [line.rsplit(" ", 1)[0] for line in server.http("GET", "/metrics").text.splitlines()]

    names = metric_names()
    nasty = '\x1b[2J\n"}\\ <b>\u009b' + "蛇" * 40
    for shift in range(3):  # so that a message is cut in the middle of a character
        for request in {"x" * shift + nasty: 1}, {**CORNERED, "strategy": "x" * shift + nasty}:
            assert nasty[:14] in server.ask(request)["error"]["message"]
    for request in CORNERED, {"wall": []}:
        assert server.ask({**request, "id": nasty})["id"] == nasty
    named = {**turn(id=nasty, name=nasty), "game": {"id": nasty, "timeout": 20}}
    assert server.post("/move", named) == (200, {"move": "right"})
    assert server.post("/move", {"you": {"name": nasty}})[0] == 400
    assert server.post("/%1b%0a%ff", {})[0] == 404
    assert server.http("POST", "/v1/move", PING, {"Origin": b"http://\x1b\xff"}).status == 403
    lines = server.log.splitlines()
    assert sum("refused" in line for line in lines) == 10
    assert all(line.isascii() and line.isprintable() and line[:4].isdigit() for line in lines)
    assert metric_names() == names
