"""The form behind the QR code on a scoresheet: one side types, the other confirms, and it goes to the inbox."""

import hashlib
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from tournament.hall.access import seating_of
from tournament.hall.inbox import Submission, is_entered, is_open, pending
from tournament.language import _
from tournament.model import Match, Round, Score, Tournament
from tournament.score_form import Box, BoxRefused, Depth, depth_name, scores_of
from tournament.scores import doubts, require_well_formed
from tournament.store.hall_inbox import submissions, submit
from ui.web.pages import page, polled, rendered
from ui.web.sheets import counted, depth_from, field_name, lines, side_words, table_title, typed_texts
from ui.web.site import site

routes = Blueprint("table_link", __name__)

_LINK = "/t/<int:round_number>/<int:table>/<key>"


@dataclass(frozen=True)
class _Sheet:
    tournament: Tournament
    round: Round
    match: Match

    def page(self, template: str, **values: object) -> str:
        title = table_title(self.tournament, self.round, self.match)
        return page(template, title, self.tournament, "", sides=side_words(self.tournament, self.match), **values)


@routes.get(_LINK)
def show(round_number: int, table: int, key: str) -> ResponseReturnValue:
    sheet = _opened(round_number, table, key)
    if not is_open(sheet.tournament, sheet.round):
        return _over(sheet)
    sent = submissions(site().file, sheet.tournament.id, round_number, table)
    if "depth" in request.args or (not sent and table in sheet.round.missing_tables):
        return _form(sheet, depth_from(request.args.get("depth", Depth.TOTALS)), {})
    return polled(rendered(_status(sheet, sent)))


@routes.post(_LINK)
def send(round_number: int, table: int, key: str) -> ResponseReturnValue:
    sheet = _opened(round_number, table, key)
    if not is_open(sheet.tournament, sheet.round):
        return _over(sheet)
    depth, step = depth_from(request.form.get("depth")), request.form.get("step")
    texts = typed_texts(request.form, depth, sheet.round.hands)
    if step == "correct":
        return _form(sheet, depth, texts)
    try:
        scores = scores_of(texts, depth)
    except BoxRefused as refusal:
        return _form(sheet, depth, texts, refusal), 422
    require_well_formed(scores, len(sheet.match.sides), sheet.round.hands)
    if step != "confirm":
        return _confirmation(sheet, depth, texts, scores)
    # With the figures in it, going back and confirming others is not taken for the same form again.
    form = hashlib.sha256(repr((request.form["form"], scores)).encode()).hexdigest()[:16]
    submission = Submission(form, round_number, table, seating_of(sheet.match), tuple(scores), time.time())
    if not is_entered(sheet.round, table, submission.totals):
        submit(site().file, sheet.tournament.id, submission)
    return redirect(request.path, 303)


def _opened(round_number: int, table: int, key: str) -> _Sheet:
    access, tournament = site().access(), site().tournament()
    round_ = next((each for each in tournament.published_rounds if each.number == round_number), None)
    match = round_.tables.get(table) if round_ else None
    if not (access and round_ and match and access.opens(round_number, match, key)):
        site().note_wrong_try()
        words = _("This link opens no table. The round may not have begun, or the seats were changed.")
        abort(404, f"{words} {_to_the_director()}")
    return _Sheet(tournament, round_, match)


def _to_the_director() -> str:
    return _("Take the scoresheet to the director.")


def _form(sheet: _Sheet, depth: Depth, texts: Mapping[Box, str], refusal: BoxRefused | None = None) -> str:
    late = any(side.bonus for side in sheet.match.sides)
    return sheet.page(
        "sheet.html",
        depth=depth,
        depths=[(each, depth_name(each)) for each in Depth],
        lines=lines(texts, depth, sheet.round.hands),
        problem=refusal,
        wrong=field_name(refusal.box) if refusal else "",
        warning=_("The bonus for lateness is added here: leave it out of what you type.") if late else "",
        sign=_("Plus or minus"),
        onward=_("Next"),
    )


def _confirmation(sheet: _Sheet, depth: Depth, texts: Mapping[Box, str], scores: list[Score]) -> str:
    hands = len(scores[0].hands)
    short = _("Hands typed: {typed} of {hands}.").format(typed=hands, hands=sheet.round.hands)
    return sheet.page(
        "confirm.html",
        depth=depth,
        form=secrets.token_hex(8),
        lines=lines(texts, depth, sheet.round.hands),
        counts=counted(sheet.tournament, sheet.round, sheet.match, texts),
        hands=list(zip(*([hand.total for hand in score.hands] for score in scores), strict=True)),
        doubts=[*[short] * (0 < hands < sheet.round.hands), *doubts(scores, sheet.round.hands)],
        hand_over=_("Now hand the phone to the other side, to check and confirm."),
        confirm=_("We confirm this result"),
        correct=_("Correct"),
    )


def _status(sheet: _Sheet, sent: list[Submission]) -> str:
    waiting = [each for table in pending(sheet.tournament, sent) for each in table.submissions]
    results = [(_("Sent. It counts once the director accepts it."), each.totals) for each in waiting]
    entered = _entered(sheet)
    if len(results) + len(entered) > 1:
        warning = _("These results differ.") + " " + _to_the_director()
    elif sheet.match.table in sheet.round.missing_tables:
        warning = "" if waiting else _("The director did not accept what was sent.") + " " + _to_the_director()
    else:
        warning = "" if entered or waiting else _("The director has settled this table.")
    again = _("Send a different result")
    return sheet.page("status.html", live=True, results=entered + results, warning=warning, again=again)


def _over(sheet: _Sheet) -> tuple[str, int]:
    over = _("This round is over, so this link takes no more results.")
    return sheet.page("status.html", results=_entered(sheet), warning=over), 410


def _entered(sheet: _Sheet) -> list[tuple[str, tuple[int, ...]]]:
    totals = tuple(side.score.total for side in sheet.match.sides if side.score)
    return [(_("The director has entered this result."), totals)] if totals else []
