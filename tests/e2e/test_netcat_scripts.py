"""clients/netcat, on OpenBSD nc and on ncat."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import threading

import pytest

from boards import CORNERED
from harness import ROOT

SCRIPTS = ROOT / "clients/netcat"


@pytest.fixture(params=["nc.openbsd" if shutil.which("nc.openbsd") else "nc", "ncat"])
def script(request):
    def run(name, port, *arguments):
        command = [SCRIPTS / name, "-p", str(port), *arguments]
        env = {**os.environ, "NC": request.param}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    return run


def test_ask_takes_json_or_a_file_as_an_editor_saves_it(script, server, tmp_path):
    saved = tmp_path / "a board.json"
    saved.write_text(json.dumps(CORNERED, indent=2), encoding="utf-8-sig", newline="\r\n")
    for request in (json.dumps(CORNERED), saved):
        result = script("ask.sh", server.port, request)
        assert (result.returncode, json.loads(result.stdout)["move"]) == (0, "right")


def test_ask_fails_on_a_refusal(script, server):
    result = script("ask.sh", server.port, '{"wall":[]}')
    assert (result.returncode, json.loads(result.stdout)["error"]["code"]) == (1, "bad_field")


def test_load_counts_every_reply(script, server):
    result = script("load.sh", server.port, "-c", "3", "-n", "20")
    assert result.returncode == 0, result.stderr
    assert result.stdout.startswith("60 right, 0 wrong")
    assert "p99" in result.stdout


def test_load_notices_wrong_moves(script):
    def always_right(listener):
        with listener.accept()[0] as peer:
            for line in peer.makefile():
                peer.sendall(b'{"id":%d,"move":"right"}\n' % json.loads(line).get("id", 0))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=always_right, args=[listener], daemon=True).start()
        result = script("load.sh", listener.getsockname()[1], "-c", "1", "-n", "8")
    assert result.returncode == 1
    assert result.stdout.startswith("2 right, 6 wrong")


def test_a_killed_load_leaves_no_connection(serve):
    server = serve()
    command = [SCRIPTS / "load.sh", "-p", str(server.port), "-c", "2", "-n", "9999999"]
    with subprocess.Popen(command, start_new_session=True) as load:
        try:
            server.await_metric('connections{port="line"}', 2)
            load.terminate()
            server.await_metric('connections{port="line"}', 0)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(load.pid, signal.SIGKILL)


@pytest.mark.parametrize("name", ["ask.sh", "load.sh"])
def test_no_server_is_a_failure(script, name):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        result = script(name, unheard.getsockname()[1])
    assert result.returncode == 1
    assert "127.0.0.1" in result.stderr
