import ast
from string import Formatter

import pytest

from installer import translations


@pytest.fixture(scope="module")
def source_texts():
    return translations.source_texts()


@pytest.fixture(scope="module", params=translations.TRANSLATED)
def catalogue(request):
    return translations.read_catalogue(request.param)


def placeholders(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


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
    for text in catalogue:
        if text.pluralizable:
            one, many = text.string[0], text.string[-1]
            assert placeholders(one) <= placeholders(" ".join(text.id)), text.id
            assert placeholders(many) == placeholders(text.id[1]), text.id
        elif text.id and text.string:
            assert placeholders(text.string) == placeholders(text.id), text.id


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    path = translations.catalogue_path(str(catalogue.locale)).with_suffix(".mo")
    assert path.read_bytes() == translations.compiled(catalogue)
