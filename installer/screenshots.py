"""Remake the picture in the README: `python -m installer.screenshots`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ui.desktop.settings import Settings
from ui.desktop.window import Window

DOCS = Path(__file__).parent.parent / "docs"


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["POZZETTO_HOME"] = folder
        window = Window(Settings(theme="light"))
        window.open_sample()
        window.showNormal()
        window.resize(1366, 730)
        assert window.workspace
        for text in (str(window.workspace.tournament.published_round().missing_tables[0]), "1540", "920"):
            application.processEvents()
            field = window.focusWidget()
            assert field
            QTest.keyClicks(field, text)
            QTest.keyClick(field, Qt.Key.Key_Enter)
        QTest.qWait(200)
        window.grab().save(str(DOCS / "round.png"))
        window.close()


if __name__ == "__main__":
    main()
