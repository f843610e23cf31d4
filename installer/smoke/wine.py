"""A throw-away Windows, with stand-ins for what Wine 8 lacks."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installer.bundle.interpreter import fetch
from installer.bundle.target import PYTHON
from installer.project import require_tools, run
from installer.smoke.screen import own_screen
from installer.windows import COMPILER

# No offer to fetch .NET or a browser, no entry in this computer's menus, no debugger that waits for a click.
_SWITCHED_OFF = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
_COLOUR_PROFILES = ("OpenColorProfileW", "WcsCreateIccProfile", "GetColorProfileFromHandle", "CloseColorProfile")


@contextmanager
def wine(scratch: Path, environment: dict[str, str]) -> Iterator[dict[str, str]]:
    """The environment in which `wine` runs there."""
    require_tools("wine", "wineserver", "micromamba", COMPILER)
    with own_screen() as display:
        inside = environment | {
            "DISPLAY": display,
            "WINEPREFIX": str(scratch / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _SWITCHED_OFF,
        }
        (scratch / "wine").mkdir()
        subprocess.run(["wineserver", "--persistent"], env=inside, check=True)
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=inside, check=True, stderr=subprocess.DEVNULL)
            _add_stand_ins(scratch, scratch / "wine/drive_c/windows/system32")
            yield inside | {"WINEDLLOVERRIDES": f"{_SWITCHED_OFF};ucrtbase,mscms=n,b"}
        finally:
            # The server of this prefix alone, and its programs.
            subprocess.run(["wineserver", "--kill"], env=inside)
            subprocess.run(["wineserver", "--wait"], env=inside)


def lend_python(scratch: Path, runtime: Path) -> Path:
    """A bundle has no python.exe, and the probe needs one."""
    return Path(shutil.copy(scratch / "conda-python/python.exe", runtime))


def _add_stand_ins(scratch: Path, system: Path) -> None:
    fetch(f"python={PYTHON}", "win-64", scratch / "conda-python")
    # numpy needs complex numbers from the C runtime. Wine's has none, so Microsoft's takes its place.
    (system / "ucrtbase.dll").unlink()
    shutil.copy(scratch / "conda-python/ucrtbase.dll", system)
    fetch("icu", "win-64", scratch / "conda-icu")
    for library in (scratch / "conda-icu/Library/bin").glob("icu[du][tc][0-9]*.dll"):
        shutil.copy(library, system)
    # Windows has ICU's functions under plain names; ICU's own build adds its version to each.
    icu = next(system.glob("icuuc[0-9]*.dll"))
    exported = re.findall(r"\] (ucnv_\w+|UCNV_\w+)_(\d+)$", run("objdump", "--private-headers", icu), re.MULTILINE)
    stand_ins = {
        "icuuc": [f"{name} = {icu.stem}.{name}_{version}" for name, version in exported],
        "bcryptprimitives": ["ProcessPrng = advapi32.SystemFunction036"],
        "mscms": [f"{name} = nothing" for name in _COLOUR_PROFILES],
    }
    (scratch / "nothing.c").write_text("void *nothing(void) { return 0; }")
    for name, exports in stand_ins.items():
        (scratch / "exports.def").write_text("\n".join(["EXPORTS", *exports]))
        library = system / f"{name}.dll"
        library.unlink(missing_ok=True)
        run(COMPILER, "-shared", "-nostdlib", "-Wl,--entry,0", "nothing.c", "exports.def", "-o", library, cwd=scratch)
