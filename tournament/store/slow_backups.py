"""Years of tournaments take seconds to copy and check, and the window must not wait for that."""

import threading
from collections.abc import Callable
from pathlib import Path

LARGE_BYTES = 10 * 1024 * 1024


def is_large(path: Path) -> bool:
    try:
        return path.stat().st_size > LARGE_BYTES
    except OSError:
        return False


class BackupsAside:
    """One at a time, so that they keep their order and only one copy is in memory."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None

    def start(self, back_up: Callable[[], None]) -> None:
        earlier = self._thread

        def run() -> None:
            if earlier:
                earlier.join()
            back_up()

        self._thread = threading.Thread(target=run, name="backup")
        self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._thread.join()
