"""A player's games, summed up in the order of play."""

from collections import deque
from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple, Self

from seabattle_qt.career.credit import Credit
from seabattle_qt.career.medals import Medal, gained
from seabattle_qt.career.rating import LEVEL_RATINGS, Rank, Rating, matching_level
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.match import Level, Result

FORM_GAMES = 10
_WIN, _ASSISTED_WIN, _LOSS = Result.WIN.value, Result.ASSISTED_WIN.value, Result.LOSS.value
_COUNTED = {_WIN, _ASSISTED_WIN, _LOSS}
_LEVELS = {level.value: level for level in Level}
_SHIP_SQUARES = {key: sum(rules.lengths) for key, rules in READY_MADE.items()}
_STREAK_FOR_MEDAL, _FRIENDLY_GAMES_FOR_MEDAL, _GAMES_FOR_MEDAL = 5, 10, 100
_SHORTEST_STREAK_TOLD = 3
# The next level is suggested after so many wins in the latest so many games against this one.
_WINS_FOR_NEXT_LEVEL, _GAMES_FOR_NEXT_LEVEL = 3, 5


class Career:
    """Only games against the computer under ready-made rules are rated, and no win with a hint.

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
        self._hard_streak = self._friendly_games = 0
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
            Medal.EVERY_RULE_SET: len(self._rules_won) == len(READY_MADE),
            Medal.GOOD_COMPANY: self._friendly_games >= _FRIENDLY_GAMES_FOR_MEDAL,
            Medal.HUNDRED_GAMES: self.games >= _GAMES_FOR_MEDAL,
        }
        return self._feats | {medal for medal, has in earned.items() if has}

    def add(self, credit: Credit) -> None:
        opponent, rules, outcome, shots, ships_lost, _ = credit
        if outcome not in _COUNTED:
            return
        self.games += 1
        self.wins += outcome != _LOSS
        self.form.append(outcome)
        if not (level := _LEVELS.get(opponent)):
            self._friendly_games += 1
        elif outcome != _ASSISTED_WIN:
            won = outcome == _WIN
            self.streak = self.streak + 1 if won else 0
            if won:
                self.best_streak = max(self.best_streak, self.streak)
                self.fewest_shots[rules] = min(shots, self.fewest_shots.get(rules, shots))
            # House rules can make any game the toss of a coin.
            if rules in READY_MADE:
                self._rate(level, won)
                if won:
                    self._note_feats(level, rules, shots, ships_lost)

    def level_after(self, level: Level) -> Level | None:
        """The next one, if the player has outgrown this one."""
        levels = list(Level)
        outgrown = levels.index(matching_level(self.rating)) > levels.index(level)
        ready = outgrown and sum(self._latest[level]) >= _WINS_FOR_NEXT_LEVEL
        return levels[levels.index(level) + 1] if ready else None

    def _rate(self, level: Level, won: bool) -> None:
        self._rating.add(LEVEL_RATINGS[level], won=won)
        self._latest[level].append(won)
        self.rated_games += 1
        self._hard_streak = self._hard_streak + (level is not Level.EASY) if won else 0

    def _note_feats(self, level: Level, rules: str, shots: int, ships_lost: int | None) -> None:
        self.levels_beaten.add(level)
        self._rules_won.add(rules)
        if self._hard_streak >= _STREAK_FOR_MEDAL:
            self._feats.add(Medal.FIVE_IN_A_ROW)
        if ships_lost == 0:
            self._feats.add(Medal.NO_SHIP_LOST)
        if ships_lost == len(READY_MADE[rules].ships) - 1:
            self._feats.add(Medal.LAST_SHIP)
        if ships_lost is not None and shots <= 2 * _SHIP_SQUARES[rules]:
            self._feats.add(Medal.SHARPSHOOTER)


class Advance(NamedTuple):
    """What one game changed. ``points`` is None if it was not rated; each best is None unless it is new."""

    rating: int
    points: int | None
    promoted: bool
    fewest_shots: int | None
    best_streak: int | None
    medals: list[Medal]
    next_level: Level | None

    @classmethod
    def of(cls, before: Career, latest: Credit) -> Self:
        after = deepcopy(before)
        after.add(latest)
        fewest, level = after.fewest_shots.get(latest.rules, 0), _LEVELS.get(latest.opponent)
        longer = after.best_streak > before.best_streak and after.best_streak >= _SHORTEST_STREAK_TOLD
        rated = after.rated_games > before.rated_games
        return cls(
            after.rating,
            after.rating - before.rating if rated else None,
            after.rank > before.rank,
            fewest if fewest < before.fewest_shots.get(latest.rules, 0) else None,
            after.best_streak if longer else None,
            gained(before.medals, after.medals),
            after.level_after(level) if level and rated and latest.outcome == _WIN else None,
        )
