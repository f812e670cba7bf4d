"""ouro match, against strategies, our own server and snakes that misbehave."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness import run_ouro

STEADY = ("--strategy", "arena:nodes=300", "--budget-ms", 10000)


def match(*arguments):
    done = run_ouro("match", "--json", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@contextlib.contextmanager
def snake(on_move):
    """A Battlesnake on a free loopback port. Yields its URL and the posts that it got."""
    posts = []

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def answer(self, text, status=200):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(text.encode())

        def do_GET(self):
            self.answer('{"apiversion":"1"}')

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            posts.append((self.path, body))
            on_move(self) if "/move" in self.path else self.answer("")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", posts
        finally:
            server.shutdown()


def test_paired_seats_give_equal_players_equal_results():
    result = match(*STEADY, "--rival", "arena:nodes=300", "--games", 6, "--size", 7)
    assert result["won"] == result["lost"] > 0
    assert result["interval"][0] < result["win_rate"] < result["interval"][1]


def test_our_own_server_can_be_a_rival(serve):
    url = serve("--think-ms", 1).url
    result = match(*STEADY, "--rival", url, "--games", 2, "--size", 5, "--timeout-ms", 60000)
    rival = result["snakes"][1]
    assert rival["late"] == rival["invalid"] == rival["no_reply"] == result["handed"] == 0
    assert rival["moves"] == result["turns"] > 10


def test_a_url_keeps_its_path_and_query_and_up_is_battlesnakes():
    with snake(lambda handler: handler.answer('{"move":"up"}')) as (url, posts):
        result = match(*STEADY, "--rival", url + "/a/b?k=v", "--games", 1, "--timeout-ms", 60000)
    paths = [path for path, _ in posts]
    assert paths == ["/a/b/start?k=v", *["/a/b/move?k=v"] * result["turns"], "/a/b/end?k=v"]
    assert posts[2][1]["you"]["head"]["y"] == posts[1][1]["you"]["head"]["y"] + 1
    assert result["won"] == 1


@pytest.mark.parametrize(
    ("fault", "timeout", "on_move"),
    [
        ("late", 20, lambda handler: handler.rfile.read()),
        ("invalid", 60000, lambda handler: handler.answer('{"move":"UP"}')),
        ("invalid", 60000, lambda handler: handler.answer('{"move":"up"}', 201)),
        ("no_reply", 60000, lambda handler: None),
    ],
)
def test_a_rivals_fault_is_never_our_win(fault, timeout, on_move):
    with snake(on_move) as (url, _):
        result = match(*STEADY, "--rival", url, "--games", 1, "--timeout-ms", timeout)
    assert (result["won"], result["handed"]) == (0, 1)
    assert result["snakes"][1][fault] == result["turns"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "needs 1 to 15 rivals"),
        (("--rival", "auto") * 16, "needs 1 to 15 rivals"),
        (("--rival", "127.0.0.1:8000"), "needs http://"),
        (("--rival", "http://"), "is not a URL"),
        (("--rival", "cycle"), "cannot play with rivals"),
        (("--rival", "auto", "--ruleset", "royal"), "royale"),
    ],
)
def test_a_refusal_names_the_cause(arguments, words):
    done = run_ouro("match", *arguments)
    assert done.returncode == 2
    assert words in done.stderr
