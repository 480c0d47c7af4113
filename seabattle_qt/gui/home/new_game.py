"""The one check that every new match passes, whichever way it was begun."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from seabattle_qt.core.game import Game, Side
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text.words import translate
from seabattle_qt.match import Friend, Level, Match, Settings, new_match_id
from seabattle_qt.match.head_start import head_start_for

if TYPE_CHECKING:
    from seabattle_qt.gui.widgets.prompt import Prompt


def chosen_match(context: Context, opponent: Level | Friend) -> Match:
    """A match at this screen under the chosen rules. A shared screen has the chosen seats."""
    match = Match.new(new_match_id(), Settings(context.choices.rules, opponent), 0)
    if not match.screen_shared:
        return match
    seats, names = context.players.seats, context.store.roster.names
    return match.with_participants(player=seats, name=[names[each] if each else "" for each in seats])


class NewGame:
    """A new match of the current player's, and the saved game that it ``replaces``, if any."""

    def __init__(self, context: Context, match: Match, start: Callable[[Match], object]) -> None:
        self._context, self._start = context, start
        owner = context.players.current
        self._match = replace(
            match if match.screen_shared else match.with_participant(match.me, player=owner), owner=owner
        )
        self.replaces = next(filter(self._match.replaces, reversed([*context.store.saved.values()])), None)

    @property
    def needs_consent(self) -> bool:
        return self.replaces is not None and self.replaces.at_stake

    def question(self, cancel: Callable[[], object]) -> "Prompt":
        from seabattle_qt.gui.text import endings, saved_games
        from seabattle_qt.gui.widgets.prompt import confirmation

        assert self.replaces
        saved = self._context.players.as_now(self.replaces)
        title = translate("Questions", "Give up the saved battle?")
        text = f"{saved_games.describe(saved)}\n{endings.cost_of_giving_up(saved)}"
        return confirmation(title, text, translate("Questions", "Give up"), self.begin, cancel)

    def begin(self) -> None:
        store = self._context.store
        if old := self.replaces and store.saved.get(self.replaces.id):
            if old.at_stake:
                store.keep(old.given_up())
            else:
                store.discard(old.id)
        match = self._context.controller.with_seed(self._with_head_start(self._match))
        store.keep(match)
        self._start(match)

    def _with_head_start(self, match: Match) -> Match:
        if match.online:
            return match
        rules, players = match.settings.rules, map(match.player_on, Side)
        steps = (self._context.choices.of(player).head_start if player else 0 for player in players)
        return replace(match, game=Game.new(rules, head_start_for(rules, *steps)))
