import re

import pytest

from tournament import language


@pytest.fixture
def shouting(monkeypatch):
    """Any language but English, as a catalogue that translates everything into capitals."""

    class Catalogue:
        def __init__(self, code):
            self.translated = str if code == "en" else lambda text: re.sub(r"\{.*?\}|.", shout, text)

        def gettext(self, text):
            return self.translated(text)

        def ngettext(self, one, many, count):
            return self.translated(one if count == 1 else many)

        def pgettext(self, _context, text):
            return self.translated(text)

    def shout(found):
        return found[0] if len(found[0]) > 1 else found[0].upper()

    monkeypatch.setattr(language, "_catalogue", Catalogue)
