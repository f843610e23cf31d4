"""Python itself, from conda-forge, which builds it for both systems and can be moved to any folder."""

import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from installer.bundle.bytecode import zip_standard_library
from installer.bundle.linking import binaries, loaded_by
from installer.bundle.notices import Part, texts_in
from installer.bundle.target import PYTHON, Target
from installer.project import run

_UNUSED_EXTENSIONS = (
    "readline",  # under the GPL
    *("_ssl", "_hashlib"),  # OpenSSL: nothing here speaks TLS, and Python has hashes of its own
    *("_tkinter", "_curses", "_crypt", "nis", "_msi", "_test", "_ctypes_test", "_xx", "xx"),
)
# Every Windows since 10 has these, and keeps them up to date.
_PART_OF_WINDOWS = ("api-ms-", "ucrtbase")
# Python's extension modules take the C++ runtime for granted.
_CPP_RUNTIME = "vcruntime140_1.dll"


def fetch(package: str, platform: str, prefix: Path, *options: str) -> None:
    command = ["micromamba", "create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]
    pretending = os.environ | {"CONDA_OVERRIDE_WIN": "10"} if platform == "win-64" else None
    run(*command, "--platform", platform, "--prefix", prefix, *options, package, env=pretending)


def add_python(target: Target, prefix: Path, runtime: Path, *conda_options: str) -> list[Part]:
    fetch(f"python={PYTHON}", target.conda_platform, prefix, *conda_options)
    own = [prefix / name for name in target.interpreter] + [
        path
        for path in binaries((prefix / target.extensions).iterdir())
        if not path.name.startswith(_UNUSED_EXTENSIONS)
    ]
    offered = [
        path
        for path in binaries((prefix / target.conda_libraries).iterdir())
        if not path.name.startswith(_PART_OF_WINDOWS)
    ]
    libraries = loaded_by(own, offered) | {path for path in offered if path.name == _CPP_RUNTIME}
    places = {path: runtime / path.relative_to(prefix) for path in own}
    places |= {path: runtime / target.libraries / path.name for path in libraries}
    for source, place in places.items():
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, place)
    zip_standard_library(
        prefix / target.standard_library, prefix.with_name("library"), runtime / target.standard_library_zip
    )
    return list(_packages_of(prefix, {path.relative_to(prefix).as_posix() for path in places}))


def _packages_of(prefix: Path, files: set[str]) -> Iterator[Part]:
    for path in sorted(prefix.glob("conda-meta/*.json")):
        record = json.loads(path.read_bytes())
        if not files.isdisjoint(name.replace("\\", "/") for name in record["files"]):
            texts = texts_in(Path(record["extracted_package_dir"], "info/licenses"))
            yield Part(f"{record['name']} {record['version']}", record["license"], texts)
