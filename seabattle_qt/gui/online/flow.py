"""Seats a friend on another machine at the game, and keeps them there."""

from PySide6.QtCore import QObject, Signal

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.online.attention import Attention
from seabattle_qt.gui.online.phrases import Phrases
from seabattle_qt.gui.online.setup import Setup
from seabattle_qt.gui.online.waiting import Waiting
from seabattle_qt.match import Match
from seabattle_qt.net.line import Line
from seabattle_qt.net.reunion import Reunion, leave_note, reunite
from seabattle_qt.net.session import Session


class Online(QObject):
    """The way from a code to a seat in a match. ``session`` belongs to the match on the screen."""

    changed = Signal()  # What the match is waiting for may be something else now.

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.session: Session | None = None
        self._context, self._intents = context, context.intents
        self._controller, self._store = context.controller, context.store
        self.setup = setup = Setup(context, self)
        self.invite, self.ask_for_code = setup.invite, setup.ask_for_code
        self.join, self.join_nearby = setup.join, setup.join_nearby
        self.waiting = Waiting(context, lambda: self.session, setup)
        self.phrases = Phrases(context, lambda: self.session, self)
        self._attention = Attention(context, lambda: self.session, self)
        for signal, slot in (
            (setup.began, self.hang_up),
            (setup.guest_arrived, self._attention.ask),
            (setup.agreed, self._begin),
            (self.waiting.changed, self.changed),
            (self.waiting.hang_up_wanted, self.hang_up),
            (self.changed, self._show_presence),
        ):
            signal.connect(slot)

    def hang_up(self) -> None:
        """End any setup, and the connection to the friend. An unfinished game stays saved."""
        self.setup.end()
        if session := self.session:
            self.session = None
            session.reunion.end()
            self._show_presence()

    def cost_of_hanging_up(self) -> str:
        """A warning for the player, which is empty if nobody is there or awaited."""
        if self.setup.is_meeting:
            return self.tr("Sea Battle was asked to do something else, which would end the invitation.")
        if self.session and not self.session.friend_has_left:
            return self.tr(
                "Sea Battle was asked to do something else, which would hang up on your friend. "
                "An unfinished game stays saved."
            )
        return ""

    def resume(self, match: Match, line: Line | None = None, *, resumed: bool = True) -> None:
        self.hang_up()
        self._seat(match, reunite(self.setup.relay, match, line, self.setup.dialler), resumed=resumed)

    def _show_presence(self) -> None:
        self.phrases.refresh()
        self._attention.refresh()

    def _begin(self, match: Match, line: Line) -> None:
        if saved := self._store.saved.get(match.id):
            assert match.link
            # They may have met in another way this time.
            saved = saved.with_link(nearby=match.link.nearby, host=match.link.host)
            self._store.keep(saved)
            self.resume(saved, line)
            return
        before = self._store.own_saved
        self._intents.begin.emit(match, lambda new: self.resume(new, line, resumed=False))
        for replaced in (old for old in before if old.id not in self._store.saved):
            leave_note(self.setup.relay, replaced, self.setup.dialler)

    def _seat(self, match: Match, reunion: Reunion, *, resumed: bool) -> None:
        self.session = session = Session(match, reunion, self._controller, resumed=resumed)
        session.changed.connect(self.changed)
        session.rematch_agreed.connect(self._begin_rematch)
        session.phrase_heard.connect(self.phrases.hear)
        self._intents.play.emit(match, session.agent)
        self._show_presence()

    def _begin_rematch(self, match: Match) -> None:
        assert self.session
        self.session.deleteLater()
        reunion = self.session.reunion
        self._intents.begin.emit(match, lambda new: self._seat(new, reunion, resumed=False))

    def offer_rematch(self) -> None:
        if self.session:
            self.session.want_rematch(True)
        else:
            self._intents.go_home.emit()
