"""The way through the list of players, a player's own popup and the question before removing one."""

from collections.abc import Callable
from functools import partial

from seabattle_qt.core.game import Side
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.players.card import PlayerCard
from seabattle_qt.gui.players.list_card import PlayersCard
from seabattle_qt.gui.routes import FriendsRoute, PlayersRoute
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.prompt import Prompt, PromptCard, confirmation


def players_card(context: Context, seat: Side | None, settings_only: bool) -> Card:
    """The list, or the player's own popup if that is asked for or there is nobody else to choose."""
    players, intents = context.players, context.intents
    leave = intents.go_home.emit if seat is None else partial(intents.go.emit, FriendsRoute())

    def choose(player: int | None) -> None:
        if seat is not None:
            players.seat(seat, player)
        elif player:
            players.switch_to(player)
        leave()

    def add() -> None:
        new = PlayerCard(context, None)
        new.saved.connect(choose)
        new.rejected.connect(intents.back)
        intents.show_setup.emit(new)

    def editor(player: int, done: Callable[[], object]) -> PlayerCard:
        own = PlayerCard(context, player, settings_only=settings_only)
        own.saved.connect(lambda: done())
        own.rejected.connect(done)
        own.ui.create.clicked.connect(add)
        own.ui.remove.clicked.connect(lambda: _ask_to_remove(context, player))
        return own

    if settings_only or (seat is None and len(players.everyone) == 1):
        return editor(players.current, leave)
    card = PlayersCard(context, seat)
    card.chosen.connect(choose)
    card.edit_wanted.connect(lambda player: intents.show_setup.emit(editor(player, intents.back.emit)))
    card.ui.create.clicked.connect(add)
    card.rejected.connect(leave)
    card.outdated.connect(intents.back)
    return card


def _ask_to_remove(context: Context, player: int) -> None:
    name, back = words.breakable(context.players.name(player)), context.intents.back.emit

    def remove() -> None:
        context.players.remove(player)  # That leads home.
        if len(context.players.everyone) > 1:
            context.intents.go.emit(PlayersRoute())

    def prompt() -> Prompt:
        text = translate(
            "Players", "The saved games, results and medals of “{name}” go too. A backup is made first."
        )
        title, label = translate("Players", "Remove this player?"), translate("Players", "Remove")
        return confirmation(title, text.format(name=name), label, remove, back)

    context.intents.show_setup.emit(PromptCard(prompt, back, context.window))
