import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament.errors import Refused
from tournament.language import LANGUAGES, speaking
from tournament.money.amounts import MAX_AMOUNT, money_text, read_amount, read_share, share_text, typed_text


@pytest.mark.parametrize(
    ("language", "text", "cents"),
    [
        ("it", "7,50", 750),
        ("it", "7.5", 750),
        ("it", "1.250", 125_000),
        ("it", "1.250,05 €", 125_005),
        ("en", "€1,250.05", 125_005),
        ("en", "7,50", 750),
        ("en", " 0.29 EUR", 29),
        ("en", "", 0),
        ("es", "1.250,5", 125_050),
        ("fr", "1 250,50 €", 125_050),
        ("fr", "1\u00a0250", 125_000),
        ("fr", "1\u202f250,05\u00a0€", 125_005),
        ("fr", "1.250", 125_000),
    ],
)
def test_a_sum_is_typed_as_the_language_writes_it_or_with_the_number_pad(language, text, cents):
    with speaking(language):
        assert read_amount(text, "EUR") == cents


@pytest.mark.parametrize("text", ["1.250", "0,500", "1,25,0", "1,250,50", "-5", "five", "1e3", "5.", "$5", "9" * 5000])
def test_a_doubtful_sum_is_refused_and_not_guessed(text):
    with pytest.raises(Refused, match=r"not a sum of money. Type it as 12\.50"):
        read_amount(text, "EUR")


def test_sums_and_shares_are_shown_as_the_language_writes_them():
    assert (money_text(125_050, "EUR"), share_text(1250)) == ("€1,250.50", "12.5%")
    with speaking("it"):
        assert (money_text(1_250_050, "EUR"), share_text(1250)) == ("12.500,50\xa0€", "12,5%")


def test_a_share_is_at_most_the_whole():
    assert (read_share("33,33 %"), read_share("100")) == (3333, 10_000)
    with pytest.raises(Refused, match="from 0 to 100"):
        read_share("100.01")


@given(st.integers(0, MAX_AMOUNT), st.sampled_from(sorted(LANGUAGES)))
def test_what_is_shown_reads_back_the_same(cents, language):
    with speaking(language):
        assert read_amount(typed_text(cents), "EUR") == read_amount(money_text(cents, "EUR"), "EUR") == cents
