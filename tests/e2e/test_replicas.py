"""docker/haproxy.cfg itself, on real HAProxy, in front of three replicas on loopback."""

import contextlib
import json
import os
import re
import shutil
import socket
import socketserver
import struct
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import PATIENCE, ROOT, Server, fetch, wait_until
from ouro import Client, Game

# As in containers, all use the same ports, each at an address of its own.
PROXY, *REPLICAS = (f"127.0.78.{host}" for host in range(1, 5))
GAMES = 20


class NameServer(socketserver.BaseRequestHandler):
    """Stands in for Docker's DNS: whatever the name, its IPv4 addresses are the replicas'."""

    def handle(self):
        query, channel = self.request
        question = query[12 : query.index(0, 12) + 5]
        addresses = REPLICAS if question.endswith(b"\0\1\0\1") else []
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(addresses), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4)
        answers = b"".join(record + socket.inet_aton(address) for address in addresses)
        channel.sendto(header + question + answers, self.client_address)


@pytest.fixture
def replicas(tmp_path):
    with contextlib.ExitStack() as stack:
        started, ports = [], ("--port", "0", "--http-port", "0")
        for host in REPLICAS:
            started.append(replica := Server("--host", host, "--budget-ms", 10000, ports=ports))
            stack.callback(replica.folder.cleanup)
            stack.enter_context(replica.process)
            stack.callback(replica.process.kill)
            ports = ("--port", str(replica.port), "--http-port", str(replica.http_port))

        names = stack.enter_context(socketserver.UDPServer(("127.0.0.1", 0), NameServer))
        threading.Thread(target=names.serve_forever, args=[0.01], daemon=True).start()
        stack.callback(names.shutdown)

        settings = {
            "OURO_DNS": f"127.0.0.1:{names.server_address[1]}",
            "OURO_BIND": PROXY,
            "OURO_PORT": ports[1],
            "OURO_HTTP_PORT": ports[3],
        }
        haproxy = shutil.which("haproxy", path=f"{os.environ['PATH']}:/usr/sbin")
        log = tmp_path / "haproxy.log"
        with log.open("w") as output:
            command = [haproxy, "-f", ROOT / "docker/haproxy.cfg"]
            proxy = stack.enter_context(subprocess.Popen(command, env=settings, stderr=output))
        stack.callback(proxy.terminate)

        def found_them_all():
            assert proxy.poll() is None, log.read_text()
            return len(set(re.findall(r"(\w+/ouro\d+).* is UP", log.read_text()))) == 6

        wait_until(found_them_all, "HAProxy to find the replicas")
        yield started


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="needs several loopback addresses")
def test_twenty_games_are_won_while_a_replica_is_killed(replicas):
    victim = replicas[0]
    under_way, killed = threading.Barrier(GAMES + 1), threading.Event()

    def play(seed):
        """The kill comes when every game is past its start, and before any nears its end."""
        game = Game(10, 10, seed)
        with Client(PROXY, victim.port, timeout=PATIENCE) as client:

            def play_to(length):
                while game.outcome == "playing" and game.length < length:
                    game.follow(client.move(**game.request(), path=True).path)

            play_to(10)
            under_way.wait(PATIENCE)
            play_to(90)
            assert killed.wait(PATIENCE)
            play_to(100)
        return game.outcome

    with ThreadPoolExecutor(GAMES) as players:
        outcomes = players.map(play, range(GAMES))
        under_way.wait(PATIENCE)
        metrics = fetch(REPLICAS[0], victim.http_port, "GET", "/metrics").text
        victim.process.kill()
        victim.process.wait()
        killed.set()
        board = {"width": 4, "height": 4, "snake": [[0, 0], [0, 1]], "food": []}
        over_http = [fetch(PROXY, victim.http_port, "POST", "/v1/move", board) for _ in range(9)]
        assert list(outcomes) == ["won"] * GAMES

    games_cut_off = int(re.search(r'^ouro_connections\{port="line"} (\d+)', metrics, re.M)[1])
    assert GAMES // 4 <= games_cut_off <= GAMES // 2
    assert [json.loads(response.text)["move"] for response in over_http] == ["right"] * 9
