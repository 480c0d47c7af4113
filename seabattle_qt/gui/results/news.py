"""What a game means for its players: the rating or the score, new bests, and the Admiral's remark."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from seabattle_qt.ai.lessons import Lesson, lesson
from seabattle_qt.career.summary import Advance
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.award import Award
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.results import admiral
from seabattle_qt.gui.text import career_words, words
from seabattle_qt.match import Level, Match, Memory, Result
from seabattle_qt.play.job import Job, Reply
from seabattle_qt.storage.tally import Tally


class GameNews(QObject):
    """What a game has changed, as the store reports it.

    It is about ``side``: at a shared screen, the winner.
    """

    changed = Signal()

    def __init__(self, match: Match, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.tally: Tally | None = None
        self._score: Tally | None = None
        self._advances: dict[Side, Advance] = {}
        self._lesson: Lesson | None = None
        self._match, self._coach = match, context.coach
        winner, store = match.outcome.winner, context.store
        sides = (match.me if winner is None else winner, match.me, match.me.other)
        self._recorded = [side for side in dict.fromkeys(sides) if match.player_on(side)]
        self.side = self._recorded[0]
        player = match.player_on(self.side)
        store.ask(lambda statistics: statistics.tally(match.settings), self._reply_for("tally"), player)
        # Nothing tells one remote friend with no name from another, so they have no score.
        if match.screen_shared or (match.online and match.names[match.me.other]):
            store.ask(lambda statistics: statistics.score(match), self._reply_for("_score"), player)
        for side in self._recorded:
            reply = Job(self).expect(partial(self._take_advance, side))
            store.ask(lambda statistics: statistics.advance(match), reply, match.player_on(side))
        if match.settings.level is Level.ADMIRAL:
            store.ask(
                lambda statistics: statistics.memory(match.settings.rules),
                Job(self).expect(self._study),
                player,
            )

    @property
    def is_complete(self) -> bool:
        """Whether every player's `Advance` has come."""
        return len(self._advances) == len(self._recorded)

    @property
    def advance(self) -> Advance | None:
        """What a game against the computer has changed."""
        return self._advances.get(self.side) if self._match.settings.level else None

    @property
    def next_level(self) -> Level | None:
        """The level to go on to. After a loss none is suggested."""
        return self.advance.next_level if self.advance and self._match.outcome.winner is self.side else None

    @property
    def on_losing_run(self) -> int | None:
        """The player who has now lost several games in a row, and may want a head start."""
        match = self._match
        for side, advance in self._advances.items():
            if (
                not match.online
                and match.outcome_for(side).result is Result.LOSS
                and advance.career.is_on_losing_run
            ):
                return match.player_on(side)
        return None

    def awards(self) -> list[Award]:
        awards, match = [], self._match
        for side, advance in self._advances.items():
            whose = "" if match.is_you(side) else f"{words.names(match)[side]} · "
            if advance.promoted:
                rank = advance.career.rank
                awards.append(
                    Award(career_words.rank_part(rank), self.tr("A new rank!"), career_words.rank_name(rank))
                )
            heading = whose + self.tr("A new medal!")
            awards += [
                Award(medal.value, heading, career_words.medal_name(medal)) for medal in advance.medals
            ]
        return awards

    def score(self) -> str:
        if not (score := self._score):
            return ""
        first, second = map(words.breakable, words.names(self._match))
        left, right = self.side.put(score.wins, (score.losses, score.losses))
        return f"{first} {left}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{right} {second}"

    def standing(self) -> str:
        if not (advance := self.advance):
            return ""
        change = "" if advance.points is None else f"\N{NO-BREAK SPACE}({words.signed(advance.points)})"
        return f"{career_words.rank_name(advance.career.rank)} · {advance.rating}{change}"

    def news(self) -> str:
        parts = [career_words.new_medals(each.medals) for each in self._advances.values()]
        if advance := self.advance:
            parts = [
                self.tr("A new rank!") if advance.promoted else "",
                *parts,
                self._best(advance),
                self._advice(advance),
            ]
        return words.sentences(*parts)

    def _best(self, advance: Advance) -> str:
        if advance.fewest_shots:
            return self.tr("New best: %n shot(s).", "", advance.fewest_shots)
        return (
            self.tr("New best: %n win(s) in a row.", "", advance.best_streak) if advance.best_streak else ""
        )

    def _advice(self, advance: Advance) -> str:
        if advance.next_level and advance.outgrown and not self._match.seeded:
            text = self.tr("This level can lift your rating no further. Play the level “{level}”.")
            return text.format(level=words.opponent_name(advance.next_level)) if self.next_level else ""
        if advance.points is None:
            return self._why_unrated()
        return self.tr("Time for the next level.") if advance.next_level else ""

    def remark(self) -> str:
        return admiral.remark(self._lesson) if self._lesson else ""

    def _why_unrated(self) -> str:
        if self._match.seeded:
            return self.tr("A game with a chosen seed is not rated.")
        if self._match.game.head_start:
            return self.tr("A game with a head start is not rated.")
        if self._match.is_aided(self.side):
            return self.tr("A game with the helping hand is not rated.")
        return {
            Result.ASSISTED_WIN: self.tr("A win with a hint is not rated."),
            Result.NOT_COUNTED: "",
        }.get(self._match.outcome.result, self.tr("House rules are not rated."))

    def _take_advance(self, side: Side, advance: Advance) -> None:
        self._advances[side] = advance
        self.changed.emit()

    def _study(self, memory: Memory) -> None:
        self._coach.submit(partial(lesson, self._match.settings.rules, memory), self._reply_for("_lesson"))

    def _reply_for(self, part: str) -> Reply[[object]]:
        def take(value: object) -> None:
            setattr(self, part, value)
            self.changed.emit()

        return Job(self).expect(take)
