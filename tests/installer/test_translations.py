import ast
from string import Formatter

import pytest
from babel.messages import Message

from installer import translations


@pytest.fixture(scope="module")
def source_texts():
    return translations.source_texts()


@pytest.fixture(scope="module", params=translations.TRANSLATED)
def catalogue(request):
    return translations.read_catalogue(request.param)


def placeholders(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


def keeps_placeholders(text, forms=3):
    """Only the singular may spell out its count."""
    if not text.pluralizable:
        return placeholders(text.string) == placeholders(text.id)
    (one, *others), (singular, plural) = map(placeholders, text.string), map(placeholders, text.id)
    return singular - {("count", "")} <= one <= singular | plural and others == [plural] * (forms - 1)


def test_every_text_is_translated(catalogue, source_texts):
    assert {(text.context, text.id) for text in catalogue} == {(text.context, text.id) for text in source_texts}
    assert translations.untranslated(catalogue) == []


def test_no_text_hides_from_the_extractor(source_texts):
    """It misses a call inside an f-string."""
    extracted = {text.id[0] if text.pluralizable else text.id for text in source_texts}
    marked = {
        call.args[call.func.id == "pgettext"].value
        for package in translations.PACKAGES
        for path in (translations.ROOT / package).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "N_", "ngettext", "pgettext")
        if isinstance(call.args[call.func.id == "pgettext"], ast.Constant)
    }
    assert len(marked) > 500
    assert marked - extracted == set()


def test_a_translation_keeps_its_placeholders(catalogue):
    assert [text.id for text in catalogue if text.id and not keeps_placeholders(text, catalogue.num_plurals)] == []


@pytest.mark.parametrize(
    "forms",
    [
        ("{count} à table", "{count} à {table}", "{count} à {table}"),
        ("{count} à {table}", "{compte} à {table}", "{count} à {table}"),
        ("{count} à {table}", "{count} à {table}", "à {table}"),
        ("{count} à {table}", "{count} à {table}"),
    ],
)
def test_a_slip_in_any_plural_form_is_caught(forms):
    english = ("{count} pair at {table}", "{count} pairs at {table}")
    assert keeps_placeholders(Message(english, ("une à {table}", "{count} à {table}", "{count} à {table}")))
    assert not keeps_placeholders(Message(english, forms))


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    path = translations.catalogue_path(str(catalogue.locale)).with_suffix(".mo")
    assert path.read_bytes() == translations.compiled(catalogue)
