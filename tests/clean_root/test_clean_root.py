"""The committed tree as a newcomer meets it: the README's two commands, each way to install the
server and the clients, and the Dockerfile's steps."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
URL = "file:///home/new/ouro.git"
BOARD = '{"width":10,"height":10,"snake":[[0,0],[0,1],[0,2]],"food":[[5,5]]}'


def while_serving(root, server, script):
    wait = "for _ in {1..600}; do (: </dev/tcp/127.0.0.1/8000) 2>&- && break; sleep 0.1; done"
    return root.run(f"{server} & {wait}; {script}", online=False)


def assert_serves(root, server, also="true"):
    said = while_serving(
        root,
        server,
        f"""exec 3<>/dev/tcp/127.0.0.1/7878; echo '{BOARD}' >&3; head -1 <&3
        exec 3<>/dev/tcp/127.0.0.1/8000; printf 'GET /play HTTP/1.0\r\n\r\n' >&3; cat <&3
        {also}""",
    )
    assert '"move":"right"' in said
    assert "200 OK" in said and "<canvas" in said
    return said


def clone(destination, *options):
    subprocess.run(["git", "clone", "-q", "--no-local", *options, ROOT, destination], check=True)


@pytest.fixture(scope="module")
def newcomer(new_root):
    """A user with sudo, git, make and a clone, after a first `make run`."""
    root = new_root("newcomer")
    clone(root.folder / "home/new/ouro.git", "--bare")
    root.run(
        """apt-get update && apt-get install -y --no-install-recommends sudo git make
        useradd --uid 1000 --user-group new && chown -R new: /home/new
        echo 'new ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/new"""
    )
    root.user, root.home = "1000:1000", "/home/new"
    assert "libuv1-dev" in root.run(f"git clone {URL} && cd ouro && ! make")
    said = root.run("cd ouro && make run ARGS=--help")
    assert re.search("Installing with apt: .*libuv1-dev", said)
    return root


def test_make_run_serves_and_its_netcat_line_works(newcomer):
    paste = "until grep -q ' | nc ' log; do sleep 0.1; done; grep -o 'echo .* | nc .*' log | bash"
    said = assert_serves(newcomer, "make -C ouro run > log 2>&1", paste)
    assert said.count('"elapsed_us"') >= 2


def test_make_test_passes(newcomer):
    assert re.search(r"\d+ passed", newcomer.run("cd ouro && make test"))


@pytest.fixture(scope="module")
def installed(newcomer):
    newcomer.run(
        f"""sudo apt-get install -y --no-install-recommends python3-venv npm golang-go
        git clone {URL} other && make -C other && sudo make -C other install && rm -rf other"""
    )
    return newcomer


def test_the_installed_copy_serves_and_links(installed):
    assert_serves(installed, "ouro serve")
    built = "cc ouro/examples/move.c $(pkg-config --cflags --libs ouro) -o move && ./move"
    assert "path:" in installed.run(built)


PIP = "python3 -m venv v && cp ~/ouro/clients/python/examples/bot.py . && v/bin/pip"
NPM = """echo '{"type":"module"}' > package.json && cp ~/ouro/clients/javascript/examples/bot.js .
    npm --offline"""
GO = "cp ~/ouro/clients/go/examples/bot/main.go . && go mod init bot && go mod edit -replace"
# Go names a repository by a host, so git is told that this reserved one means the local URL.
GO_URL = f"""export GOPRIVATE=ouro.test GOFLAGS=-modcacherw
    git config --global url.{URL}.insteadOf https://ouro.test/ouro
    {GO} ouro=ouro.test/ouro.git/clients/go@main"""
CLIENTS = {
    "wheel": (
        f"{PIP} wheel ~/ouro/clients/python && v/bin/pip install *.whl",
        "v/bin/python bot.py",
    ),
    "pip-git": (f"{PIP} install 'git+{URL}#subdirectory=clients/python'", "v/bin/python bot.py"),
    "tarball": (
        f"{NPM} pack ~/ouro/clients/javascript && npm --offline install ./*.tgz",
        "node bot.js",
    ),
    "npm-git": (f"{NPM} install git+{URL}", "node bot.js"),
    "go-path": (f"{GO} ouro=$HOME/ouro/clients/go && go mod tidy && go build", "./bot"),
    "go-git": (f"{GO_URL} && go mod tidy && go build", "./bot"),
}


@pytest.mark.parametrize("way", CLIENTS)
def test_each_client_installs_and_wins(installed, way):
    install, bot = CLIENTS[way]
    # Only pip fetches anything: its build backend.
    installed.run(f"mkdir {way} && cd {way} && {install}", online="pip" in install)
    assert "won at length 100" in while_serving(installed, "ouro serve", f"cd {way} && {bot}")


def test_the_dockerfiles_steps_and_its_deb(new_root):
    stages, settings = [], {}
    for line in (ROOT / "docker/Dockerfile").read_text().replace("\\\n", "").splitlines():
        verb, _, rest = line.partition(" ")
        if verb == "FROM":
            stages.append(root := new_root(f"stage{len(stages)}"))
        elif verb == "RUN":
            root.run(rest)
        elif verb == "WORKDIR":
            root.home = rest
        elif line == "COPY . .":
            clone(f"{root.folder}{root.home}")
            shutil.rmtree(f"{root.folder}{root.home}/.git")
        elif verb == "COPY":
            _, source, destination = rest.split()
            shutil.copy(f"{stages[0].folder}{source}", f"{root.folder}{destination}")
        else:
            settings[verb] = rest
    root.user = settings["USER"]
    server = shlex.join(json.loads(settings["ENTRYPOINT"]) + json.loads(settings["CMD"]))
    health = shlex.join(json.loads(settings["HEALTHCHECK"].partition("CMD")[2]))
    root.run(f"test $(id -u) != 0 && ! {health}", online=False)
    assert_serves(root, server, f"{health}; kill $!; wait $!")
    print("image:", root.run("du -smx / 2>&- || true"))
