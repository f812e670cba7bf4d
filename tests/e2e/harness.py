"""Starts the real server, and talks to it over real sockets."""

import contextlib
import http.client
import json
import os
import re
import socket
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
OURO = os.environ.get("OURO", str(ROOT / "build/ouro"))
# Only a fault makes a test wait this long.
PATIENCE = 60


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)
    return result


def encode(request):
    """Bytes go as they are; anything else becomes one line of JSON."""
    if isinstance(request, bytes):
        return request
    return json.dumps(request, separators=(",", ":")).encode() + b"\n"


def encode_post(body, length=None):
    """The bytes of a POST to /v1/move. With a `length` above the body's, it is unfinished."""
    head = b"POST /v1/move HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n"
    return head % (length or len(encode(body))) + encode(body)


def run_ouro(*arguments, text=True, **more):
    command = [OURO, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=text, timeout=PATIENCE, **more)


def fetch(host, port, method, path, body=None, headers=None):
    """Returns the response, with its body in `text`."""
    with contextlib.closing(http.client.HTTPConnection(host, port, timeout=PATIENCE)) as connection:
        connection.request(method, path, None if body is None else encode(body), headers or {})
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


class Connection:
    """One connection to the line port, or raw bytes to either port."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.lines.close()
        self.socket.close()

    def send(self, *requests):
        self.socket.sendall(b"".join(map(encode, requests)))

    def reply(self):
        return json.loads(self.lines.readline().decode())

    def ask(self, request):
        self.send(request)
        return self.reply()

    def rest(self):
        """Half-closes, and returns every reply until the server closes too."""
        self.socket.shutdown(socket.SHUT_WR)
        return [json.loads(line.decode()) for line in self.lines]


class Server:
    """`ouro serve` on free loopback ports. Leaving the block checks that it exits cleanly."""

    def __init__(self, *arguments, ports=("--port", "0", "--http-port", "0"), **popen):
        self.folder = tempfile.TemporaryDirectory()
        self.log_path = Path(self.folder.name, "log")
        with self.log_path.open("wb") as log:
            command = [OURO, "serve", *ports, *map(str, arguments)]
            self.process = subprocess.Popen(command, stderr=log, **popen)
        wait_until(lambda: "ready" in self.log or self.process.poll() is not None, "the server")
        assert self.process.poll() is None, self.log
        self.port = self._port_after("line protocol on")
        self.http_port = self._port_after("HTTP on")
        self.url = f"http://127.0.0.1:{self.http_port}"

    def _port_after(self, words):
        found = re.search(words + r" \S+:(\d+)", self.log)
        return found and int(found[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            assert self.process.wait(PATIENCE) == 0, self.log
        finally:
            self.process.kill()
            self.folder.cleanup()

    @property
    def log(self):
        return self.log_path.read_text()

    def connect(self):
        return Connection(self.port)

    def ask(self, request):
        with self.connect() as connection:
            return connection.ask(request)

    def http(self, method, path, body=None, headers=None):
        return fetch("127.0.0.1", self.http_port, method, path, body, headers)

    def post(self, path, body):
        """Returns the status and the decoded reply."""
        response = self.http("POST", path, body)
        return response.status, response.text and json.loads(response.text)

    def metric(self, name):
        """The value of `name`, given with its labels and without `ouro_`."""
        text = self.http("GET", "/metrics").text
        return float(re.search(rf"^ouro_{re.escape(name)} (\S+)$", text, re.MULTILINE)[1])

    def await_metric(self, name, value):
        wait_until(lambda: self.metric(name) == value, f"{name} to be {value}")

    @property
    def resident_kib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1])
