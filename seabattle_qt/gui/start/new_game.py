"""The way from PLAY to a new game as it has been chosen."""

from collections.abc import Callable

from seabattle_qt.core import Rules
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text.words import translate
from seabattle_qt.match import Friend, Match


class NewGame:
    """A name that was typed for a shared screen becomes a player here."""

    def __init__(self, context: Context, invite: Callable[[Rules], None]) -> None:
        self._context, self._invite, self._settings = context, invite, context.preferences.settings
        self._names: tuple[str, str] = ("", "")
        self._players: tuple[int | None, int | None] = (None, None)
        if self._settings.opponent is Friend.HERE:
            self._names = context.people.names_at_shared_screen()
            self._players = context.people.seat_at_shared_screen(self._names)

    def begin_or_ask(self) -> None:
        saved = self._context.store.replaced_by(self._settings.kind, set(self._players))
        self._ask_to_give_up(saved) if saved and saved.at_stake else self._begin()

    def _ask_to_give_up(self, saved: Match) -> None:
        from seabattle_qt.gui.text import endings
        from seabattle_qt.gui.widgets.prompt import Choice, Prompt, PromptCard

        def prompt() -> Prompt:
            choices = [
                Choice("cancel", translate("Questions", "Cancel"), cancel),
                Choice("confirm", translate("Questions", "Give up"), self._begin, "danger"),
            ]
            title = translate("Questions", "Give up the saved battle?")
            return Prompt(title, endings.cost_of_giving_up(saved), choices, in_title=False)

        cancel = self._context.intents.show_start.emit
        self._context.intents.show_setup.emit(PromptCard(prompt, cancel, self._context.window))

    def _begin(self) -> None:
        settings, controller, play = self._settings, self._context.controller, self._context.intents.play
        if settings.opponent is Friend.ONLINE:
            self._invite(settings.rules)
        elif settings.opponent is Friend.HERE:
            play.emit(controller.new_shared_match(settings, self._names, self._players), None)
        else:
            play.emit(controller.new_match(settings), None)
