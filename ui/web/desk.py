"""An extra desk: a helper's browser, let in by a code, that enters scores under its own name."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tournament.errors import NothingToChange, Queried, ReasonNeeded, Refused
from tournament.hall.entering import enter_as_seen, table_state
from tournament.language import _
from tournament.model import Round, Score, Tournament
from tournament.score_form import Box, BoxRefused, Depth, depth_name, doubtful_box, opening_warning, scores_of, texts_of
from tournament.words import number_list, round_name
from ui.web.pages import page, polled, rendered
from ui.web.sheets import counted, depth_from, field_name, lines, side_words, typed_texts
from ui.web.site import site

MISSING_SHOWN = 60
_COOKIE = "desk"

routes = Blueprint("desk", __name__, url_prefix="/desk")

Answer = dict[str, object]


@routes.get("")
def door() -> ResponseReturnValue:
    if _desk_of(request.cookies.get(_COOKIE, "")) is None:
        return _code_form()
    tournament = site().tournament()
    if not tournament.started:
        words = _("There is nothing to show until round 1 is published.")
        return page("notice.html", _("Extra desk"), tournament, words=words, again=_("Try again"))
    in_hand = next((r for r in tournament.published_rounds if not r.complete), tournament.published_round())
    return redirect(f"/desk/{in_hand.number}", 303)


@routes.post("")
def sign_in() -> ResponseReturnValue:
    typed = request.form.get("code", "")
    if _desk_of(typed) is None:
        return _code_form(_wrong_code()), 403
    response = redirect("/desk", 303)
    response.set_cookie(_COOKIE, typed, path="/desk", httponly=True, samesite="Strict")
    return response


@routes.get("/<int:round_number>")
def entry(round_number: int) -> Response:
    name, tournament = _admitted(), site().tournament()
    round_, depth = tournament.published_round(round_number), depth_from(request.args.get("depth", Depth.TOTALS))
    missing = _("Missing tables: {tables}").format(tables=number_list(round_.missing_tables, MISSING_SHOWN))
    html = page(
        "desk.html",
        f"{round_name(round_number)} · {name}",
        tournament,
        live=True,
        round=round_number,
        depth=depth,
        depths=[(each, depth_name(each)) for each in Depth],
        lines=lines({}, depth, round_.hands),
        missing=missing if round_.missing_tables else _("Every score is in."),
        other_rounds=[
            (other.number, _("Go to round {round}").format(round=other.number))
            for other in tournament.published_rounds
            if other is not round_ and not other.complete
        ],
        words={
            "table": _("Table"),
            "begin": _("Type a table's number and press Enter."),
            "save": _("Save"),
            "swap": _("Swap ( / )"),
            "cancel": _("Esc"),
            "correct": _("Go back (Esc)"),
            "overrule": _("Save ( * )"),
            "unsent": _("No connection to the director's computer. This score may not be saved: save it again."),
        },
    )
    return polled(rendered(html))


@routes.post("/<int:round_number>/open")
def open_table(round_number: int) -> Answer:
    _admitted()
    tournament = site().tournament()
    round_, table, depth, _texts = _sent(tournament, round_number)
    match = round_.match(table)
    return _shown(tournament, round_, table) | {
        "texts": {field_name(box): text for box, text in texts_of(match, depth).items()},
        "warning": opening_warning(round_, match),
        "words": _("Press Enter after each figure."),
    }


@routes.post("/<int:round_number>/count")
def count(round_number: int) -> Answer:
    _admitted()
    tournament = site().tournament()
    round_, table, _depth, texts = _sent(tournament, round_number)
    return {"counts": counted(tournament, round_, round_.match(table), texts)}


@routes.post("/<int:round_number>/save")
def save(round_number: int) -> Answer:
    desk = site().file.desk(site().tournament_id, _admitted())
    # Read before the save, so that a query never vouches for a later state than the one that it tells of.
    tournament = desk.tournament
    round_, table, depth, texts = _sent(tournament, round_number)
    seen, overruled, scores = str(_json().get("seen")), _json().get("overruled") is True, list[Score]()
    try:
        scores = scores_of(texts, depth)
        desk.do(enter_as_seen, round_number, table, scores, seen, force=overruled)
    except NothingToChange as already:
        return {"saved": str(already)}
    except BoxRefused as refusal:
        return {"error": str(refusal), "box": field_name(refusal.box)}
    except Queried as query:
        box = doubtful_box(scores, round_.hands)
        return _shown(tournament, round_, table) | {"query": str(query), "box": box and field_name(box)}
    except ReasonNeeded:
        return {"error": _("The standings are final. Only the director can correct them.")}
    return {"saved": _("Table {table} is saved.").format(table=table)}


def _shown(tournament: Tournament, round_: Round, table: int) -> Answer:
    sides = [f"{words.entrant}: {words.names}" for words in side_words(tournament, round_.match(table))]
    return {"table": table, "seen": table_state(round_, table), "sides": sides}


def _json() -> Mapping[str, Any]:
    """No form on another site can send JSON."""
    sent = request.get_json()
    if not isinstance(sent, dict) or not isinstance(sent.get("texts", {}), dict):
        abort(400)
    return sent


def _sent(tournament: Tournament, round_number: int) -> tuple[Round, int, Depth, dict[Box, str]]:
    round_, depth = tournament.published_round(round_number), depth_from(_json().get("depth"))
    typed = str(_json().get("table", "")).strip()
    if not (typed.isdecimal() and len(typed) < 10):
        raise Refused(_("“{text}” is not a table number.").format(text=typed[:20]))
    return round_, int(typed), depth, typed_texts(_json().get("texts", {}), depth, round_.hands)


def _desk_of(code: str) -> str | None:
    if not code:
        return None
    access = site().access()
    name = access.desk_of(code) if access else None
    if name is None:
        site().note_wrong_try()
    return name


def _admitted() -> str:
    name = _desk_of(request.cookies.get(_COOKIE, ""))
    if name is None:
        abort(403, _wrong_code())
    return name


def _wrong_code() -> str:
    return _("This desk's code is wrong or was revoked. Ask the director for one.")


def _code_form(problem: str = "") -> Response:
    label = _("The code that the director shows you")
    response = Response(page("code.html", _("Extra desk"), problem=problem, label=label, onward=_("Next")))
    response.delete_cookie(_COOKIE, path="/desk")  # a revoked one would use up this browser's tries
    return response
