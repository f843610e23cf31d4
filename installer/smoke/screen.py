"""A real window, on a screen of the test's own."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from installer.project import ROOT, require_tools, run
from installer.smoke.program import LONGEST_WAIT, Program, expect, started

SCREENSHOTS = ROOT / "build/screenshots"
FELT = (0x0F, 0x3D, 0x28)


@contextmanager
def own_screen() -> Iterator[str]:
    require_tools("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + LONGEST_WAIT
    while not (seen := holds()) and time.monotonic() < deadline:
        time.sleep(0.3)
    expect(seen, what)


@contextmanager
def window_open(program: Program, command: Sequence[str | Path], title: str, name: str) -> Iterator[None]:
    """Until the block ends, when it is closed as a user would. Leaves a screenshot of that name."""
    display = program.environment["DISPLAY"]

    def window() -> str:
        search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}"]
        return subprocess.run(search, env=program.environment, capture_output=True, text=True).stdout.strip()

    def painted() -> bool:
        if process.poll() is not None:
            raise SystemExit(f"FAILED: the window ended: {process.communicate()[1].decode(errors='replace')}")
        colours = ImageGrab.grab(xdisplay=display).getcolors(2**24) or []
        return bool(window()) and any(colour == FELT and pixels > 50_000 for pixels, colour in colours)

    with started(command, program) as process:
        wait_until(painted, f"the window “{title}” is drawn")
        yield
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        ImageGrab.grab(xdisplay=display).save(SCREENSHOTS / f"{name}.png")
        run("xdotool", "windowfocus", "--sync", window(), "sleep", "1", "key", "ctrl+q", env=program.environment)
        expect(process.wait() == 0, "Ctrl+Q closes it")
