"""The wheel, and an install from a git URL."""

from pathlib import Path

from installer.project import ROOT, build_wheel, locked_requirements, run
from installer.smoke.program import DEMO_CLUB, Program, check_main_job
from installer.smoke.screen import own_screen, window_open


def check_wheel(scratch: Path, environment: dict[str, str]) -> None:
    """Off screen, for CI's sake."""
    home = scratch / "venv"
    run("uv", "venv", "--quiet", home)
    install = ["uv", "pip", "install", "--quiet", "--no-compile-bytecode", "--python", str(home)]
    run(*install, "--constraints", locked_requirements(scratch), build_wheel(scratch))
    check_main_job(
        Program([home / "bin/pozzetto"], [home / "bin/python"], scratch, environment | {"QT_QPA_PLATFORM": "offscreen"})
    )


def check_git(scratch: Path, environment: dict[str, str]) -> None:
    """The last commit, with the newest libraries that it allows."""
    tools = environment | {"UV_TOOL_DIR": str(scratch / "tools"), "UV_TOOL_BIN_DIR": str(scratch / "bin")}
    run("uv", "tool", "install", "--quiet", f"git+{ROOT.as_uri()}", cwd=scratch, env=tools)
    with own_screen() as display:
        python = scratch / "tools/pozzetto/bin/python"
        program = Program([scratch / "bin/pozzetto"], [python], scratch, environment | {"DISPLAY": display})
        check_main_job(program)
        with window_open(program, [*program.command, DEMO_CLUB], "demo.pozzetto", "git"):
            pass
