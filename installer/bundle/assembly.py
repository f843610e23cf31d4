"""Putting a bundle together: `runtime` and the notices."""

import sys
from pathlib import Path

from installer.bundle import bytecode, notices, packages
from installer.bundle.interpreter import add_python
from installer.bundle.target import PYTHON, Target
from installer.project import require_tools


def assemble(target: Target, work: Path, bundle: Path, *conda_options: str) -> None:
    if not sys.version.startswith(f"{PYTHON}."):
        raise SystemExit(f"This compiles the modules for Python {PYTHON}: start it with `uv run --python {PYTHON}`.")
    require_tools("uv", "micromamba", "objdump")
    runtime = bundle / "runtime"
    site = runtime / target.site_packages
    python = add_python(target, work / "conda", runtime, *conda_options)
    packages.add_packages(target, work, site)
    parts = [*python, *notices.python_packages(site), *notices.other_parts()]
    (bundle / notices.NAME).write_text(notices.notices(parts), encoding="utf-8")
    packages.trim(target, site)
    bytecode.compile_packages(site)
