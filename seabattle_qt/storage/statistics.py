"""One player's stored games, with those that are still waiting for the disk."""

from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from math import inf
from typing import Any, Protocol, TypeVar

from seabattle_qt.career.credit import Credit, credits_of
from seabattle_qt.career.rating import Rank
from seabattle_qt.career.summary import Advance, Career, rank_in_release_1
from seabattle_qt.core import Rules
from seabattle_qt.match import Friend, Match, Memory, Settings
from seabattle_qt.storage import queries
from seabattle_qt.storage.tally import PastGame, Tally

T = TypeVar("T")


class Reader(Protocol):
    def __call__(self, query: Callable[..., T], otherwise: T, /, *arguments: Any) -> T:
        """What the query finds, or ``otherwise`` if the database cannot be read."""


@dataclass(frozen=True)
class Statistics:
    """Get one from `Store.of`, on the store's thread.

    ``_summed`` has each player's career up to a game's number, so that only later games are read again.
    """

    player: int
    _read: Reader
    _unsaved: list[Match]
    _summed: dict[int, tuple[int, Career]]

    def tally(self, settings: Settings) -> Tally:
        pairing = (settings.opponent, settings.rules.key)
        waiting = (each.outcome for each in self._waiting() if (each.opponent, each.rules) == pairing)
        return Tally.of(self._read(queries.outcomes, "", self.player, settings) + "".join(waiting))

    def score(self, match: Match) -> Tally:
        """Against the friend in this finished match, under any rules."""
        credit = credits_of(match)[self.player]
        friend = (credit.opponent, credit.rival)
        waiting = (each.outcome for each in self._waiting() if (each.opponent, each.rival) == friend)
        return Tally.of(self._read(queries.outcomes_against, "", self.player, *friend) + "".join(waiting))

    def scores_here(self) -> dict[int, Tally]:
        """Against each other player of this computer, by their id."""
        stored: list[tuple[str, str]] = self._read(queries.scores_here, [], self.player)
        outcomes = defaultdict(str, stored)
        for each in self._waiting():
            outcomes[each.rival] += each.outcome * (each.opponent == Friend.HERE)
        return {int(rival): Tally.of(letters) for rival, letters in outcomes.items() if rival.isdecimal()}

    def career(self) -> Career:
        return self._career_before(None)

    def rank_in_release_1(self) -> Rank:
        numbered: list[tuple[int, Credit]] = self._read(queries.credits_after, [], self.player, 0)
        return rank_in_release_1(credit for _, credit in numbered)

    def advance(self, match: Match) -> Advance:
        """What this finished match changed."""
        return Advance.of(self._career_before(match), credits_of(match)[self.player])

    def shots_lost(self) -> list[float]:
        return self._read(queries.shots_lost, [], self.player)

    def unjudged(self, among: int) -> list[int]:
        return self._read(queries.unjudged, [], self.player, among)

    def shots_to_win(self, settings: Settings, limit: int) -> list[int]:
        return self._read(queries.shots_to_win, [], self.player, settings, limit)

    def rules_played(self) -> list[Rules]:
        return self._read(queries.rules_played, [], self.player)

    def past_games(self, before: int | None, limit: int) -> list[PastGame]:
        return self._read(queries.past_games, [], self.player, before, limit)

    def past_match(self, number: int) -> Match | None:
        return self._read(queries.past_match, None, number)

    def memory(self, rules: Rules) -> Memory:
        return self._read(queries.memory, Memory(), self.player, rules)

    def hiding_shares(self, rules: Rules) -> tuple[int, list[float]] | None:
        return self._read(queries.hiding_shares, None, self.player, rules)

    def _career_before(self, match: Match | None) -> Career:
        end = (match and self._read(queries.number_of, None, match.id)) or inf
        last, summed = self._summed.get(self.player, (0, Career()))
        if last >= end:
            last, summed = 0, Career()
        later: list[tuple[int, Credit]] = self._read(queries.credits_after, [], self.player, last)
        if last and self.player not in self._summed:  # The read found damage, and the file is another now.
            return self._career_before(match)
        # The latest game stays out, since its results ask for the career before it.
        earlier = [pair for pair in later[:-1] if pair[0] < end]
        for _, credit in earlier:
            summed.add(credit)
        self._summed[self.player] = (earlier[-1][0] if earlier else last, summed)
        career, latest = deepcopy(summed), [credit for number, credit in later[-1:] if number < end]
        for credit in latest + self._waiting(but=match.id if match else ""):
            career.add(credit)
        return career

    def _waiting(self, but: str = "") -> list[Credit]:
        by_player = (credits_of(match) for match in self._unsaved if match.id != but)
        return [credits[self.player] for credits in by_player if self.player in credits]
