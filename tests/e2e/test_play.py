"""ouro play: through a pipe, and on a real terminal."""

import json
import os
import re
import shlex
import subprocess
import time

import pytest

from harness import PATIENCE, run_ouro

POINTERS = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}


def test_a_pipe_gets_every_board_of_the_game_that_bench_plays():
    game = ["--size", "6x4", "--seed", "5", "--budget-ms", "10000"]
    moves = json.loads(run_ouro("bench", *game, "--games", "1", "--json").stdout)["moves"]
    done = run_ouro("play", *game)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.isascii() and "\x1b" not in done.stdout
    assert [int(turn) for turn in re.findall(r"moves (\d+)", done.stdout)] == [*range(moves + 1)]
    assert re.search(r"proven  eat", done.stdout)
    assert done.stdout.endswith(f"length 24/24  moves {moves}  won\nseed 5\n")


def test_every_segment_points_the_way_to_the_head():
    last = run_ouro("play", "--size", "6x4", "--seed", "1").stdout.split("\n\n")[-1]
    rows = [row[2:-1:2] for row in last.splitlines()[1:5]]

    def steps_to_head(x, y):
        dx, dy = POINTERS.get(rows[y][x], (0, 0))
        return 0 if rows[y][x] == "@" else 1 + steps_to_head(x + dx, y + dy)

    assert sorted(steps_to_head(x, y) for x in range(6) for y in range(4)) == [*range(24)]


def test_rivals_have_letters():
    rivals = ["--rival", "greedy,safe-eat", "--ruleset", "royale"]
    done = run_ouro("play", "--seed", "1", "--option", "nodes=100", *rivals)
    first = done.stdout.split("length")[0]
    assert [first.count(head) for head in "@AB"] == [1, 1, 1]
    assert re.search(r"health \d+  moves \d+  (won|died: \S+)\nseed 1\n$", done.stdout)


def test_a_closed_pipe_ends_the_game(ouro):
    command = f"{shlex.quote(str(ouro))} play --size 256 | head -1"
    done = subprocess.run(command, shell=True, capture_output=True, timeout=PATIENCE)
    assert done.stdout.startswith(b"+---")
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--speed 0", "--speed must be a number from 0.1"),
        ("--record game.gif", "must end in .svg"),
        ("--record no-such-folder/game.svg", "No such file"),
        ("--strategy auto,greedy", "ouro bench"),
        ("--paused", "needs a terminal"),
        ("--size 5 --strategy cycle", "cycle"),
    ],
)
def test_a_bad_option_names_its_cause(arguments, cause):
    done = run_ouro("play", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


class Terminal:
    """A shell in tmux, 80 by 24."""

    def __init__(self, socket):
        self.command = ["tmux", "-u", "-f", os.devnull, "-S", socket]
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "env -u NO_COLOR sh")

    def tmux(self, *arguments):
        return subprocess.check_output([*self.command, *arguments], encoding="utf-8")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def wait_for(self, pattern):
        """Returns the screen, with its colours, once it shows the pattern."""
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern, screen := self.tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.02)
        return self.tmux("capture-pane", "-p", "-e")

    def assert_sound(self):
        self.press("stty -a | grep -Eo ' (icanon|echo) ' | tr -d '\\n'", "Enter")
        self.wait_for(" icanon  echo")
        assert self.tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}") == "011\n"


@pytest.fixture
def terminal(tmp_path_factory):
    terminal = Terminal(tmp_path_factory.mktemp("tmux") / "s")
    yield terminal
    terminal.tmux("kill-server")


def test_keys_step_and_resume(ouro, terminal):
    terminal.press(f"'{ouro}' play --size 4 --seed 1 --speed 500 --paused", "Enter")
    assert "\x1b[38;5;" in terminal.wait_for(r"(?s)moves 0 .*space resume")
    terminal.press("n", "Right", "+")
    terminal.wait_for(r"(?s)moves 2 .*speed 1000/s")
    terminal.press("Space")
    assert "━" in terminal.wait_for(r"length 16/16  moves \d+  won\nseed 1")
    terminal.assert_sound()


@pytest.mark.parametrize("key", ["C-c", "q"])
def test_leaving_restores_the_terminal_and_keeps_the_recording(ouro, terminal, tmp_path, key):
    picture = tmp_path / "game.svg"
    terminal.press(f"'{ouro}' play --speed 5 --seed 1 --record '{picture}'", "Enter")
    terminal.wait_for("space pause")
    terminal.press(key)
    terminal.wait_for(r"\nseed 1\n")
    terminal.assert_sound()
    assert picture.read_text().endswith("</svg>\n")


def test_suspending_restores_the_terminal(ouro, terminal):
    terminal.press(f"'{ouro}' play --paused", "Enter")
    terminal.wait_for("space resume")
    terminal.press("C-z")
    terminal.wait_for("Stopped")
    terminal.assert_sound()
    terminal.press("fg", "Enter")
    terminal.wait_for("space resume")
    terminal.press("n")
    terminal.wait_for("moves 1 ")


def test_no_color_is_plain_and_a_large_board_keeps_the_head_in_view(ouro, terminal):
    terminal.press(f"NO_COLOR=1 '{ouro}' play --size 200 --paused", "Enter")
    screen = terminal.wait_for("space resume")
    assert screen.isascii() and "\x1b" not in screen
    assert screen.startswith("+---") and screen.count("@") == 1
