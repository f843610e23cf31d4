"""Long work off the window's thread, with progress, and a way to stop it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QThread, Signal

from reports.report import Progress


class _Cancelled(Exception):
    pass


class Task(QThread):
    progressed = Signal(int, int)
    ended = Signal(QThread)  # itself; not after a cancel

    def __init__(self, parent: QObject, work: Callable[[Progress], object]) -> None:
        super().__init__(parent)
        self._work = work
        self.error: Exception | None = None

    def cancel(self) -> None:
        self.requestInterruption()
        self.wait()

    def run(self) -> None:
        try:
            self._work(self._progress)
        except _Cancelled:
            return
        except Exception as error:
            self.error = error
        self.ended.emit(self)

    def _progress(self, done: int, steps: int) -> None:
        if self.isInterruptionRequested():
            raise _Cancelled
        self.progressed.emit(done, steps)
