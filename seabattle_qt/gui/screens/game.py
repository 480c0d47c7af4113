"""The screen on which the game is played: it keeps the models up with the controller, and lays things out."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from seabattle_qt.core import Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Phase
from seabattle_qt.gui import coach_words, words
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.appearance import Appearance
from seabattle_qt.gui.fleet_editor import FleetEditor
from seabattle_qt.gui.models.log import LogModel
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.scene import plan
from seabattle_qt.gui.scene.canvas import Canvas
from seabattle_qt.gui.scene.placing_tool import PlacingTool
from seabattle_qt.gui.scene.stage import Stage
from seabattle_qt.gui.scene.view import SeaView
from seabattle_qt.gui.screens.battle import Battle
from seabattle_qt.gui.screens.buttons import Glyph
from seabattle_qt.gui.screens.header import Header, announce
from seabattle_qt.gui.screens.hints import Hints
from seabattle_qt.gui.screens.log import LogView
from seabattle_qt.gui.screens.placing import PlacingPanel
from seabattle_qt.gui.sound import Sound
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.worker import Worker

# The splash of the shot that passed the turn plays out first.
_SWAP_DELAY = 600


class GameScreen(QWidget):
    sounded = Signal(object)

    def __init__(
        self,
        controller: GameController,
        preferences: Preferences,
        appearance: Appearance,
        actions: Actions,
        coach: Worker,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller, self._preferences = controller, preferences
        self._appearance, self._actions = appearance, actions
        self.canvas = Canvas(appearance.theme, self)
        self.view = SeaView(self.canvas, self)
        self.editor = FleetEditor(self)
        self.stage = stage = Stage(self.canvas, self.view, self.editor.dock)
        self._placing = PlacingTool(self.editor, stage.harbour, stage.own.table)
        self._battle = Battle(controller, stage, preferences, self)
        self.panel = PlacingPanel(controller, self.editor, self._placing, preferences, actions, self)
        self._log_model = LogModel(controller.match, self)
        self.log = LogView(self._log_model, self)
        self.hints = Hints(controller, coach, self)
        tools = [(Glyph.HINT, actions.hint), (Glyph.PENCIL, actions.pencil), (Glyph.RESULTS, actions.results)]
        self.header = Header((Glyph.MENU, actions.pause), tools, self)

        for source in self.editor, self._battle:
            source.sounded.connect(self.sounded)
            source.told.connect(self._tell)
        self.editor.refused.connect(lambda _, why: self._refuse(why))
        self._battle.refused.connect(self._refuse)
        actions.pencil.toggled.connect(self._take_pencil)
        actions.hint.triggered.connect(self.hints.toggle)
        stage.enemy.aiming.hint_wanted.connect(actions.hint.trigger)
        self.hints.changed.connect(self._show_hint)
        self.hints.failed.connect(self._refuse)
        controller.began.connect(self._begin)
        controller.changed.connect(self._follow)
        appearance.changed.connect(self.arrange)
        self._tall = self._swapped = False
        self._swap_due = QTimer(self, singleShot=True)
        self._swap_due.timeout.connect(self.arrange)
        self._begin()

    def focus_sea(self) -> None:
        placing = self._controller.match.phase is Phase.PLACING
        (self.stage.own if placing else self._battle.target).table.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self.arrange()
        return super().event(event)

    def arrange(self) -> None:
        if not self.isVisible():
            return
        self.canvas.theme = self._appearance.theme
        self.view.setGeometry(self.rect())
        self.header.setGeometry(0, 0, self.width(), self.header.height_for(self.width()))
        room = self.rect().adjusted(0, self.header.height(), 0, 0)
        self._tall = tall = self.window().height() > self.window().width()
        self._swapped = self._wants_swap()
        if self._controller.match.phase is Phase.PLACING:
            height = self.panel.sizeHint().height() + (20 if room.height() > 650 else 0)
            places = (plan.tall_placing if tall else plan.wide_placing)(room, height)
        else:
            places = (plan.tall_battle if tall else plan.wide_battle)(room, self.log.line_height)
        self.stage.arrange(places.swapped() if self._swapped else places, self._controller.match)
        _put(self.panel, places.panel)
        self.log.under_both_seas = not tall
        _put(self.log, places.log)
        self.log.setAccessibleName(self.tr("Log of shots"))
        self.log.doItemsLayout()
        self._placing.refresh()
        self.panel.refresh()
        self._show_state()

    def _wants_swap(self) -> bool:
        """In a tall window that two people share, the sea being fired at is the large one."""
        return (
            self._tall
            and self._controller.match.phase is not Phase.PLACING
            and self._battle.target is self.stage.own
        )

    def _begin(self) -> None:
        match = self._controller.match
        self._actions.pencil.setChecked(False)
        self.editor.begin(match.layout, match.seed + match.actor)
        if not self._controller.paused:
            # First, or the focus wanders as widgets are hidden, and a screen reader names each stop.
            self.focus_sea()
        self._follow()
        self.arrange()
        self.canvas.motion.settle()
        for sea in self.stage.own, self.stage.enemy:
            sea.table.go_to(Square(0, 0))
        if not self._controller.paused:
            self.focus_sea()  # Again: a window that is not active yet forgets a sea that was still hidden.
            self._tell(f"{words.state(match)}. {self._spoken_detail()}")

    def _follow(self) -> None:
        controller, stage = self._controller, self.stage
        match, phase = controller.match, controller.match.phase
        hint = self.hints.current
        if phase is Phase.PLACING:
            stage.own.show(match.game.charts[match.actor.other], match.ships_in_sight(match.actor))
            stage.enemy.show(match.game.charts[match.actor])
        else:
            for side in Side:
                aiming_here = side is match.actor and phase is Phase.BATTLE
                stage.target_of(side, match).show(
                    match.game.charts[side],
                    match.ships_in_sight(side.other),
                    match.pencilled[side] if phase is Phase.BATTLE else 0,
                    hint.odds if hint and aiming_here else None,
                )
        for side in Side:
            stage.target_of(side, match).item.recede(phase is Phase.BATTLE and match.game.turn is not side)
        self._log_model.show(match)
        self._hand_out_tools()
        self._show_state()
        if self._wants_swap() != self._swapped and not self._swap_due.isActive():
            self._swap_due.start(controller.pace.scaled(_SWAP_DELAY))

    def _hand_out_tools(self) -> None:
        controller, stage, target = self._controller, self.stage, self._battle.target
        match = controller.match
        fighting = match.phase is Phase.BATTLE and not controller.paused
        if fighting:
            changing_hands = self.view.tool is stage.target_of(match.actor.other, match).aiming
            if self.view.tool is not target.aiming:
                # A second Enter, after the other player's shot or a popup's button, must not fire.
                target.aiming.aimed = not match.game.moves
            stage.use(target.aiming, target)
            if changing_hands:
                self._actions.pencil.setChecked(False)
                target.table.setFocus()
        elif match.phase is Phase.PLACING and not match.fleets[match.actor] and not controller.paused:
            stage.use(self._placing, stage.own)
        else:
            stage.use(stage.idle, None)
            stage.own.item.crosshair.aim(None)
        self._actions.pencil.setEnabled(fighting)
        self._actions.hint.setEnabled(controller.person.aiming and match.settings.level is not None)

    def _show_hint(self) -> None:
        self._follow()
        if hint := self.hints.current:
            self.stage.enemy.aiming.cancel()
            self.stage.enemy.aiming.aimed = True
            self.stage.enemy.table.go_to(hint.odds.best)
            self._tell(self._detail())

    def _show_state(self) -> None:
        match = self._controller.match
        in_battle = [Glyph.HINT, Glyph.PENCIL] if match.settings.level else [Glyph.PENCIL]
        self.header.offer({Phase.BATTLE: in_battle, Phase.OVER: [Glyph.RESULTS]}.get(match.phase, []))
        self.header.show_state(words.state(self._controller.match), self._detail())

    def _detail(self) -> str:
        match = self._controller.match
        first, second = (
            self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, self.width() // 3)
            for name in match.names
        )
        match = replace(match, names=(first, second))
        if hint := self.hints.current:
            return coach_words.hint_line(hint)
        if self._actions.pencil.isChecked():
            return self.tr("The pencil is on: a tap marks a square as water")
        if match.in_flight and match.phase is Phase.BATTLE:
            return self.tr("Waiting for the answer to {square}").format(square=match.in_flight)
        if match.phase is Phase.PLACING and len(match.sides_here) > 1:
            return f"{words.names(match)[match.actor]} · {words.rules_name(match.settings.rules)}"
        if match.phase is Phase.PLACING and not self._preferences.has_placed:
            return self.tr("Drag the ships onto the sea. Tap one there to turn it.")
        if match.phase is Phase.BATTLE and not match.game.moves and not self._preferences.has_fired:
            return self.tr("Click or tap the enemy's sea to fire")
        if match.game.moves and self.log.isHidden():
            return "\n".join(words.shot_line(match, *move) for move in match.game.moves[-self.header.lines :])
        return words.pairing(match.settings)

    def _spoken_detail(self) -> str:
        """The hints on the screen are for a pointer, but someone who listens plays by keys."""
        match = self._controller.match
        if match.phase is Phase.PLACING:
            keys = self.tr("Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights")
            return f"{keys}. {self.editor.describe_next()}"
        if match.phase is Phase.BATTLE and not self._preferences.has_fired:
            return self.tr("Arrows or a square's name aim, Enter fires")
        return words.pairing(match.settings)

    def _take_pencil(self, on: bool) -> None:
        self.stage.own.aiming.pencil_on = self.stage.enemy.aiming.pencil_on = on
        self._show_state()

    def _tell(self, text: str) -> None:
        announce(self, text)

    def _refuse(self, why: str) -> None:
        self.header.explain(why)
        self.sounded.emit(Sound.REFUSE)


def _put(widget: QWidget, area: QRect) -> None:
    widget.setVisible(not area.isEmpty())
    widget.setGeometry(area)
