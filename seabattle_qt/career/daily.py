"""The daily challenge: a fleet for each date, and a player's tries at them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache

from seabattle_qt.career.ids import new_id
from seabattle_qt.career.medals import Medal
from seabattle_qt.career.streaks import longest_run_of_days, run_of_days
from seabattle_qt.core import FIVE_SHIPS, Chart, Fleet, Ship, Square
from seabattle_qt.core.draws import Draws
from seabattle_qt.core.square import squares_in
from seabattle_qt.match import Match, Solo

RULES = FIVE_SHIPS
_DAYS_FOR_MEDAL = 7


@lru_cache(maxsize=4)
def daily_fleet(day: date) -> Fleet:
    """The hidden fleet of this date. It must never change, since stored tries are replayed on it."""
    draws = Draws(f"Sea Battle daily fleet {day.isoformat()}")
    while True:
        ships = []
        for name, length in RULES.ships:
            down, line, offset = draws.below(2), draws.below(RULES.size), draws.below(RULES.size - length + 1)
            ships.append(
                Ship(name, length, Square(offset, line) if down else Square(line, offset), bool(down))
            )
        if len({square for ship in ships for square in ship.squares}) == sum(RULES.lengths):
            return Fleet(RULES, tuple(ships))


@dataclass(frozen=True)
class Try:
    """A player's shots at one day's fleet, by name. ``par`` is None until it has been worked out."""

    day: date
    counted: bool
    shots: tuple[str, ...] = ()
    finished: bool = False
    par: int | None = None
    pencilled: tuple[str, ...] = ()
    id: str = field(default_factory=new_id, compare=False)

    @cached_property
    def chart(self) -> Chart:
        chart = Chart(RULES)
        for name in self.shots:
            chart = chart.after(daily_fleet(self.day).answer(RULES.square(name), chart))
        return chart

    @property
    def over_par(self) -> int | None:
        return len(self.shots) - self.par if self.finished and self.par else None

    def as_match(self) -> Match:
        """The try as a match with one side, in which it is played and reviewed."""
        match = Match.one_sided(self.id, Solo.DAILY, self.chart, daily_fleet(self.day))
        pencilled = sum(RULES.square(name).bit for name in self.pencilled)
        return replace(match.with_participant(match.me, pencilled=pencilled), played_on=self.day)

    def as_far_as(self, match: Match) -> "Try":
        """The try with the shots and the pencil marks of its match."""
        shots = tuple(str(shot.square) for _, shot in match.game.moves)
        pencilled = sorted(map(str, squares_in(match.participants[match.me].pencilled)))
        return replace(self, shots=shots, finished=match.finished, pencilled=tuple(pencilled))


class Calendar:
    """One player's tries, by id. Of a day's tries, only the first that was meant to count does."""

    def __init__(self, tries: Iterable[Try] = ()) -> None:
        self.tries: dict[str, Try] = {}
        self._by_day: dict[date, list[Try]] = {}
        for each in sorted(tries, key=lambda each: each.id):
            earlier = self._by_day.setdefault(each.day, [])
            # Two can be meant to count if the second was begun while the first could not be read.
            is_repeat = each.counted and any(other.counted for other in earlier)
            self.tries[each.id] = replace(each, counted=False) if is_repeat else each
            earlier.insert(0, self.tries[each.id])

    def on(self, day: date) -> list[Try]:
        """The day's counted try, and then its others from the latest back."""
        return sorted(self._by_day.get(day, ()), key=lambda each: not each.counted)

    def next_try(self, day: date, today: date) -> Try:
        """The one to play on. Only a day's first try counts, and only if it is begun on that day."""
        earlier = self.on(day)
        new = Try(
            day, day == today and not earlier, par=next((each.par for each in earlier if each.par), None)
        )
        return next((each for each in earlier if not each.finished), new)

    @property
    def scores(self) -> list[Try]:
        return [each for each in self.tries.values() if each.counted and each.finished]

    def streak(self, today: date) -> int:
        return run_of_days({each.day for each in self.scores}, today)

    def streak_ending(self, day: date) -> int:
        return run_of_days({each.day for each in self.scores if each.day <= day}, day)

    @property
    def best_streak(self) -> int:
        return longest_run_of_days({each.day for each in self.scores})

    @property
    def medals(self) -> set[Medal]:
        earned = {
            Medal.UNDER_PAR: any((each.over_par or 0) < 0 for each in self.scores),
            Medal.SEVEN_DAYS: self.best_streak >= _DAYS_FOR_MEDAL,
        }
        return {medal for medal, has in earned.items() if has}
