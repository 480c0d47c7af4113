"""What stands round home's panel: who is playing, the game's name, the tools and the doors."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.career.medals import Medal
from seabattle_qt.career.summary import Career
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.badge import Ui_Badge
from seabattle_qt.gui.home.plan import HomePlan
from seabattle_qt.gui.routes import PlayersRoute
from seabattle_qt.gui.text import career_words, days, words
from seabattle_qt.gui.theme import Face, themes
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.day_watch import DayWatch
from seabattle_qt.gui.widgets.faces import PictureButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
from seabattle_qt.gui.widgets.themed import theme_of
from seabattle_qt.match.names import isolated
from seabattle_qt.play.job import Job
from seabattle_qt.play.solo_games import SoloGames


class TodayDoor(PictureButton):
    """A calendar's page with the day's number, and a flame with the ``streak``."""

    streak = 0

    def paint_over(self, painter: QPainter, picture: QRect) -> None:
        theme, side, font = theme_of(self), picture.width(), QFont(self.font())
        page = picture.adjusted(0, side * 3 // 10, 0, -side // 12)
        font.setPixelSize(max(1, side * 2 // 5))
        painter.setFont(font)
        painter.setPen(themes()["notebook"].colour("text"))  # The page is white in every theme.
        painter.drawText(page, Qt.AlignmentFlag.AlignCenter, str(days.today().day))
        sign = QRect(picture.right() - side // 3, picture.top(), side * 4 // 9, side * 4 // 9)
        if self.streak:
            sign.moveBottom(picture.bottom())
            painter.drawPixmap(
                sign.topLeft(), theme.face(Face("streak"), sign.width(), self.devicePixelRatioF())
            )
            sign.setTop(sign.center().y() - side // 24)
            font.setPixelSize(max(10, side // 5))
            painter.setFont(font)
            painter.drawText(sign, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, str(self.streak))


class Surroundings(QObject):
    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._career, self._job = context, Career(), Job(self)
        actions = context.actions
        self.day_watch = DayWatch(page)
        self.day_watch.start()
        self._badge, self._ui = QFrame(page), Ui_Badge()
        self._ui.setupUi(self._badge)
        self._ui.player.labelled, self._ui.player.picture_size = False, 3
        self._ui.player.clicked.connect(actions.players.trigger)
        self._ui.rank.insignia_side = 30
        self._title = FittedLabel(page)
        self._title.setObjectName("gameName")
        self._today = TodayDoor(page)
        self._doors = [PictureButton(page), self._today, *(PictureButton(page) for _ in range(3))]
        for door, name in zip(
            self._doors, ("voyage", "daily", "puzzles", "friends", "progress"), strict=True
        ):
            door.setObjectName(name)
            door.setProperty("role", "door")
            door.clicked.connect(getattr(actions, name).trigger)
        self._tools = [IconButton(page) for _ in range(3)]
        for tool, glyph in zip(self._tools, (Glyph.TEXT_SIZE, Glyph.HELP, Glyph.PREFERENCES), strict=True):
            tool.glyph = glyph
            tool.setObjectName(glyph)
        self._tools[0].clicked.connect(lambda: context.intents.go.emit(PlayersRoute(settings_only=True)))
        self._tools[1].setDefaultAction(actions.help)
        self._tools[2].setDefaultAction(actions.preferences)
        for widget in self._badge, *self._doors, *self._tools:
            widget.show()

    @property
    def tab_stops(self) -> list[QWidget]:
        return [*self._doors, self._ui.player, *self._tools]

    def arrange(self, plan: HomePlan) -> None:
        self._badge.setGeometry(plan.badge)
        self._ui.player.setFixedWidth(plan.badge.height() - 8)
        self._title.setGeometry(plan.title)
        self._title.setVisible(plan.title.width() > 2 * plan.title.height())
        for door, area in zip(self._doors, plan.doors, strict=True):
            door.setGeometry(area)
        for number, tool in enumerate(self._tools):
            side = plan.tools.height()
            tool.setGeometry(plan.tools.left() + number * (side + 6), plan.tools.top(), side, side)
            tool.setVisible(side > 0)

    def refresh(self) -> None:
        self._title.setText(words.program())
        self._tools[0].setText(self.tr("Text size and helping hand"))
        self._tools[0].setToolTip(self._tools[0].text())
        self._show_player()
        self._show_doors()
        self._context.store.ask(lambda statistics: statistics.career(), self._job.expect(self._show_career))

    def _show_player(self) -> None:
        players = self._context.players
        name = players.name(players.current)
        self._ui.player.show_face(players.face(players.current))
        self._ui.player.setAccessibleName(self.tr("Player: {name}").format(name=isolated(name)))

    def _show_career(self, career: Career) -> None:
        players, self._career = self._context.players, career
        heading = f"{isolated(players.name(players.current))} · {career_words.rank_name(career.rank)}"
        self._ui.rank.show_career(career, self._context.choices.level, heading)
        self._show_doors()

    def _show_doors(self) -> None:
        solo, today = SoloGames(self._context.store), days.today()
        calendar, puzzles = solo.calendar(), solo.puzzle_log()
        done = any(each.finished for each in calendar.on(today)), today in puzzles.days
        self._today.done, self._today.streak = all(done), max(calendar.streak(today), puzzles.streak(today))
        left = {
            (False, False): self.tr("Two to play"),
            (True, False): self.tr("Puzzle to do"),
            (False, True): self.tr("Challenge to do"),
            (True, True): self.tr("All done"),
        }[done]
        medals = self._career.medals | calendar.medals | puzzles.medals
        others = len(self._context.players.everyone) - 1
        solved = self.tr("%n solved", "", len(puzzles.solves)) if puzzles.solves else self.tr("Try one")
        company = self.tr("%n here", "", others) if others else self.tr("Here or online")
        shelf = self.tr("%n medal(s)", "", len(medals)) if medals else self.tr("%n to win", "", len(Medal))
        stars = self.tr("%n star(s)", "", solo.stars) if solo.stars else self.tr("Set sail")
        states = (
            ("voyage", self.tr("Voyage"), stars),
            ("today", self.tr("Today"), left),
            ("puzzles", self.tr("Puzzles"), solved),
            ("friends", self.tr("Friends"), company),
            ("progress", self.tr("Progress"), shelf),
        )
        for door, (part, name, state) in zip(self._doors, states, strict=True):
            door.setText(name)
            door.show_face(Face(f"door-{part}"), state)
        if streak := self._today.streak:
            self._today.setAccessibleDescription(f"{left}. " + self.tr("%n day(s) in a row", "", streak))
