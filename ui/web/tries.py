"""A limit on wrong links and codes, for each phone."""

import threading
import time
from collections import Counter
from collections.abc import Callable

WRONG_TRIES = 10
SECONDS = 60


class Tries:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now, self._lock = now, threading.Lock()
        self._since, self._wrong = now(), Counter[str]()

    def spent(self, sender: str) -> bool:
        with self._lock:
            if self._now() - self._since >= SECONDS:
                self._since, self._wrong = self._now(), Counter()
            return self._wrong[sender] >= WRONG_TRIES

    def failed(self, sender: str) -> None:
        with self._lock:
            self._wrong[sender] += 1
