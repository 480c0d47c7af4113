"""The voyage's screen: the chart, and a panel about the stop that is chosen on it."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QScrollArea, QScroller

from seabattle_qt.gui.board.award import Award, AwardMoment
from seabattle_qt.gui.board.motion import Motion, ease_in_out
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.stop_panel import Ui_StopPanel
from seabattle_qt.gui.routes import EndgameRoute, HuntRoute, PuzzleRoute
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import words
from seabattle_qt.gui.voyage import wording
from seabattle_qt.gui.voyage.chart import SeaChart
from seabattle_qt.gui.voyage.duel import begin_duel, saved_duel
from seabattle_qt.gui.voyage.panel import show_offers
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.faces import Mood, portrait
from seabattle_qt.gui.widgets.header import Header
from seabattle_qt.gui.widgets.screen import Screen
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match import Solo
from seabattle_qt.play.job import Job
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.puzzle.attempt import PuzzleChoice
from seabattle_qt.voyage.stops import Stop, voyage
from seabattle_qt.voyage.visits import MOST_STARS, Visit


class _SidewaysArea(QScrollArea):
    def wheelEvent(self, event: QWheelEvent) -> None:
        self.horizontalScrollBar().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class VoyageScreen(Screen):
    help_page = "41-voyage"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chosen = 0
        self._job, self._motion, self._repaint = Job(self), Motion(self), QAction(self)
        self.header = Header([(Glyph.PAINT, self._repaint)], self)
        self._area = _SidewaysArea(self)
        self._area.setObjectName("scroller")
        self._area.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self._area.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
        self.chart, self.panel, self.ui = SeaChart(self), QFrame(self), Ui_StopPanel()
        self._area.setWidget(self.chart)
        self.panel.setObjectName("stopPanel")
        self.ui.setupUi(self.panel)
        self.ui.main.clicked.connect(self._play)
        self.ui.second.clicked.connect(lambda: self._choose(self.chosen + 1))
        self._seen: tuple[int, dict[str, Visit]] | None = None
        for number, button in enumerate(self.chart.buttons):
            button.clicked.connect(partial(self._press, number))
        for key, step in (Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1):  # Or a button would take the arrows.
            shortcut = QShortcut(key, self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(lambda step=step: self._choose(self.chosen + step))
        self._repaint.triggered.connect(self._next_livery)
        context.store.entries_changed.connect(self._refresh)
        set_tab_order(self.ui.main, self.ui.second, *self.chart.buttons, *self.header.buttons)

    @property
    def _stop(self) -> Stop:
        return self.chart.buttons[self.chosen].stop

    @property
    def _saved(self) -> SoloGames:
        return SoloGames(self.context.store)

    def state(self) -> str:
        return words.opponent_name(Solo.HUNT)

    def take_focus(self) -> None:
        self.ui.main.setFocus()

    def enter(self, _: None) -> None:
        """Choose the stop to go on with. What has been won since the chart was last seen is celebrated."""
        player, visits, stops = self.context.players.current, self._saved.visits(), [*voyage().stops]
        before = self._seen[1] if self._seen and self._seen[0] == player else visits
        self._seen = player, visits
        self._motion.configure(
            self.context.controller.pace, self.context.preferences.reduce_motion, suspended=False
        )
        won = [number for number, stop in enumerate(stops) if visits.get(stop, Visit()).stars]
        begun = [number for number, stop in enumerate(stops) if stop in visits]
        if before is visits or not before.get(self._stop.id, Visit()).stars:  # A replayed stop stays chosen.
            self.chosen = min(max([0, *begun, *(number + 1 for number in won)]), len(stops) - 1)
        if before is visits:
            self.chart.sailed = self.chosen
        self._choose(self.chosen)
        if (awards := self._awards(before, visits)) and self._motion.pace is not Pace.INSTANT:
            AwardMoment(awards, self.context, self._motion, self)

    def leave(self) -> None:
        self._job.cancel()
        self._motion.settle()

    def _awards(self, before: dict[str, Visit], now: dict[str, Visit]) -> list[Award]:
        earlier, stars = (sum(visit.stars for visit in each.values()) for each in (before, now))
        awards, last = [], [*voyage().stops][-1]
        if now.get(last, Visit()).stars and not before.get(last, Visit()).stars:
            for water in voyage().waters:
                face = portrait(water.level, Mood.PLEASED).part
                awards.append(
                    Award(
                        face,
                        self.tr("{name} salutes you!").format(name=words.character_name(water.level)),
                        wording.from_file(water.name),
                    )
                )
            awards.append(Award("voyage-end", self.tr("The voyage is complete!"), wording.stars(stars)))
        for livery in voyage().liveries:
            if earlier < livery.stars <= stars:
                self.context.choices.livery = livery.colour
                heading = self.tr("New colours for your ships!")
                awards.append(
                    Award("voyage-ship", heading, wording.from_file(livery.name), QColor(livery.colour))
                )
        return awards

    def _next_livery(self) -> None:
        colours = ["", *(each.colour for each in voyage().liveries if each.stars <= self._saved.stars)]
        worn = self.context.choices.livery
        self.context.choices.livery = colours[
            (colours.index(worn) + 1) % len(colours) if worn in colours else 0
        ]

    def _press(self, number: int) -> None:
        """Choose a stop, or begin it if it is the chosen one."""
        if number == self.chosen:
            self._play()
        else:
            self._choose(number)

    def _choose(self, number: int) -> None:
        self.chosen, start = max(0, min(number, len(self.chart.buttons) - 1)), self.chart.sailed
        self._job.cancel()
        self._refresh(anyway=True)
        announce(self, self.ui.main.accessibleDescription())
        end = self.chosen if self.chart.buttons[self.chosen].is_open else start
        bar, button = self._area.horizontalScrollBar(), self.chart.buttons[self.chosen]
        scrolled = bar.value()

        def step(done: float) -> None:
            self.chart.sail_to(start + (end - start) * ease_in_out(done))
            centred = button.geometry().center().x() - self._area.width() // 2
            bar.setValue(round(scrolled + (centred - scrolled) * ease_in_out(done)))

        self._motion.play(800, step, key=self)

    def _play(self) -> None:
        stop, go = self._stop, self.context.intents.go.emit
        if not self.chart.buttons[self.chosen].is_open:
            self.context.speaker.play(Sound.REFUSE)
            self._choose(round(self.chart.sailed))
        elif stop.kind == "duel":
            begin_duel(self.context, stop)
        elif stop.kind != "puzzle":
            go(HuntRoute(stop) if stop.kind == "hunt" else EndgameRoute(stop))
        elif attempt := self._saved.visit(stop.id).puzzle:
            go(PuzzleRoute(attempt))
        else:
            reply = self._job.expect(lambda made: go(PuzzleRoute(replace(made, stop=stop.id))))
            self.ui.message.setText(self.tr("Making a puzzle…"))
            seed = self.context.controller.next_seed()
            self.context.coach.submit(
                partial(PuzzleChoice(stop.size, stop.grade).attempt, Random(seed), reply.watch), reply
            )

    def default_button(self) -> QAbstractButton:
        return self.ui.main

    def lay_out_parts(self) -> None:
        text = self.context.appearance.text_size
        self.header.arrange(self.width(), len(self.way_out))
        room = self.rect().adjusted(0, self.header.height(), 0, 0)
        panel = QRect(
            0, 0, min(room.width() - 12, 44 * text), min(room.height() // 2, 46 + round(10.5 * text))
        )
        panel.moveCenter(room.center())
        panel.moveBottom(room.bottom() - 6)
        self.panel.setGeometry(panel)
        # The route keeps out of a tile's lowest part, so a wide window lays the panel over that.
        side = min(room.height(), round((panel.top() - room.top()) / 0.79))
        self._area.setGeometry(room.x(), room.y(), room.width(), side)
        self.chart.arrange(side)
        self._refresh()
        if not self._motion.running:
            self._area.ensureWidgetVisible(self.chart.buttons[self.chosen], room.width() // 2, 0)

    def _refresh(self, *, anyway: bool = False) -> None:
        if not (anyway or self.isVisible()):
            return
        ui, stop, visits, is_open = self.ui, self._stop, self._saved.visits(), True
        for number, button in enumerate(self.chart.buttons):
            visit = visits.get(button.stop.id, Visit())
            button.stars, button.is_open, is_open = visit.stars, is_open or visit.stars > 0, visit.opens_next
            state = wording.stars(visit.stars) if button.is_open else self.tr("Not open yet")
            button.setAccessibleName(f"{number + 1}. {wording.from_file(button.stop.name)}, {state}")
            button.setChecked(number == self.chosen)
        self.chart.livery = self.context.choices.livery
        self.chart.update()
        visit, is_open = visits.get(stop.id, Visit()), self.chart.buttons[self.chosen].is_open
        ui.title.setText(f"{self.chosen + 1}. {wording.from_file(stop.name)}")
        ui.stars.show_stars(visit.stars)
        below = wording.conditions(stop) if is_open else self.tr("Win the stop before it to open it.")
        ui.message.setText(f"{wording.from_file(stop.line)}\n{below}")
        label = self.tr("CONTINUE") if visit.under_way or saved_duel(self.context, stop) else self.tr("PLAY")
        label = label if is_open else self.tr("Not open yet")
        may_skip = visit.opens_next and not visit.stars and self.chosen < len(self.chart.buttons) - 1
        show_offers(ui, (label, self._play), (self.tr("Sail on"), self._play) if may_skip else None)
        ui.main.setAccessibleDescription(f"{ui.title.text()}. {ui.message.text()}")
        self._show_header()

    def _show_header(self) -> None:
        stars, liveries = self._saved.stars, voyage().liveries
        status = f"{self.state()} · ★ {stars} / {MOST_STARS * len(self.chart.buttons)}"
        wanted = next((each.stars - stars for each in liveries if each.stars > stars), 0)
        self._repaint.setText(self.tr("Change your ships' colours"))
        self.header.offer([Glyph.PAINT] * (stars >= liveries[0].stars))
        self.header.show_state(
            status, self.tr("%n more star(s) for new colours", "", wanted) if wanted else ""
        )
