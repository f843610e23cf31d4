"""A part of the sweep, in a process of its own so that it has its own screen. The whole is run on demand."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from tests.look.faults import faults

ROOT = Path(__file__).parents[2]


def test_nothing_is_cut_or_out_of_reach_in_the_longest_language_at_the_largest_zoom():
    asked = "--language fr --zoom 200 --scenes evening --pages entries round/3 standings rankings counter rules"
    command = [sys.executable, "-m", "tests.look.sweep", *asked.split()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    assert done.returncode == 0, done.stdout
    assert int(done.stdout.split()[0]) > 50  # views


def test_the_sweep_sees_faults(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(300, 200)
    QLabel("Far too long for its place", window).setGeometry(0, 0, 40, 30)
    QLineEdit(window).setGeometry(0, 100, 100, 40)
    QPushButton("Go", window).setGeometry(50, 100, 150, 50)
    window.show()
    assert {fault.partition(":")[0] for fault in faults(window)} == {"cut", "overlap", "no accessible name"}
