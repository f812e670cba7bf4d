"""The asyncio client."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import polling, wire
from .messages import Decision, OuroError, Request

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_READ_BYTES = 64 * 1024


class AsyncClient:
    """`Client` for asyncio. Concurrent calls are pipelined on the one connection."""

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
        self._session: _Session | None = None

    async def move(self, **request: Unpack[Request]) -> Decision:
        """Asks for the best move."""
        return Decision.from_reply(wire.decode(await self._send(request)))

    async def analyze(self, **request: Unpack[Request]) -> Decision:
        """Like `move`, with a verdict on all four moves."""
        return Decision.from_reply(await self.request({**request, "op": "analyze"}))

    async def info(self) -> dict[str, Any]:
        """The server's version, strategies and limits."""
        return await self.request({"op": "info"})

    async def ping(self) -> None:
        await self.request({"op": "ping"})

    async def request(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Sends any request and returns the reply's fields."""
        return wire.decode(await self._send(request))

    async def pipeline(self, requests: Iterable[Request]) -> list[Decision | OuroError]:
        """Asks for many moves at once. A refusal stands in its request's place in the result."""
        return [wire.outcome(line) for line in await asyncio.gather(*map(self._send, requests))]

    async def close(self) -> None:
        """Calls that are still waiting get ConnectionError."""
        # A finished session's loop may be closed, and cannot then be waited on.
        if (session := self._session) and not session.task.done():
            session.stop(ConnectionAbortedError("the client was closed"))
            await asyncio.wait([session.task])

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _send(self, request: Mapping[str, Any]) -> asyncio.Future[bytes]:
        line = wire.encode(request)
        if not self._session or self._session.ended:
            self._session = _Session(self._address, self._timeout, self._retries, self._polling)
        return self._session.send(line)


class _Session(asyncio.BufferedProtocol):
    """Connects, and reconnects, for as long as requests are waiting."""

    def __init__(
        self, address: tuple[str, int], timeout: float, retries: int, poll: polling.Polling
    ) -> None:
        self.ended = False
        self._loop = asyncio.get_running_loop()
        self._timeout = timeout
        self._waiting: deque[tuple[bytes, asyncio.Future[bytes]]] = deque()
        self._waiting_since = 0.0
        self._retry = 0
        self._polling = poll
        self._transport: asyncio.Transport | None = None
        self._lost = asyncio.Event()
        self._buffer = bytearray(_READ_BYTES)
        self._partial = b""
        self._watchdog = self._loop.call_later(timeout, self._check_timeout)
        self.task = self._loop.create_task(self._stay_connected(address, retries))

    def send(self, line: bytes) -> asyncio.Future[bytes]:
        reply: asyncio.Future[bytes] = self._loop.create_future()
        if not self._waiting:
            self._waiting_since = self._loop.time()
        self._waiting.append((line, reply))
        if self._transport and not self._transport.is_closing():
            self._transport.write(line)
            if len(self._waiting) == 1 and self._polling.begin():
                self._loop.call_soon(self._poll, reply)
        return reply

    def _poll(self, reply: asyncio.Future[bytes]) -> None:
        """The loop does not sleep while it has a callback to run."""
        if reply.done() or self._polling.expired():
            self._polling.end()
        else:
            self._loop.call_soon(self._poll, reply)

    def stop(self, error: Exception) -> None:
        self.task.cancel()
        self._end(error)

    def _end(self, error: Exception) -> None:
        self.ended = True
        self._watchdog.cancel()
        if self._transport:
            self._transport.abort()
        while self._waiting:
            _, reply = self._waiting.popleft()
            if not reply.done():
                reply.set_exception(error)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        *lines, self._partial = (self._partial + self._buffer[:nbytes]).split(b"\n")
        for line in lines[: len(self._waiting)]:
            _, reply = self._waiting.popleft()
            if not reply.done():
                reply.set_result(line)
            self._retry = 0
            self._waiting_since = self._loop.time()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport, self._partial = None, b""
        self._lost.set()

    async def _stay_connected(self, address: tuple[str, int], retries: int) -> None:
        cause: object = None
        try:
            while True:
                cause = await self._use_connection(address)
                if not self._waiting or self._retry >= retries:
                    return
                await asyncio.sleep(wire.pause_before(self._retry))
                self._retry += 1
        finally:
            self._end(wire.unreachable(*address, cause))

    async def _use_connection(self, address: tuple[str, int]) -> object:
        """Returns why the connection is no more."""
        self._lost.clear()
        try:
            self._transport, _ = await self._loop.create_connection(lambda: self, *address)
        except OSError as error:
            return error
        self._transport.write(b"".join(line for line, _ in self._waiting))
        await self._lost.wait()
        return "the server closed the connection"

    def _check_timeout(self) -> None:
        """One timer for the session is much cheaper than one for each request."""
        waited = self._loop.time() - self._waiting_since if self._waiting else 0.0
        if waited >= self._timeout:
            self.stop(TimeoutError(f"no reply from Ouro in {self._timeout} s"))
        else:
            self._watchdog = self._loop.call_later(self._timeout - waited, self._check_timeout)
