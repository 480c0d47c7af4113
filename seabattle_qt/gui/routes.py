"""Every place to which the player can go. A route names its view, which is imported when first wanted."""

from collections.abc import Iterator
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar

from seabattle_qt.core.game import Side
from seabattle_qt.match import Match

if TYPE_CHECKING:
    from datetime import date

    from seabattle_qt.career.daily import Try
    from seabattle_qt.puzzle import Puzzle
    from seabattle_qt.puzzle.attempt import Attempt, PuzzleChoice
    from seabattle_qt.voyage.stops import Stop


class Route:
    """A place in the game. ``view`` names what shows it, and ``command`` the action that leads there."""

    view: ClassVar[str] = ""
    command: ClassVar[str] = ""

    @classmethod
    def view_class(cls) -> Any:
        return resolve_name(f"seabattle_qt.gui.{cls.view}")


def every_route(kind: type[Route] = Route) -> Iterator[Any]:
    """The route classes derived from ``kind`` that name a view."""
    for each in kind.__subclasses__():
        yield from [each] if each.view else every_route(each)


class PlacingRoute(Route):
    view = "placing.screen:PlacingScreen"


class BattleRoute(Route):
    view = "battle.screen:BattleScreen"


@dataclass(frozen=True)
class HomeRoute(Route):
    """The bottom of the stack while the player is away from any match."""

    view = "home.screen:HomeScreen"
    choice_changed: bool = False


class PopupRoute(Route):
    """A popup over the home screen. Its fields are given to its view."""


@dataclass(frozen=True)
class RuleSetsRoute(PopupRoute):
    view = "rules.flow:rule_sets_card"
    for_friends: bool = False


class FriendsRoute(PopupRoute):
    view, command = "friends.card:FriendsCard", "friends"


@dataclass(frozen=True)
class TodayRoute(PopupRoute):
    """``day`` is the one to show. It was chosen on the date ``chosen_on``."""

    view, command = "daily.card:TodayCard", "daily"
    day: "date | None" = None
    chosen_on: "date | None" = None


class PuzzlesRoute(PopupRoute):
    view, command = "puzzle.card:PuzzlesCard", "puzzles"


class UnfinishedRoute(PopupRoute):
    view, command = "home.unfinished:UnfinishedCard", "unfinished"


@dataclass(frozen=True)
class PlayersRoute(PopupRoute):
    """Chooses who is playing, or who takes a ``seat`` at a shared screen, or only changes their settings."""

    view, command = "players.flow:players_card", "players"
    seat: Side | None = None
    settings_only: bool = False


@dataclass(frozen=True)
class ScreenRoute(Route):
    """A screen that takes the whole window until Back, and shows one subject.

    The next screen replaces it, unless it ``stays_under`` that one. One that leads to matches of its own
    is always ``over_home``, since Back would otherwise return to a match that it has put away.
    """

    stays_under: ClassVar[bool] = False
    over_home: ClassVar[bool] = False
    subject: object

    def to_enter(self, context: object) -> object:
        """What the screen is given when it is entered."""
        return self.subject


class SoloRoute(ScreenRoute):
    """A match with one side, on the battle screen. ``panel`` names the `SoloPanel` that leads it."""

    panel: ClassVar[str]
    over_home = True

    def to_enter(self, context: object) -> object:
        return resolve_name(f"seabattle_qt.gui.{self.panel}")(context, self.subject)


@dataclass(frozen=True)
class ProgressRoute(ScreenRoute):
    """Its subject is the name of the page to turn to, if any."""

    view, command, stays_under = "progress.screen:ProgressScreen", "progress", True
    subject: str = ""


@dataclass(frozen=True)
class ReviewRoute(ScreenRoute):
    view = "review.screen:ReviewScreen"
    subject: Match


@dataclass(frozen=True)
class DailyRoute(SoloRoute):
    view, panel = BattleRoute.view, "daily.panel:TryPanel"
    subject: "Try"


@dataclass(frozen=True)
class PuzzleRoute(ScreenRoute):
    view = "puzzle.screen:PuzzleScreen"
    subject: "Attempt | PuzzleChoice | Puzzle | date"


@dataclass(frozen=True)
class PuzzleGridRoute(ScreenRoute):
    """The grid on which a puzzle is entered. Its subject is the size of sea to begin with."""

    view = "puzzle.grid_screen:GridScreen"
    subject: int


@dataclass(frozen=True)
class DrillRoute(SoloRoute):
    view, panel = BattleRoute.view, "drills.panel:DrillPanel"
    subject: None = None


@dataclass(frozen=True)
class VoyageRoute(ScreenRoute):
    view, command, stays_under, over_home = "voyage.screen:VoyageScreen", "voyage", True, True
    subject: None = None


@dataclass(frozen=True)
class HuntRoute(SoloRoute):
    view, panel = BattleRoute.view, "voyage.hunt:HuntPanel"
    subject: "Stop"


@dataclass(frozen=True)
class EndgameRoute(SoloRoute):
    """A sure sinking at a stop of the voyage, or one after another of a grade."""

    view, panel = BattleRoute.view, "voyage.endgame:EndgamePanel"
    subject: "Stop | str" = "easy"


class DialogRoute(Route):
    """A window of its own, beside whatever the main window shows."""


class PreferencesRoute(DialogRoute):
    view, command = "preferences.dialog:PreferencesDialog", "preferences"


class HelpRoute(DialogRoute):
    view, command = "help.dialog:HelpDialog", "help"


class AboutRoute(DialogRoute):
    view, command = "help.about:AboutDialog", "about"
