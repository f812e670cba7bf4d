"""The manual lists the options that the commands have."""

import re
import subprocess

import pytest

from harness import ROOT

DOCS = ROOT / "docs"
OPTION = r"--[a-z][a-z-]*"


def help_text(ouro, *command):
    return subprocess.check_output([ouro, *command, "--help"], text=True)


def options_of(ouro, command):
    listed = re.findall(rf"^ {{2,6}}({OPTION})", help_text(ouro, command), re.MULTILINE)
    return set(listed) - {"--usage"}


def test_the_man_page_has_each_command_with_exactly_its_options(ouro):
    manual = (DOCS / "ouro.1").read_text().replace("\\-", "-")
    sections = dict(section.split("\n", 1) for section in manual.split("\n.SH ")[1:])
    commands = re.findall(r"^  ([a-z]+) ", help_text(ouro), re.MULTILINE)
    assert "serve" in commands
    for command in commands:
        text = sections[f"OURO {command.upper()}"]
        if "game options" in text:
            text += sections["GAME OPTIONS"]
        tags = " ".join(re.findall(r"\.TP\n(.*)", text))
        assert set(re.findall(OPTION, tags)) == options_of(ouro, command), command


@pytest.mark.parametrize("command", ["serve", "move", "play", "bench", "match"])
def test_the_commands_page_names_every_option(ouro, command):
    named = set(re.findall(OPTION, (DOCS / "commands.md").read_text()))
    assert options_of(ouro, command) - named == set()
