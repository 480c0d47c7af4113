"""The popup at the end of a battle."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.career.rating import Rank, share_of_step
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.award import AwardMoment
from seabattle_qt.gui.board.motion import Motion
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.results import Ui_Results
from seabattle_qt.gui.results.advice import encouragement
from seabattle_qt.gui.results.news import GameNews
from seabattle_qt.gui.text import coach_words, endings, words
from seabattle_qt.gui.widgets.buttons import CornerButton, Glyph
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.screen import Screen
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Check, Level, Match
from seabattle_qt.match.head_start import STEPS
from seabattle_qt.play.pace import Pace

if TYPE_CHECKING:
    from seabattle_qt.net.session import Session

# In pixels, with text of the usual size.
_NARROWEST, _REST_OF_CARD, _LOWEST_PICTURE = 350, 540, 100
_AWARD_SIDE, _MOST_AWARDS = 40, 3


class ResultsCard(Card):
    """The results. They stand beside the revealed fleet on ``screen``, or have a picture of that fleet.

    If it ``celebrates``, each new rank or medal first has a moment of its own, and then the rank's bar moves.
    """

    natural_width = 420
    head_start_wanted = Signal(object)  # With the player's id.

    def __init__(
        self, match: Match, context: Context, screen: Screen, session: "Callable[[], Session | None]"
    ) -> None:
        super().__init__(context.window)
        actions = context.actions
        self._match, self._screen, self._appearance = match, screen, context.appearance
        self._judged = context.verdicts.played
        self._players = [side for side in Side if match.is_here(side)]
        self._news = GameNews(match, context, self)
        self._choices, self._intents = context.choices, context.intents
        self._session, self._context, self.celebrates = session, context, False
        self._motion = Motion(self)
        self._motion.configure(context.controller.pace, context.preferences.reduce_motion, suspended=False)
        self.ui = ui = Ui_Results()
        ui.setupUi(self)
        self._figures = (ui.wins, ui.losses, ui.rate, ui.streak, ui.best)
        self._captions = (ui.winsLabel, ui.lossesLabel, ui.rateLabel, ui.streakLabel, ui.bestLabel)
        winner = match.outcome.winner
        ui.ornament.part = "emblem" if winner is None else "victory" if match.is_here(winner) else "defeat"
        ui.ornament.natural_height = 84
        revealed = match.revealed_side
        ui.fleet.model.show(match.game.charts[revealed.other], match.ships_in_sight(revealed))
        ui.again.key = "Enter"
        ui.again.clicked.connect(self.accept)
        ui.look.key = "Esc"
        ui.look.clicked.connect(self.reject)
        ui.review.bind(actions.review)
        ui.newGame.bind(actions.new_game)
        if actions.say.isVisible():
            # The title comes up beside the button when the picture is hidden.
            side = CornerButton(Glyph.CHAT, actions.say, self).sizeHint().width()
            ui.titleRow.setContentsMargins(side, 0, side, 0)
        self.guard.ignore_keys_briefly()
        self._news.changed.connect(self.retranslate)
        self._news.changed.connect(self._celebrate)
        ui.headStart.clicked.connect(lambda: self.head_start_wanted.emit(self._news.on_losing_run))
        ui.portrait.show_square(f"portrait-{Level.ADMIRAL}", _AWARD_SIDE)
        ui.nextLevel.clicked.connect(self._play_next_level)
        context.verdicts.judged.connect(self._show_verdict)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.again

    def choose_area(self, whole: QRect) -> QRect:
        ui, sea = self.ui, self._screen.revealed_area(self._match)
        left, right = (
            whole.adjusted(0, 0, sea.left() - whole.right(), 0),
            whole.adjusted(sea.right(), 0, 0, 0),
        )
        beside = max(left, right, key=QRect.width)
        fits = beside.width() >= _NARROWEST * self._appearance.zoom
        shown, hidden = (ui.ornament, ui.fleet) if fits else (ui.fleet, ui.ornament)
        hidden.hide()
        ui.fleet.setFixedHeight(
            max(
                _LOWEST_PICTURE,
                min(whole.height() // 3, whole.height() - round(_REST_OF_CARD * self._appearance.zoom)),
            )
        )
        record: list[QWidget] = [ui.rule, ui.recordHeading, *self._figures, *self._captions]
        # The fleet can be seen nowhere else while the popup covers it, so it is the last to go.
        self.optional_widgets = [[shown], record] if fits else [record, [shown]]
        if self._match.settings.level is Level.ADMIRAL:
            self.optional_widgets.append([ui.remark])
        return beside if fits else whole

    def _show_verdict(self) -> None:
        if self.ui.verdict.text() != self._verdict():
            self.retranslate()
            announce(self, self.ui.verdict.text())

    def _verdict(self) -> str:
        if any(map(self._judged.unjudged, self._players)):
            return coach_words.judging()
        return "\n".join(filter(None, map(self._verdict_on, self._players)))

    def _verdict_on(self, side: Side) -> str:
        match = self._match
        if match.outcome.winner is not side.other:
            return coach_words.game_verdict(match, self._judged, side)
        text = encouragement(self._judged, side)
        return words.labelled(words.label(match, side), text) if text and not match.is_you(side) else text

    def _celebrate(self) -> None:
        if self.celebrates and self._news.is_complete:
            self.celebrates = False
            if (awards := self._news.awards()) and self._motion.pace is not Pace.INSTANT:
                AwardMoment(awards, self._context, self._motion, self).ended.connect(self._move_bar)
            else:
                self._move_bar()

    def _move_bar(self) -> None:
        if (advance := self._news.advance) and advance.points:
            before = advance.rating - advance.points
            end = share_of_step(advance.rating)
            same_rank = Rank.of(before) is advance.career.rank
            start = share_of_step(before) if same_rank else float(not advance.promoted)
            self._motion.play(
                900, lambda done: self.ui.rankLine.show_share(start + (end - start) * done), delay=200
            )

    def _play_next_level(self) -> None:
        if level := self._news.next_level:
            self._choices.level, self._choices.rules = level, self._match.settings.rules
            self._intents.play_new.emit(level)

    def _show_news(self) -> list[str]:
        ui, news, level = self.ui, self._news, self._match.settings.level
        if level and news.advance and not self._motion.running:
            ui.rankLine.show_career(news.advance.career, level, news.standing())
        for award in news.awards()[ui.medals.count() : _MOST_AWARDS]:
            ui.medals.addWidget(picture := Emblem(self))
            picture.show_square(award.part, _AWARD_SIDE)
        ui.score.setText(news.score())
        ui.news.setText(news.news())
        ui.remarkLine.setText(news.remark())
        if news.next_level:
            ui.nextLevel.setText(f"{words.opponent_name(news.next_level)} →")
        loser = news.on_losing_run
        offers_head_start = loser and self._choices.of(loser).head_start < STEPS
        for widget, shown in (
            (ui.advance, level or news.score() or news.news() or offers_head_start),
            (ui.rankLine, level),
            (ui.score, news.score()),
            (ui.news, news.news()),
            (ui.nextLevel, news.next_level),
            (ui.headStart, offers_head_start),
            (ui.remark, level is Level.ADMIRAL),
        ):
            widget.setVisible(bool(shown))
        return [text for text in (news.standing(), news.score(), news.news(), news.remark()) if text]

    def retranslate(self) -> None:
        ui, match = self.ui, self._match
        ui.retranslateUi(self)
        ui.title.setText(words.breakable(words.outcome(match)))
        session, reason = self._session(), endings.explain(match)
        if match.screen_shared:
            ui.again.setText(self.tr("Swap sides and play"))
        elif match.online and match.check is not Check.UNVERIFIED:
            offered = session and session.rematch_offered
            ui.again.setText(self.tr("Accept the rematch") if offered else self.tr("Rematch"))
        if session and session.friend_has_left:
            reason = words.sentences(reason, words.friend_has_left(match.names[match.me.other]))
        ui.reason.setText(reason)
        ui.verdict.setText(self._verdict())
        columns = (
            (ui.firstName, ui.firstSunk, ui.firstShots, ui.firstAccuracy),
            (ui.secondName, ui.secondSunk, ui.secondShots, ui.secondAccuracy),
        )
        spoken = [ui.title.text(), ui.reason.text(), ui.verdict.text(), *self._show_news()]
        for side, chart, (name, sunk, shots, accuracy) in zip(Side, match.game.charts, columns, strict=True):
            name.setText(words.names(match)[side])
            sunk.setText(f"{len(chart.wrecks)} / {len(chart.rules.ships)}")
            shots.setText(str(match.game.shots_taken(side)))
            ordinary = match.game.ordinary_shots(side)
            accuracy.setText(words.share(sum(shot.struck for shot in ordinary), len(ordinary)))
            rows = ((ui.sunkLabel, sunk), (ui.shotsLabel, shots), (ui.accuracyLabel, accuracy))
            spoken += [name.text(), *(f"{label.text()} {figure.text()}" for label, figure in rows)]
        whose = (
            self.tr("{name}'s record: {pairing}")
            if match.screen_shared
            else self.tr("Your record: {pairing}")
        )
        ui.recordHeading.setText(
            whose.format(
                name=words.label(match, self._news.side),
                pairing=words.pairing(match.settings),
            )
        )
        texts = words.figures(self._news.tally) if self._news.tally else [words.NOTHING] * len(self._figures)
        for label, text in zip(self._figures, texts, strict=True):
            label.setText(text)
        spoken.append(ui.recordHeading.text())
        spoken += [f"{caption.text()} {text}" for caption, text in zip(self._captions, texts, strict=True)]
        self.setAccessibleDescription("\n".join(spoken))
