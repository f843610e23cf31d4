"""Everything that a director might try, sensible or not. A move picks one action and its arguments."""

from dataclasses import replace
from functools import partial

from tournament.actions import absences, awards, club, draws, entries, plan, scoring, setup, waiting
from tournament.actions.entries import Entry
from tournament.actions.players import Namesake
from tournament.model import LEAVING_KINDS, FirstRound, Hand, Movement, Score
from tournament.plans import PlannedRound, plan_of
from tournament.rules import FIBUR, FITAB, Points

SLIP = 0.04  # how often a number is one that does not exist


class Moves:
    def __init__(self, tournament, rng):
        self.t, self.rng = tournament, rng
        self.newest = len(tournament.published_rounds)

    def chance(self, probability=0.5):
        return self.rng.random() < probability

    def pick(self, options):
        options = list(options)
        return self.rng.choice((0, -1, 999) if not options or self.chance(SLIP) else options)

    def pair(self, condition=lambda entrant: True):
        return self.pick([e.number for e in self.t.entrants if condition(e)] or [e.number for e in self.t.entrants])

    def round(self):
        return max(self.newest, 1) if self.chance(0.65) else self.pick(range(1, self.newest + 1))

    def drawn_round(self):
        drawn = [round_ for round_ in self.t.rounds if round_.order] or [self.t.rounds[0]]
        return drawn[-1] if self.chance(0.75) else self.rng.choice(drawn)

    def place(self):
        number = self.round()
        return number, self.pick(self.t.rounds[number - 1].tables if 1 <= number <= self.newest else ())

    def player(self):
        if self.chance(0.12):
            return self.pick(self.t.club.players)
        name = f"{self.rng.choice(('Ștefan', '<b>', '=1+1', '{name}', 'Ada'))} {self.rng.randrange(10_000)}"
        return " " if self.chance(0.01) else Namesake("Ada") if self.chance(0.05) else name

    def reason(self):
        return "appeal {upheld}" if self.chance(0.7) else ""

    def sheet(self, hands=2):
        # Few different figures, so that every tie-break gets its turn.
        figures = self.rng.choice(((0, 500), (-200, 0, 55, 300, 505, 1100, 2400)))
        if self.chance(0.6):
            return [Score(self.rng.choice(figures)) for _side in range(2)]
        bases = [[self.rng.choice(figures) for _hand in range(hands)] for _side in range(2)]
        return [Score.of_hands(Hand(base + 5, base, 5) for base in side) for side in bases]

    def some_plan(self):
        rounds = plan_of(self.t)
        new = PlannedRound(self.rng.choice(list(Movement)), self.rng.choice((2, 3, 4)))
        index = self.rng.randrange(len(rounds))
        return self.rng.choice(([*rounds, new][:8], rounds[:-1], [*rounds[:index], new, *rounds[index + 1 :]]))

    def progress(self):
        """What a director would do next on a quiet evening."""
        if self.t.closed:
            return self.reopen()
        for round_ in self.t.published_rounds:
            if round_.missing_tables:
                sheets = {table: self.sheet() for table in round_.missing_tables}
                return partial(scoring.enter_scores, round_number=round_.number, scores=sheets)
        if self.t.next_round is None:
            return self.close()
        if sum(not entrant.house for entrant in self.t.field_of(self.t.next_round.number)) < 2:
            pair = Entry((Namesake("Late"), Namesake("Later")))
            return partial(entries.register, entries=[pair], join_now=False)
        if not self.t.next_round.order and self.chance(0.6):
            return partial(draws.draft_round, force=True)
        return partial(
            draws.publish_round if self.t.next_round.order and self.chance() else draws.draw_round, force=True
        )

    def register(self):
        pairs = [
            Entry(
                (self.player(), self.player()),
                fixed_table=self.pick(range(1, 6)) if self.chance(0.15) else None,
                present=self.chance(0.65),
                house=self.chance(0.2),
            )
            for _pair in range(self.rng.choice((1, 1, 1, 2, 3)))
        ]
        return partial(entries.register, entries=pairs, join_now=self.chance(0.8))

    def edit_entrant(self):
        entrant = self.rng.choice(self.t.entrants) if self.t.entrants else None
        players = self.rng.sample([*(entrant.players() if entrant else ()), self.player(), self.player()], 2)
        return partial(entries.edit_entrant, number=entrant.number if entrant else 1, players=players)

    def _never_seated(self, entrant):
        return not any(entrant.number in round_.seated for round_ in self.t.published_rounds)

    def remove_entrant(self):
        return partial(entries.remove_entrant, number=self.pair(self._never_seated))

    def set_present(self):
        present = self.chance(0.7)
        numbers = [self.pair(lambda e: e.present != present and self._never_seated(e)) for _pair in range(2)]
        return partial(entries.set_present, numbers=numbers, present=present, join_now=self.chance(0.8))

    def set_house(self):
        house = self.chance()
        return partial(entries.set_house, number=self.pair(lambda e: e.house != house), house=house)

    def fix_table(self):
        return partial(entries.fix_table, number=self.pair(), table=self.pick((None, 1, 2, 3, 4, 30)))

    def add_waiting(self):
        return partial(waiting.add_waiting, choice=self.player())

    def remove_waiting(self):
        return partial(waiting.remove_waiting, choice=self.pick(self.t.waiting))

    def pair_waiting(self):
        return partial(waiting.pair_waiting, join_now=self.chance())

    def respell_player(self):
        return partial(club.respell_player, player_id=self.pick(self.t.club.players), name=str(self.player()))

    def withdraw(self):
        return partial(
            absences.withdraw,
            number=self.pair(),
            kind=self.rng.choice((LEAVING_KINDS[0], *LEAVING_KINDS)),
            first_round=None if self.chance(0.6) else self.pick(range(max(self.newest - 1, 1), self.newest + 3)),
            rounds=self.pick((None, None, 1, 1, 2)),
        )

    def come_back(self):
        return partial(absences.come_back, number=self.pair(lambda e: e.absences), join_now=self.chance())

    def substitute(self):
        substituted = [e for e in self.t.entrants if len(e.members) > 2]
        entrants = substituted if substituted and self.chance() else self.t.entrants
        members = [(e.number, m.player) for e in entrants for m in e.members] or [(1, 1)]
        number, leaving = self.rng.choice(members)
        return partial(
            absences.substitute,
            number=number,
            leaving=leaving,
            coming=self.player() if self.chance(0.6) else self.pick(p for n, p in members if n == number),
            first_round=None if self.chance(0.6) else self.pick(range(1, len(self.t.rounds) + 1)),
            force=self.chance(0.7),
        )

    def _seats(self):
        if self.chance(0.75):
            return None
        numbers = [entrant.number for entrant in self.t.field_of(self.newest + 1)]
        self.rng.shuffle(numbers)
        return [
            ((self.pair() if self.chance(0.01) else ns,), (ew,))
            for ns, ew in zip(numbers[::2], numbers[1::2], strict=False)
        ]

    def _draw_options(self):
        movement = self.rng.choice((None, None, None, *Movement))
        return {"seats": self._seats(), "movement": movement, "force": self.chance(0.7)}

    def draft_round(self):
        return partial(draws.draft_round, seed=self.pick((None, 2, 3, 2**70)), **self._draw_options())

    def draw_round(self):
        return partial(draws.draw_round, **self._draw_options())

    def publish_round(self):
        return partial(draws.publish_round, force=self.chance())

    def discard_draft(self):
        return partial(draws.discard_draft)

    def swap_seats(self):
        round_ = self.drawn_round()
        second = self.pick(round_.idle) if round_.idle and self.chance() else self.pair()
        return partial(
            draws.swap_seats, round_number=round_.number, first=self.pair(), second=second, force=self.chance(0.7)
        )

    def seat_together(self):
        round_ = self.rng.choice([r for r in self.t.rounds if len(r.idle) > 1] or [self.drawn_round()])
        first, second = self.rng.sample(round_.idle, 2) if len(round_.idle) > 1 else (self.pair(), self.pair())
        return partial(draws.seat_together, round_number=round_.number, first=first, second=second)

    def enter_scores(self):
        number, table = self.place()
        sheet = [Score(1003), Score(0)] if self.chance(0.1) else self.sheet(self.rng.randint(1, 4))
        return partial(
            scoring.enter_scores, round_number=number, scores={table: sheet}, force=self.chance(), reason=self.reason()
        )

    def _at_table(self, action, **options):
        number, table = self.place()
        return partial(action, round_number=number, table=table, reason=self.reason(), **options)

    def clear_result(self):
        return self._at_table(scoring.clear_result)

    def walkover(self):
        return self._at_table(awards.walkover, winner=self.pick((0, 1, None)), walked_out=self.chance(0.3))

    def late(self):
        return self._at_table(awards.late, side=self.pick((0, 1)), minutes=self.pick((0, 1, 2, 4, 10, 11)))

    def lost_sheet(self):
        return self._at_table(awards.lost_sheet, force=self.chance(0.7))

    def _to_pair(self, action, **options):
        number = self.pair() if self.chance() else self.pair(lambda entrant: entrant.number < 3)
        return partial(action, round_number=self.round(), number=number, reason=self.reason(), **options)

    def warn(self):
        return self._to_pair(awards.warn)

    def adjust(self):
        return self._to_pair(awards.adjust, points=Points(self.rng.randint(-2, 2), self.rng.choice((0, -100, 50))))

    def rule_result(self):
        return self._to_pair(awards.rule_result, vp=self.pick(range(21)), mp=self.pick((None, 0, -500)))

    def remove_award(self):
        given = [(round_.number, award) for round_ in self.t.rounds for award in round_.awards]
        given = [(number, award) for number, award in given if award.reason or self.chance(0.1)]
        if not given:
            return self.warn()
        number, award = self.rng.choice(given)
        return partial(awards.remove_award, round_number=number, award=award, reason=self.reason())

    def change_plan(self):
        return partial(plan.change_plan, plan=self.some_plan())

    def edit_tournament(self):
        changes = {
            "name": "Renamed",
            "rules": self.rng.choice((FIBUR, FITAB)),
            "plan": self.some_plan(),
            "first_round": self.rng.choice(list(FirstRound)),
        }
        chosen = dict(self.rng.sample(list(changes.items()), self.rng.randint(1, 2)))
        return partial(setup.edit_tournament, setup=replace(setup.setup_of(self.t), **chosen))

    def close(self):
        return partial(plan.close)

    def end_early(self):
        return partial(plan.end_early, force=self.chance())

    def reopen(self):
        return partial(plan.reopen)


PEOPLE = (
    *(Moves.register, Moves.register, Moves.edit_entrant, Moves.remove_entrant, Moves.set_present, Moves.set_house),
    *(Moves.fix_table, Moves.add_waiting, Moves.remove_waiting, Moves.pair_waiting, Moves.respell_player),
)
ABSENCES = (Moves.withdraw, Moves.withdraw, Moves.come_back, Moves.substitute, Moves.seat_together)
DRAWS = (
    *(Moves.draft_round, Moves.draw_round, Moves.publish_round, Moves.discard_draft),
    *(Moves.swap_seats, Moves.seat_together),
)
RESULTS = (
    *(Moves.enter_scores, Moves.enter_scores, Moves.clear_result, Moves.walkover, Moves.late, Moves.lost_sheet),
    *(Moves.warn, Moves.adjust, Moves.rule_result, Moves.remove_award),
)
PLAN = (Moves.change_plan, Moves.edit_tournament, Moves.close, Moves.end_early, Moves.reopen)
