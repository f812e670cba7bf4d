"""protocol/ tells the truth, through every interface."""

import json
import re
import subprocess

import pytest
from jsonschema import Draft202012Validator

from boards import CORNERED, DUEL, PING, part_of, timeless
from harness import PATIENCE, ROOT, encode

FOLDER = ROOT / "protocol"
DOCUMENT = (FOLDER / "README.md").read_text()
EXAMPLES = list(map(json.loads, (FOLDER / "examples.jsonl").read_text().splitlines()))
REQUEST, REPLY = (
    Draft202012Validator(json.loads((FOLDER / f"{name}.schema.json").read_text()))
    for name in ("request", "reply")
)


@pytest.fixture(params=["line", "http", "move", "nc"])
def ask_all(request, server, ouro):
    def through(command, lines):
        done = subprocess.run(command, input=lines, capture_output=True, timeout=PATIENCE)
        return list(map(json.loads, done.stdout.splitlines()))

    def ask(requests):
        lines = b"".join(map(encode, requests))
        if request.param == "http":
            return [server.post("/v1/move", each)[1] for each in requests]
        if request.param == "move":
            return through([ouro, "move", "--budget-ms", "10000"], lines)
        if request.param == "nc":
            return through(["nc", "-N", "127.0.0.1", str(server.port)], lines)
        with server.connect() as connection:
            connection.send(lines)
            return connection.rest()

    return ask


def test_the_examples(ask_all):
    replies = ask_all([example["request"] for example in EXAMPLES])
    for example, reply in zip(EXAMPLES, replies, strict=True):
        assert part_of(reply, example["expect"]) == example["expect"], example["name"]
        assert reply.get("id") == example["request"].get("id")
        REPLY.validate(reply)
        refused = reply.get("error", {}).get("code") in ("bad_field", "too_large")
        assert REQUEST.is_valid(example["request"]) != refused, example["name"]


def test_the_exchanges_in_the_document(server):
    exchanges = re.findall(r"^    > (.*)\n    < (.*)$", DOCUMENT, re.MULTILINE)
    assert len(exchanges) == DOCUMENT.count("    > ") > 0
    for request, reply in exchanges:
        assert timeless(server.ask(json.loads(request))) == timeless(json.loads(reply))


def test_the_schemas_and_the_document_name_all_that_the_server_knows(server):
    for validator in REQUEST, REPLY:
        validator.check_schema(validator.schema)
    fields = server.ask({"?": 0})["error"]["message"].split("the fields are ")[1].split(", ")
    assert fields == list(REQUEST.schema["properties"])
    shapes = REPLY.schema["$defs"]
    codes = re.findall(r'code="(\w+)"', server.http("GET", "/metrics").text)
    assert codes == shapes["refusal"]["properties"]["error"]["properties"]["code"]["enum"]
    reasons = re.findall(r"OURO_REASON_(\w+), +/\*", (ROOT / "include/ouro/ouro.h").read_text())
    assert [word.lower() for word in reasons] == shapes["decision"]["properties"]["reason"]["enum"]
    info = server.ask({"op": "info"})
    assert set(info) == set(shapes["info"]["properties"])
    for name in [
        *fields,
        *codes,
        *reasons,
        *info,
        *info["limits"],
        *shapes["decision"]["properties"],
    ]:
        assert f"`{name.lower()}`" in DOCUMENT


@pytest.mark.parametrize(
    "spelling",
    [
        "1234567890123456789",
        "-0.10",
        "1e999",
        '"a\\"b\\u00e9"',
        '"蛇 🐍"',
        '"\\ud83d\\udc0d"',
        '""',
    ],
)
def test_an_id_comes_back_byte_for_byte(server, spelling):
    with server.connect() as connection:
        for rest in ('"op":"ping"', '"options":{"id":5}', '"width":'):
            connection.send(f'{{"id":{spelling},{rest}}}\n'.encode())
            assert connection.lines.readline().startswith(f'{{"id":{spelling},'.encode())


def test_replies_keep_their_order_whichever_thread_answers(server):
    large = {**CORNERED, "width": 200, "height": 200, "strategy": "safe-eat"}
    bulky = {**CORNERED, "food": [[5, 5]] * 15000}
    kinds = [{**DUEL, "budget_ms": 8}, PING, large, {"wall": []}, bulky, *[CORNERED] * 20]
    with server.connect() as connection:
        connection.send(*({"id": i, **kind} for i, kind in enumerate(kinds * 4)))
        replies = connection.rest()
    assert [reply["id"] for reply in replies] == list(range(100))
    assert sum("error" in reply for reply in replies) == 4


def test_each_budget_starts_at_the_reply_before(server):
    with server.connect() as connection:
        connection.send(*[{**DUEL, "budget_ms": 30}] * 3)
        assert [reply["elapsed_us"] >= 27000 for reply in connection.rest()] == [True] * 3


def test_no_time_at_all_still_gets_a_legal_move(server):
    board = {**CORNERED, "width": 256, "height": 256, "food": [[250, 250]], "budget_ms": 0}
    assert server.ask(board)["move"] == "right"
    reply = server.ask({**board, "strategy": "safe-eat", "path": True})
    assert (reply["path"], reply["cut"]) == ("R", True)


def test_a_whole_game_by_paths_is_won_and_repeats(server):
    steps = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
    cells = [(x * 5 % 6, y * 5 % 6) for x in range(6) for y in range(6)]
    snake = [(2, 2)]
    with server.connect() as connection:
        while food := [cell for cell in cells if cell not in snake][:1]:
            request = {"width": 6, "height": 6, "snake": snake, "food": food, "path": True}
            reply = connection.ask(request)
            assert timeless(server.post("/v1/move", request)[1]) == timeless(reply)
            for letter in reply["path"]:
                head = (snake[0][0] + steps[letter][0], snake[0][1] + steps[letter][1])
                snake = [head, *(snake if head in food else snake[:-1])]
                assert head in cells and head not in snake[1:]
        assert connection.ask({**request, "snake": snake, "food": []})["reason"] == "won"
