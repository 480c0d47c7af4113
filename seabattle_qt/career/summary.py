"""A player's games, summed up in the order of play."""

from collections import deque
from collections.abc import Iterable
from copy import copy, deepcopy
from math import inf
from typing import NamedTuple, Self

from seabattle_qt.career.credit import Credit
from seabattle_qt.career.medals import Medal, gained
from seabattle_qt.career.rating import LEVEL_RATINGS, Rank, Rating, highest_rating, matching_level
from seabattle_qt.core.rules import ARSENAL, READY_MADE
from seabattle_qt.match import Level, Result

FORM_GAMES = 10
_WIN, _ASSISTED_WIN, _LOSS = Result.WIN.value, Result.ASSISTED_WIN.value, Result.LOSS.value
_COUNTED = {_WIN, _ASSISTED_WIN, _LOSS}
_LEVELS = {level.value: level for level in Level}
_SHIP_SQUARES = {key: sum(rules.lengths) for key, rules in READY_MADE.items()}
_FEWEST_SHOTS_UNDER_HOUSE_RULES = 17
# Arsenal is left out, so that no earned medal is lost, and since a weapon fires many shots as one.
_SETS_FOR_MEDALS = READY_MADE.keys() - {ARSENAL.key}
_HIGHEST = {level: highest_rating(level) for level in Level}
_STREAK_FOR_MEDAL, _FRIENDLY_GAMES_FOR_MEDAL, _GAMES_FOR_MEDAL = 5, 10, 100
_SHORTEST_STREAK_TOLD = _LOSSES_FOR_HEAD_START = 3
# The next level is suggested after so many wins in the latest so many games against this one.
_WINS_FOR_NEXT_LEVEL, _GAMES_FOR_NEXT_LEVEL = 3, 5


class Career:
    """Only games against the computer under ready-made rules are rated: none seeded, aided or won by hints.

    Nor is a game against a level that can no longer lift the rating: its losses alone would drag that down.
    ``form`` has the latest games' outcomes. ``fewest_shots`` is by the rules' text. It and the streaks
    count only games against the computer.
    """

    def __init__(self, credits: Iterable[Credit] = ()) -> None:
        self.games = self.wins = self.rated_games = self.streak = self.best_streak = 0
        self.form: deque[str] = deque(maxlen=FORM_GAMES)
        self.fewest_shots: dict[str, int] = {}
        self.levels_beaten: set[Level] = set()
        self._rating = Rating()
        self._latest = {level: deque[bool](maxlen=_GAMES_FOR_NEXT_LEVEL) for level in Level}
        self._rules_won: set[str] = set()
        self._feats: set[Medal] = set()
        self._hard_streak = self._friendly_games = self._full_games = 0
        for credit in credits:
            self.add(credit)

    @property
    def rating(self) -> int:
        return self._rating.points

    @property
    def rank(self) -> Rank:
        return Rank.of(self.rating)

    @property
    def medals(self) -> set[Medal]:
        beaten = self.levels_beaten
        earned = {
            Medal.FIRST_WIN: bool(beaten),
            Medal.ADMIRAL_BEATEN: Level.ADMIRAL in beaten,
            Medal.EVERY_LEVEL: len(beaten) == len(Level),
            Medal.EVERY_RULE_SET: self._rules_won >= _SETS_FOR_MEDALS,
            Medal.GOOD_COMPANY: self._friendly_games >= _FRIENDLY_GAMES_FOR_MEDAL,
            Medal.HUNDRED_GAMES: self._full_games >= _GAMES_FOR_MEDAL,
        }
        return self._feats | {medal for medal, has in earned.items() if has}

    def add(self, credit: Credit) -> None:
        opponent, rules, outcome, shots, ships_lost, _, seeded, aided = credit
        if outcome not in _COUNTED:
            return
        self.games += 1
        self.wins += outcome != _LOSS
        self.form.append(outcome)
        if seeded:
            return
        level, won = _LEVELS.get(opponent), outcome == _WIN
        # A game that was given up at once, or won in a few shots under house rules, is no game for a medal.
        if shots >= _SHIP_SQUARES.get(rules, _FEWEST_SHOTS_UNDER_HOUSE_RULES):
            self._full_games += 1
            self._friendly_games += not level
        if aided:
            if level and won and rules in READY_MADE:
                self._feats.add(Medal.FIRST_WIN)
            return
        if level and won:
            self.fewest_shots[rules] = min(shots, self.fewest_shots.get(rules, shots))
        # House rules can make any game the toss of a coin, or a sure win.
        if level and rules in READY_MADE and outcome != _ASSISTED_WIN:
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)
            self._hard_streak = self._hard_streak + (level is not Level.EASY) if won else 0
            self._rate(level, won)
            if won:
                self._note_feats(level, rules, shots, ships_lost)

    def next_goal(self, level: Level) -> tuple[Level, int] | None:
        """This level or else the easiest that leads to the next rank, and the wins that it takes."""
        if not (above := self.rank.above):
            return None
        level = next(each for each in (level, *Level) if _HIGHEST[each] >= above)
        rating, wins = copy(self._rating), 0
        while rating.points < above:
            rating.add(LEVEL_RATINGS[level], won=True)
            wins += 1
        return level, wins

    @property
    def is_on_losing_run(self) -> bool:
        return list(self.form)[-_LOSSES_FOR_HEAD_START:] == [_LOSS] * _LOSSES_FOR_HEAD_START

    def has_outgrown(self, level: Level) -> bool:
        """Whether wins against this level can lift the rating no further."""
        return self.rating >= _HIGHEST[level]

    def level_after(self, level: Level) -> Level | None:
        """The one to play next, if the player is ready to leave this one."""
        levels = list(Level)
        if self.has_outgrown(level):
            return next(each for each in levels if not self.has_outgrown(each))
        nearer = levels.index(matching_level(self.rating)) > levels.index(level)
        ready = nearer and sum(self._latest[level]) >= _WINS_FOR_NEXT_LEVEL
        return levels[levels.index(level) + 1] if ready else None

    def _rate(self, level: Level, won: bool) -> None:
        if self.rating <= _HIGHEST[level]:
            self._rating.add(LEVEL_RATINGS[level], won=won, highest=_HIGHEST[level])
            self._latest[level].append(won)
            self.rated_games += 1

    def _note_feats(self, level: Level, rules: str, shots: int, ships_lost: int | None) -> None:
        self.levels_beaten.add(level)
        self._rules_won.add(rules)
        if self._hard_streak >= _STREAK_FOR_MEDAL:
            self._feats.add(Medal.FIVE_IN_A_ROW)
        if ships_lost == 0:
            self._feats.add(Medal.NO_SHIP_LOST)
        if ships_lost == len(READY_MADE[rules].ships) - 1:
            self._feats.add(Medal.LAST_SHIP)
        if rules in _SETS_FOR_MEDALS and ships_lost is not None and shots <= 2 * _SHIP_SQUARES[rules]:
            self._feats.add(Medal.SHARPSHOOTER)


def rank_in_release_1(credits: Iterable[Credit]) -> Rank:
    """The rank that release 1.0.0 showed for these games. In it, any level could lift a rating for ever."""
    rating = Rating(most_doubt_near_the_top=inf)
    for credit in credits:
        if credit.opponent in _LEVELS and credit.rules in READY_MADE and credit.outcome in (_WIN, _LOSS):
            rating.add(LEVEL_RATINGS[_LEVELS[credit.opponent]], won=credit.outcome == _WIN)
    return Rank.of(rating.points)


class Advance(NamedTuple):
    """What one game changed. ``points`` is None if it was not rated; each best is None unless it is new.

    ``outgrown``: wins against this level can lift the rating no further. ``career`` includes the game.
    """

    rating: int
    points: int | None
    promoted: bool
    fewest_shots: int | None
    best_streak: int | None
    medals: list[Medal]
    next_level: Level | None
    outgrown: bool
    career: Career

    @classmethod
    def of(cls, before: Career, latest: Credit) -> Self:
        after = deepcopy(before)
        after.add(latest)
        fewest, level = after.fewest_shots.get(latest.rules, 0), _LEVELS.get(latest.opponent)
        longer = after.best_streak > before.best_streak and after.best_streak >= _SHORTEST_STREAK_TOLD
        rated = after.rated_games > before.rated_games
        outgrown = level is not None and latest.rules in READY_MADE and after.has_outgrown(level)
        return cls(
            after.rating,
            after.rating - before.rating if rated else None,
            after.rank > before.rank,
            fewest if fewest < before.fewest_shots.get(latest.rules, 0) else None,
            after.best_streak if longer else None,
            gained(before.medals, after.medals),
            after.level_after(level) if level and (outgrown or (rated and latest.outcome == _WIN)) else None,
            outgrown,
            after,
        )
