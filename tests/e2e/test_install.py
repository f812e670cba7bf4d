"""`make install`, and programs built against what it installed."""

import json
import os
import re
import shlex
import subprocess

import pytest

from harness import ROOT

pytestmark = pytest.mark.skipif(
    bool(os.environ.get("SANITIZE")), reason="only the plain build is installed"
)


def run(*command, **env):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}
    return subprocess.check_output(command, cwd=ROOT, env={**inherited, **env}, text=True)


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir())


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install") / "my programs"
    run("make", "install", f"PREFIX={folder}")
    return folder


@pytest.mark.parametrize("linking", [[], ["--static"]], ids=["shared", "static"])
def test_the_example_builds_against_the_installed_copy(prefix, tmp_path, linking):
    search = str(prefix / "lib/pkgconfig")
    flags = run("pkg-config", "--cflags", "--libs", *linking, "ouro", PKG_CONFIG_PATH=search)
    run("cc", "examples/move.c", *linking, *shlex.split(flags), "-o", tmp_path / "move")
    printed = run(tmp_path / "move", LD_LIBRARY_PATH=str(prefix / "lib"))
    assert re.fullmatch(r"(up|down|right) \((proven|safe)\), path:( [a-z]+)+\n", printed)


@pytest.mark.parametrize(("library", "table"), [("libouro.so", "-D"), ("libouro.a", "-g")])
def test_the_libraries_export_the_header_and_nothing_else(prefix, library, table):
    declared = re.findall(r"\b(ouro_\w+)\(", (prefix / "include/ouro/ouro.h").read_text())
    symbols = run("nm", table, "--defined-only", prefix / "lib" / library)
    assert set(re.findall(r"^\w+ \w (\S+)$", symbols, re.MULTILINE)) == set(declared)


def test_destdir_stages_and_uninstall_removes(tmp_path):
    places = ["PREFIX=/usr", f"DESTDIR={tmp_path}"]
    run("make", "install", *places)
    assert {"usr/bin/ouro", "usr/share/man/man1/ouro.1"} <= set(files_under(tmp_path))
    unit = (tmp_path / "usr/lib/systemd/system/ouro.service").read_text()
    assert 'ExecStart="/usr/bin/ouro" serve' in unit
    run("make", "uninstall", *places)
    assert files_under(tmp_path) == []


def test_the_clients_packages_agree_with_the_program(prefix):
    version = run(prefix / "bin/ouro", "--version").split()[1]
    assert f'version = "{version}"' in (ROOT / "clients/python/pyproject.toml").read_text()
    package = json.loads((ROOT / "clients/javascript/package.json").read_text())
    assert package["version"] == version
    at_root = json.loads((ROOT / "package.json").read_text().replace("clients/javascript/", ""))
    del at_root["//"]
    assert at_root.items() <= package.items()
