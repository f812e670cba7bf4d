"""The blocking client."""

from __future__ import annotations

import socket
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from . import polling, wire
from .messages import Decision, OuroError, Request

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

# A batch this small fits in the socket's buffers, so sending it cannot deadlock with a server
# that has stopped reading until we take its replies.
_BATCH_BYTES = 32 * 1024
_READ_BYTES = 64 * 1024


class Client:
    """One connection, opened on first use. Use each client from one thread at a time.

    A lost connection is reopened up to `retries` times and the unanswered requests are sent again,
    which is safe because the server keeps no game state; after that comes ConnectionError.
    `timeout` is the seconds to wait for each reply before TimeoutError, and `poll` how much of
    that wait may be spent awake.
    """

    def __init__(
        self,
        host: str = wire.HOST,
        port: int = wire.PORT,
        *,
        timeout: float = wire.TIMEOUT,
        retries: int = wire.RETRIES,
        poll: float = polling.SECONDS,
    ) -> None:
        self._address = (host, port)
        self._timeout = timeout
        self._retries = retries
        self._polling = polling.Polling(poll)
        self._socket: socket.socket | None = None

    def move(self, **request: Unpack[Request]) -> Decision:
        """Asks for the best move."""
        return Decision.from_reply(self.request(request))

    def analyze(self, **request: Unpack[Request]) -> Decision:
        """Like `move`, with a verdict on all four moves."""
        return Decision.from_reply(self.request({**request, "op": "analyze"}))

    def info(self) -> dict[str, Any]:
        """The server's version, strategies and limits."""
        return self.request({"op": "info"})

    def ping(self) -> None:
        self.request({"op": "ping"})

    def request(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Sends any request and returns the reply's fields."""
        return wire.decode(self._exchange([wire.encode(request)])[0])

    def pipeline(self, requests: Iterable[Request]) -> list[Decision | OuroError]:
        """Asks for many moves at once. A refusal stands in its request's place in the result."""
        batches = _batches(map(wire.encode, requests))
        return [wire.outcome(line) for batch in batches for line in self._exchange(batch)]

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, lines: list[bytes]) -> list[bytes]:
        replies: list[bytes] = []
        retry = 0
        while True:
            answered = len(replies)
            try:
                self._attempt(lines, replies)
                return replies
            except BaseException as error:
                self.close()  # or a late reply would be taken for the next request's
                if isinstance(error, TimeoutError) or not isinstance(error, OSError):
                    raise
                if len(replies) > answered:
                    retry = 0
                if retry >= self._retries:
                    raise wire.unreachable(*self._address, error) from error
            time.sleep(wire.pause_before(retry))
            retry += 1

    def _attempt(self, lines: list[bytes], replies: list[bytes]) -> None:
        if not self._socket:
            self._socket = socket.create_connection(self._address, self._timeout)
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.sendall(b"".join(lines[len(replies) :]))
        partial = b""
        while len(replies) < len(lines):
            received = self._poll(self._socket) or self._socket.recv(_READ_BYTES)
            if not received:
                raise ConnectionResetError("the server closed the connection")
            replies += (partial + received).split(b"\n")
            partial = replies.pop()

    def _poll(self, connection: socket.socket) -> bytes | None:
        if not self._polling.begin():
            return None
        received = None
        connection.settimeout(0)
        while received is None and not self._polling.expired():
            try:
                received = connection.recv(_READ_BYTES)
            except BlockingIOError:
                continue
        connection.settimeout(self._timeout)
        self._polling.end()
        return received


def _batches(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    batch: list[bytes] = []
    size = 0
    for line in lines:
        if batch and size + len(line) > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(line)
        size += len(line)
    if batch:
        yield batch
