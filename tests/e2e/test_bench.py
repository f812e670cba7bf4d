"""ouro bench, and the options that it shares with ouro play."""

import json
import os
import pty
import subprocess

import pytest

from harness import run_ouro

ROOM = "......\n......\n..##..\n..##..\n......\n......\n"


@pytest.fixture
def bench():
    """Gives each strategy's figures, less those that depend on the machine's speed."""

    def figures(*arguments, **more):
        games = [] if "--games" in arguments else ["--games", "10"]
        done = run_ouro("bench", "--budget-ms", "10000", "--json", *games, *arguments, **more)
        assert (done.returncode, done.stderr) == (0, "")
        rows = [json.loads(line) for line in done.stdout.splitlines()]
        for row in rows:
            assert row.pop("us_per_move") > 0
            assert row.pop("ms_per_game") > 0
        return rows if len(rows) > 1 else rows[0]

    return figures


def test_auto_wins_and_greedy_dies(bench):
    auto, greedy = bench("--size", "8x8", "--strategy", "auto,greedy")
    assert (auto["wins"], auto["fill"], auto["first_lost_seed"]) == (10, 1, None)
    assert auto["moves_to_win"] == auto["moves"] / 10
    assert (greedy["deaths"], greedy["moves_to_win"], greedy["first_lost_seed"]) == (10, None, 1)


def test_game_i_uses_seed_plus_i_on_any_number_of_threads(bench):
    together = bench("--size", "6", "--games", "3", "--seed", "7", "--threads", "3")
    assert together == bench("--size", "6", "--games", "3", "--seed", "7", "--threads", "1")
    alone = [bench("--size", "6", "--games", "1", "--seed", seed) for seed in "789"]
    assert together["moves"] == sum(game["moves"] for game in alone)


def test_asks_once_a_meal_or_at_every_move(bench):
    by_meal, by_move = bench("--size", "8"), bench("--size", "8", "--every-move")
    assert by_meal["decisions"] < by_meal["moves"] / 2
    assert by_move["decisions"] == by_move["moves"]
    assert by_meal["wins"] == by_move["wins"] == 10


@pytest.mark.parametrize(
    "rule",
    ["--wrap", "--no-tail-entry", "--food-any-time", "--growth=3", "--foods=4", "--start-length=9"],
)
def test_each_rule_changes_the_games(bench, rule):
    game = ["--size", "6", "--strategy", "safe-eat"]
    assert bench(*game, rule)["moves"] != bench(*game)["moves"]


def test_options_follow_a_name_or_go_to_every_strategy(bench):
    costs = "costs=[[1,1,9],[2,2,9]]"
    plain, costly = bench("--size", "6", "--strategy", f"greedy , greedy:{costs}")
    shared = bench("--size", "6", "--strategy", "greedy", "--option", costs)
    assert plain["moves"] != costly["moves"] == shared["moves"]


def test_a_map_gives_the_board(bench, tmp_path):
    path = tmp_path / "room.txt"
    path.write_bytes(ROOM.replace("\n", "\r\n").encode("utf-8-sig"))
    figures = bench("--map", path)
    assert (figures["width"], figures["wins"], figures["length"]) == (6, 10, 32)
    assert figures == bench("--map", "-", input=ROOM)


def test_each_seat_plays_its_own_strategy(bench):
    game = ["--size", "7", "--strategy", "auto:nodes=100"]
    one, other = (bench(*game, "--rival", rival) for rival in ("greedy", "auto:nodes=10"))
    assert one["moves"] != other["moves"]
    assert one["wins"] > 0
    assert one["wins"] + one["deaths"] == 10


def test_the_table_has_a_row_for_each_strategy(bench):
    game = ["--size", "6", "--games", "10", "--strategy", "cycle", "--strategy", "greedy"]
    title, _, heading, *rows = run_ouro("bench", *game).stdout.splitlines()
    assert title == "6x6: 10 games from seed 1"
    assert heading.split()[:4] == ["strategy", "wins", "deaths", "loops"]
    for row, figures in zip(rows, bench(*game), strict=True):
        counts = [str(figures[name]) for name in ("strategy", "wins", "deaths", "loops")]
        assert row.split()[:5] == [*counts, f"{100 * figures['fill']:.2f}"]


def test_progress_shows_on_a_terminal_before_a_long_game_ends(ouro):
    ours, theirs = pty.openpty()
    command = [ouro, "bench", "--size", "256", "--games", "1000", "--threads", "1"]
    with subprocess.Popen(command, stderr=theirs) as process:
        os.close(theirs)
        try:
            assert b"/1000 games" in os.read(ours, 200)
        finally:
            process.terminate()
            os.close(ours)


@pytest.mark.parametrize("size", ["10", "10X10", "010x010", " 10 x 10 "])
def test_sizes_as_people_type_them(bench, size):
    figures = bench("--size", size, "--games", "010", "--strategy", "greedy")
    assert (figures["width"], figures["height"], figures["games"]) == (10, 10, 10)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 1x5", "sides from 2 to 256"),
        ("--size 257x5", "sides from 2 to 256"),
        ("--size 20x", "WIDTHxHEIGHT"),
        ("--size 0x10", "WIDTHxHEIGHT"),
        ("--size 4x4x4", "WIDTHxHEIGHT"),
        ("--games 0", "--games must be a whole number from 1"),
        ("--games -3", "not '-3'"),
        ("--games 1.5", "not '1.5'"),
        ("--games 1,000", "not '1,000'"),
        ("--seed 99999999999999999999", "--seed must be"),
        ("--budget-ms nan", "--budget-ms must be a number"),
        ("--budget-ms 10001", "from 0 to 10000"),
        ("--size 4 --start-length 17", "from 1 to 16"),
        ("--strategy gredy", "greedy"),
        ("--option effort", "NAME=VALUE"),
        ("--strategy shadow:ratio=1", "safe_ratio"),
        ("--strategy greedy:costs=[1,2]", "[[x,y,cost]"),
        ("--size 4 --strategy greedy:costs=[[9,9,2]]", "[9,9]"),
        ("--size 5 --strategy cycle", "cycle"),
        ("--map no-such-map", "No such file"),
        ("--map /dev/zero", "larger than"),
        ("--ruleset royal", "royale"),
        ("--rival auto --growth 2", "Battlesnake's rules"),
        ("--size 2 --rival auto,auto,auto,auto", "5 snakes do not fit"),
        ("--sise 4", "unknown option"),
        ("20x20", "unexpected argument"),
    ],
)
def test_a_bad_option_names_its_cause(arguments, cause):
    done = run_ouro("bench", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_typed_text_cannot_drive_the_terminal():
    for option in ("--size=\x1b[2J", "--strategy=greedy:costs=[\x1b[1,1,2]]"):
        done = run_ouro("bench", option)
        assert (done.returncode, done.stdout) == (2, "")
        assert "\x1b" not in done.stderr


def test_lost_output_is_a_failure(ouro):
    with open(os.devnull) as unwritable:
        done = subprocess.run(
            [ouro, "bench", "--size", "2"], stdout=unwritable, stderr=subprocess.PIPE
        )
    assert done.returncode != 0
    assert b"cannot write" in done.stderr
