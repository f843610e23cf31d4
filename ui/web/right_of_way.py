"""Python runs one thread at a time, so the server stands still while the director's key is being answered."""

import threading
import time

LONGEST_SECONDS = 0.5


class RightOfWay:
    def __init__(self) -> None:
        self._free, self._until = threading.Event(), 0.0
        self._free.set()

    def take(self) -> None:
        """Until it is given back, but never for long: a busy window must not cut the phones off."""
        self._until = time.monotonic() + LONGEST_SECONDS
        self._free.clear()

    def give_back(self) -> None:
        self._free.set()

    def wait(self) -> None:
        self._free.wait(max(self._until - time.monotonic(), 0))
