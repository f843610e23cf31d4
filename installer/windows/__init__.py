"""The installer and the portable zip for Windows, built on Linux."""

from installer.project import VERSION

SETUP = f"Pozzetto-{VERSION}-setup.exe"
PORTABLE = f"Pozzetto-{VERSION}-portable.zip"
COMPILER = "x86_64-w64-mingw32-gcc"
