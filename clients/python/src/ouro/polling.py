"""Waking a sleeping core can take as long as Ouro takes to decide, so a client polls briefly
before it sleeps."""

from time import perf_counter

SECONDS = 0.0005
_LONGEST_REST = 1024


class Polling:
    """Polls ever more rarely while it fails, as it does with a distant or busy server."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._until = 0.0
        self._rest = self._distrust = 0

    def begin(self) -> bool:
        """Whether to poll for this reply."""
        if self._rest or not self._seconds:
            self._rest = max(self._rest - 1, 0)
            return False
        self._until = perf_counter() + self._seconds
        return True

    def expired(self) -> bool:
        return perf_counter() > self._until

    def end(self) -> None:
        """Call when the reply came, or time ran out."""
        if self.expired():
            self._rest = self._distrust = min(2 * self._distrust + 1, _LONGEST_REST)
        else:
            self._distrust = self._distrust * 7 // 8
