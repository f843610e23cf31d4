from tournament.games.hands import Deal, Ending, Fact, Tally
from tournament.games.melds import Bonus
from tournament.games.sheet import Entered, Sheet, Written, kept_sheet, kept_text

QUICK = Entered(Tally({Bonus("pulito", 400, True): 2}, {10: 14}, {30: 1}, {Fact.CLOSED: 1, Fact.PENALISED: 25}))
EXACT = Entered(written=Written(("4♥ 5h jk", "as as as"), "kd"))


def test_all_that_was_entered_comes_back():
    sheet = Sheet((QUICK, EXACT), Deal(3, "H", Ending.TIME), exact=True, alone=2, upheld=True)
    assert kept_sheet([kept_text(sheet, side) for side in (1, 1, 0)]) == sheet


def test_a_side_whose_figure_was_typed_over_or_damaged_is_blank():
    kept = kept_text(Sheet((QUICK,)), 0)
    assert kept_sheet(["", kept[:-4], kept]) == Sheet((Entered(), Entered(), QUICK))
    assert kept_sheet(["", "[]"]) is None


def test_the_text_in_a_club_file_stays_readable():
    kept = '{"exact":false,"facts":{"closed":1},"bonuses":[[["sporco",100,false],1]],"melded":{"5":7},"held":{"10":2}}'
    assert kept_sheet([kept]).sides == (Entered(Tally({Bonus("sporco", 100): 1}, {5: 7}, {10: 2}, {Fact.CLOSED: 1})),)
