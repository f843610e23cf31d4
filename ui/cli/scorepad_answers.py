"""The JSON of a game on the scorepad."""

from collections.abc import Sequence

from tournament.model import Tournament
from tournament.race import total_number
from tournament.scorepad import dealer_name, race_of, side_names
from ui.cli.answers import Json


def pad_json(pad: Tournament) -> Json:
    race, names = race_of(pad), side_names(pad)

    def named(sides: Sequence[int]) -> str | None:
        return names[sides[0]] if sides else None

    return {
        "sides": [
            {"name": name, "total": total_number(total), "out": out}
            for name, total, out in zip(names, race.totals, race.out, strict=True)
        ],
        "winner": None if race.winner is None else names[race.winner],
        "pad": pad.id,
        "game": race.game.code,
        "rules": pad.rules.name,
        "date": pad.date.isoformat(),
        "limit": race.game.target or race.game.out_at,
        "over": race.over,
        "places": race.places,
        "dealer": dealer_name(pad, len(race.laps) + 1) or None,
        "hands": [
            {
                "scores": [
                    None if hand.sat_out or side not in lap.playing else total_number(lap.points[side])
                    for side, hand in enumerate(lap.hands)
                ],
                "totals": [total_number(total) for total in lap.totals],
                "closer": named([side for side in lap.playing if lap.hands[side].closed]),
                "alone": named([side for side in lap.playing if lap.hands[side].alone]),
                "re_entered": [names[side] for side in lap.came_back],
            }
            for lap in race.laps
        ],
    }
