"""Real games in Battlesnake's official CLI, whose path is the argument. Ouro plays every snake.

The CLI's own log judges the replies. It has no turn limit, so a game that outlasts its time here
is stopped.
"""

import contextlib
import re
import subprocess
import sys
import tempfile
import time

from harness import Server

RULESETS = ["standard", "solo", "royale", "constrictor", "wrapped", "wrapped_constrictor"]


def play(cli, rulesets, size, timeout_ms, seconds):
    """Plays the games at once. Returns whether every reply was valid and in time."""
    with Server() as server, contextlib.ExitStack() as stack:
        games = []
        for seed, ruleset in enumerate(rulesets, 1):
            command = [cli, "play", "-g", ruleset, "-W", size, "-H", size, "-t", timeout_ms]
            command += ["-r", seed, "-m", "empty" if "constrictor" in ruleset else "standard"]
            for snake in range(1 if ruleset == "solo" else 4):
                command += ["-n", snake, "-u", server.url]
            log = stack.enter_context(tempfile.TemporaryFile("w+"))
            game = stack.enter_context(subprocess.Popen(list(map(str, command)), stderr=log))
            stack.callback(game.kill)
            games.append((ruleset, game, log))
        deadline = time.monotonic() + seconds
        for _, game, _ in games:
            with contextlib.suppress(subprocess.TimeoutExpired):
                game.wait(max(deadline - time.monotonic(), 0))
        met = True
        for ruleset, _, log in games:
            log.seek(0)
            text = log.read()
            turns = text.count("Turn: ")
            faults = len(re.findall("^(WARN|ERROR)", text, re.MULTILINE))
            ending = "finished" if "Game completed" in text else "stopped"
            print(f"  {ruleset:20}{turns:5} turns, {ending:9}{faults} late or invalid")
            met &= turns > 0 and faults == 0
        moves, late = server.metric("latency_seconds_count"), server.metric("late_replies_total")
        met &= late == 0
        print(f"  {moves:.0f} moves, {late:.0f} late  (Must: none: {'met' if met else 'MISSED'})")
        return met


def main():
    if len(sys.argv) < 2:
        print("Skipped games in the official CLI: give its path as BATTLESNAKE=.")
        return True
    print("Every ruleset on 7x7, at once, with a timeout of 100 ms")
    met = play(sys.argv[1], RULESETS, size=7, timeout_ms=100, seconds=25)
    print("Eight four-snake games on 11x11, at once, with a timeout of 200 ms")
    return play(sys.argv[1], ["standard"] * 8, size=11, timeout_ms=200, seconds=25) and met


if __name__ == "__main__":
    sys.exit(not main())
