"""The current player's unfinished battles, daily tries and puzzles, and the popup that lists them all."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QPushButton

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.routes import DailyRoute, PuzzleRoute, VoyageRoute
from seabattle_qt.gui.text import days, puzzle_words, saved_games, words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.list_card import ListCard
from seabattle_qt.match import Solo
from seabattle_qt.play.solo_games import SoloGames


class Unfinished(NamedTuple):
    """``kind`` and ``detail`` are the two short lines for a small button."""

    kind: str
    detail: str
    description: str
    resume: Callable[[], object]


def unfinished_games(context: Context) -> list[Unfinished]:
    """Battles, then tries, then puzzles, each from the latest back, and then the voyage."""
    intents, solo, games = context.intents, SoloGames(context.store), []
    for match in map(context.players.as_now, context.store.own_saved[::-1]):
        opponent, _, rules = saved_games.title(match).partition(" · ")
        resume = partial(intents.continue_saved.emit, match)
        games.append(Unfinished(opponent, rules, saved_games.describe(match), resume))
    for attempt in reversed(solo.calendar().tries.values()):
        if attempt.shots and not attempt.finished:
            kind, day = words.opponent_name(Solo.DAILY), days.day_name(attempt.day)
            description = f"{kind} · {day} · {saved_games.shots_fired(len(attempt.shots))}"
            games.append(Unfinished(kind, day, description, partial(intents.go.emit, DailyRoute(attempt))))
    for puzzle in solo.unfinished_puzzles():
        kind, resume = translate("UnfinishedCard", "Puzzle"), partial(intents.go.emit, PuzzleRoute(puzzle))
        detail = puzzle_words.title(puzzle).partition(" · ")[0]
        games.append(Unfinished(kind, detail, f"{kind} · {puzzle_words.describe(puzzle)}", resume))
    if any(visit.under_way for key, visit in solo.visits().items() if not key.startswith(Solo.ENDGAME)):
        kind, resume = words.opponent_name(Solo.HUNT), partial(intents.go.emit, VoyageRoute())
        games.append(Unfinished(kind, f"★ {solo.stars}", kind, resume))
    return games


class UnfinishedCard(ListCard):
    natural_width = 420

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self.games = context, unfinished_games(context)
        rows: dict[Hashable, QPushButton] = {
            row: KeyButton(self.ui.page) for row in range(len(self.games) or 1)
        }
        self.fill(rows, None, editable=False)
        self.ui.create.hide()
        self.chosen.connect(lambda row: self.games[row].resume() if self.games else self.reject())
        self.rejected.connect(context.intents.go_home)

    def retranslate(self) -> None:
        self.buttons[0].setText(self.tr("Nothing is unfinished"))
        for row, game in enumerate(unfinished_games(self._context)[: len(self.games)]):
            self.buttons[row].setText(words.without_mnemonic(game.description))
            self.buttons[row].setAccessibleName(game.description)
        self.show_words(self.tr("Unfinished games"), "")
