"""Trains the arena's networks from nothing, by self-play: `make train`.

A learner plays itself and is refitted after every few hundred games. At the end of each stage it
challenges the best networks so far, and replaces them only if the sequential test accepts it.
"""

import argparse
import subprocess
from dataclasses import dataclass
from pathlib import Path

from fit import Examples, Learner, Parameters, join_examples, split_examples

# The duel's network and the crowd's, and the snakes in the games that test each.
KINDS = {"duel": 2, "crowd": 4}
Networks = dict[str, Parameters]

# Matches that measure strength use seeds below this.
FIRST_SEED = 1_000_000
TEST_NODES = 600
MOST_TEST_GAMES = 1200


@dataclass
class Stage:
    rounds: int
    nodes: int
    games: tuple[int, int]  # in each round, for each kind
    memory: int  # rounds whose examples are learned from
    rate: float


OPENING = Stage(rounds=1, nodes=200, games=(600, 200), memory=1, rate=8e-3)
STAGES = [
    Stage(rounds=24, nodes=200, games=(300, 80), memory=6, rate=4e-3),
    Stage(rounds=18, nodes=600, games=(200, 50), memory=20, rate=2e-3),
]
STEPS_PER_ROUND = 2000
STEPS_TO_FINISH = 40_000


class School:
    def __init__(self, selfplay: Path, folder: Path) -> None:
        self.selfplay, self.folder = selfplay, folder
        self.seed = FIRST_SEED
        self.rounds: list[tuple[Examples, Examples]] = []
        self.best: Networks = {}

    def save(self, name: str, networks: Networks) -> str:
        """Returns what selfplay calls these networks."""
        if not networks:
            return "hand"
        blank = {field: 0 * value for field, value in next(iter(networks.values())).items()}
        fields = [value for kind in KINDS for value in networks.get(kind, blank).values()]
        path = self.folder / name
        path.write_bytes(b"".join(value.tobytes() for value in fields))
        return str(path)

    def command(self, verb: str, snakes: int, games: int, nodes: int, *players: str) -> list[str]:
        self.seed += games
        return [
            str(word)
            for word in (self.selfplay, verb, snakes, self.seed - games, games, nodes, *players)
        ]

    def play_round(self, stage: Stage, networks: Networks) -> None:
        player = self.save("learner", networks)
        games = b"".join(
            subprocess.check_output(self.command("play", snakes, count, stage.nodes, player))
            for snakes, count in zip(KINDS.values(), stage.games, strict=True)
        )
        (self.folder / f"games-{self.seed}").write_bytes(games)
        samples = subprocess.check_output([self.selfplay, "samples"], input=games)
        self.rounds = [*self.rounds, split_examples(samples)][-stage.memory :]

    def examples(self) -> dict[str, Examples]:
        return {
            kind: join_examples([both[i] for both in self.rounds]) for i, kind in enumerate(KINDS)
        }

    def teach(self, learners: dict[str, Learner], steps: int, rate: float) -> Networks:
        networks = {}
        for kind, examples in self.examples().items():
            learners[kind].learn(examples, steps, rate)
            networks[kind] = learners[kind].in_integers(examples)
        return networks

    def challenge(self, name: str, networks: Networks) -> None:
        self.save(name, networks)
        for kind, snakes in KINDS.items():
            candidate = {**self.best, kind: networks[kind]}
            players = self.save("candidate", candidate), self.save("best", self.best)
            print(f"{name}, {kind}: ", end="", flush=True)
            test = self.command("test", snakes, MOST_TEST_GAMES, TEST_NODES, *players)
            if subprocess.run(test, check=False).returncode == 0:
                self.best = candidate


def train(school: School) -> None:
    school.play_round(OPENING, {})
    first = school.examples()
    logistic = {kind: Learner(examples, 1) for kind, examples in first.items()}
    networks = school.teach(logistic, STEPS_PER_ROUND, OPENING.rate)
    school.challenge("logistic", networks)

    learners = {kind: Learner(examples, examples.hidden) for kind, examples in first.items()}
    networks = school.teach(learners, 2 * STEPS_PER_ROUND, OPENING.rate)
    for number, stage in enumerate(STAGES, 1):
        for _ in range(stage.rounds):
            school.play_round(stage, networks)
            networks = school.teach(learners, STEPS_PER_ROUND, stage.rate)
        networks = school.teach(learners, STEPS_TO_FINISH, stage.rate)
        school.challenge(f"stage-{number}", networks)


def as_c(networks: Networks) -> str:
    lines = ["/* Made by `make train`. */", '#include "arena/network.h"', ""]
    lines += ["/* clang-format off */", "const Networks fitted_networks = {"]
    for kind, network in networks.items():
        for field, value in network.items():
            text = str(value.tolist()).replace(" ", "").replace("],", "],\n        ")
            lines.append(f"    .{kind}.{field} = {text.replace('[', '{').replace(']', '}')},")
    return "\n".join([*lines, "};", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("selfplay", type=Path, help="the program built from tools/selfplay.c")
    parser.add_argument("folder", type=Path, help="where games and networks are kept")
    parser.add_argument("output", type=Path, help="the C file to write")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    school = School(arguments.selfplay.resolve(), arguments.folder)
    train(school)
    school.save("best", school.best)
    arguments.output.write_text(as_c(school.best))


if __name__ == "__main__":
    main()
