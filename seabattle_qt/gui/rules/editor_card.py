"""The popup in which house rules are made, named and changed."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QGraphicsOpacityEffect, QPushButton, QWidget

from seabattle_qt.core import RuleError, Rules, rules_text
from seabattle_qt.core.grid import grid_of
from seabattle_qt.core.rules import READY_MADE, unchecked_rules
from seabattle_qt.core.rules_text import LONGEST_SHIP, SMALLEST_SIZE, TURNS, Parts
from seabattle_qt.core.sample import sample_layout
from seabattle_qt.core.square import LARGEST_SIZE
from seabattle_qt.gui.forms.popups.rules_editor import Ui_RulesEditor
from seabattle_qt.gui.rules.stepper import ShipStepper
from seabattle_qt.gui.text import refusals, words
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.length_limit import LengthLimit
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.gui.widgets.themed import appearance_of
from seabattle_qt.match import tidy_name

# Lengths are in pixels at the usual size of text. The wide popup has the sample beside the controls.
_WIDE, _NARROW, _ROOM_FOR_WIDE, _CONTROLS = 880, 460, 490, 340
_ROOM_FOR_HEADINGS = {True: 530, False: 655}  # By whether it is wide.
_TALL_STEPPER = 56
# What comes along from a message, a record or a command line: a label, quotes, a full stop, invisible marks.
_AROUND_PASTED_RULES = re.compile(r"""(?i)rules:|--rules=?|["'`“”‘’«»\ufeff\u200b-\u200f]|\.\s*$""")


LONGEST_RULES_NAME = 24


class RulesEditorCard(Card):
    """The popup that edits rules. ``rules`` is None while they cannot be played.

    ``original`` is the kept set that is being changed.
    """

    def __init__(self, rules: Rules, kept: Sequence[Rules], original: Rules | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.rules: Rules | None = rules
        self.original = original
        self._others = [each for each in (*READY_MADE.values(), *kept) if each != original]
        self._cause = self._objection = ""
        self._filling, self._land = False, 0
        self._wide: bool | None = None
        self.ui = ui = Ui_RulesEditor()
        ui.setupUi(self)
        self._dimming = QGraphicsOpacityEffect(self, opacity=0.4)
        ui.sample.setGraphicsEffect(self._dimming)
        ui.size.setRange(SMALLEST_SIZE, LARGEST_SIZE)
        self.ships = {length: ShipStepper(length, self) for length in range(LONGEST_SHIP, 0, -1)}
        for number, stepper in enumerate(self.ships.values()):
            ui.fleet.addWidget(stepper, number % 3, number // 3)
        ui.turns.add_buttons(len(TURNS), 0, KeyButton, columns=len(TURNS))
        LengthLimit(ui.name, LONGEST_RULES_NAME)
        ui.name.setText(words.rules_name(original) if original else "")
        ui.forget.setHidden(original is None)
        ui.choose.key = "Enter"
        ui.halves.setAlignment(ui.left, Qt.AlignmentFlag.AlignVCenter)
        ui.top.setAlignment(ui.sea, Qt.AlignmentFlag.AlignVCenter)
        steppers = [ui.size, *self.ships.values()]
        for changed in *(each.valueChanged for each in steppers), ui.touch.toggled, ui.turns.changed:
            changed.connect(self._read_controls)
        ui.text.textEdited.connect(self._read_text)
        ui.name.textEdited.connect(self._tell_verdict)
        stops = [ui.size, ui.touch, *self.ships.values(), *ui.turns.group.buttons(), ui.name, ui.text]
        set_tab_order(*stops, ui.choose, ui.land, ui.forget)
        self._fill_controls(rules.parts)
        self._fill_text(rules.parts)
        self._show_sample()
        self.retranslate()

    @property
    def name(self) -> str:
        """The name under which to keep the rules. It is empty if they are not to be kept."""
        return (
            ""
            if self.rules in self._others
            else tidy_name(normalize("NFC", self.ui.name.text()), LONGEST_RULES_NAME)
        )

    def default_button(self) -> QPushButton:
        return self.ui.choose

    def first_focus(self) -> QWidget:
        return self.ui.size

    def choose_area(self, whole: QRect) -> QRect:
        """The sample stands beside the controls or, in a narrow window, takes the height that they leave."""
        ui, zoom, room = self.ui, appearance_of(self).zoom, self.room_in(whole)
        wide = room.width() >= _ROOM_FOR_WIDE * zoom
        if wide != self._wide:
            self._arrange(wide=wide)
        roomy = room.height() >= _ROOM_FOR_HEADINGS[wide] * zoom
        for heading in ui.title, ui.fleetHeading, ui.turnHeading:
            heading.setVisible(roomy)
        ui.seaHeading.setVisible(roomy and wide)
        for stepper in self.ships.values():
            stepper.setMinimumHeight(round(_TALL_STEPPER * zoom) if roomy and wide else 0)
        ui.verdict.setFixedHeight(round((3.6 if wide else 2.6) * ui.verdict.fontMetrics().height()))
        width = min(room.width(), round(self.natural_width * zoom))
        side = round(min(0.45 * width, width - _CONTROLS * zoom)) if wide else width // 2
        ui.sample.setFixedSize(
            side, min(side, round(room.height() * (0.62 if wide else 0.27 if roomy else 0.19)))
        )
        return whole

    def _arrange(self, *, wide: bool) -> None:
        ui, Direction = self.ui, QBoxLayout.Direction
        self._wide, self.natural_width = wide, _WIDE if wide else _NARROW
        for widget, narrow_place, position in (ui.sample, ui.top, 0), (ui.verdict, ui.controls, -1):
            narrow_place.removeWidget(widget)
            ui.left.removeWidget(widget)
            if wide:
                ui.left.addWidget(widget)
            else:
                narrow_place.insertWidget(position, widget)
        ui.sea.setDirection(Direction.LeftToRight if wide else Direction.TopToBottom)
        for position in range(ui.sea.count()):
            ui.sea.setStretch(position, int(wide))
        self._label_touch()

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        self._label_touch()
        ui.size.set_name(ui.size.accessibleName())
        for length, stepper in self.ships.items():
            name = self.tr("{ship}, %n square(s)", "", length)
            stepper.set_name(name.format(ship=words.ship_name(stepper.ship.name)))
        labels = (self.tr("One shot"), self.tr("Again after\na hit"), self.tr("Salvo"), self.tr("Arsenal"))
        ui.turns.set_labels(
            [(label, words.turn_line(turn)) for label, turn in zip(labels, TURNS, strict=True)]
        )
        self._show_verdict()

    def _label_touch(self) -> None:
        label = self.tr("Ships may\ntouch")
        self.ui.touch.setText(label.replace("\n", " ") if self._wide else label)

    @property
    def parts(self) -> Parts:
        lengths = tuple(length for length, stepper in self.ships.items() for _ in range(stepper.value()))
        size, turn = self.ui.size.value(), TURNS[self.ui.turns.chosen]
        return Parts(size, lengths, self.ui.touch.isChecked(), turn, self._land & grid_of(size).water)

    def take_draft(self, parts: Parts, name: str) -> None:
        """Go on with rules that may not be playable yet."""
        self.ui.name.setText(name)
        self._fill_controls(parts)
        self._read_controls()

    def _fill_controls(self, parts: Parts) -> None:
        self._filling, self._land = True, parts.land
        self.ui.size.setValue(parts.size)
        for length, stepper in self.ships.items():
            stepper.setValue(parts.lengths.count(length))
        self.ui.touch.setChecked(parts.may_touch)
        self.ui.turns.choose(TURNS.index(parts.turn))
        self._filling = False

    def _fill_text(self, parts: Parts) -> None:
        self.ui.text.setText(rules_text.in_full(parts))
        self.ui.text.setCursorPosition(0)

    def _read_controls(self) -> None:
        if not self._filling:
            self._fill_text(self.parts)
            self._read_text()

    def _read_text(self) -> None:
        text = _AROUND_PASTED_RULES.sub("", self.ui.text.text())
        try:
            self._fill_controls(rules_text.read(text, rules_text.OF_A_BATTLE))
            self.rules, self._cause = Rules.for_battle(text), ""
        except RuleError as error:
            self.rules, self._cause = None, error.message
        self._show_sample()
        self._tell_verdict()

    def _show_sample(self) -> None:
        layout = sample_layout(self.rules) if self.rules else sample_layout(unchecked_rules(self.parts), 1)
        self.ui.sample.show_ships(layout.rules, layout.at_sea)
        self._dimming.setEnabled(self.rules is None)

    def _tell_verdict(self) -> None:
        before = self._objection, self.ui.verdict.text()
        self._show_verdict()
        if (self._objection or before[0]) and self.ui.verdict.text() != before[1]:
            announce(self, self.ui.verdict.text())

    def _show_verdict(self) -> None:
        ui, rules = self.ui, self.rules
        self._objection = self._find_objection()
        if self._objection or not rules:
            verdict = self._objection
        elif rules in self._others:
            text = self.tr("These are the rules of “{name}”. Change something to make your own.")
            verdict = text.format(name=words.breakable(words.rules_name(rules)))
        else:
            text = self.tr("The fleet covers {share} of the sea.")
            share = words.share(sum(rules.lengths), rules.sea.bit_count())
            verdict = words.sentences(text.format(share=share), words.turn_line(rules.turn))
        ui.verdict.ink = "hit" if self._objection else "text_soft"
        ui.verdict.setText(verdict)
        ui.fleetHeading.setText(self.tr("Fleet: %n ship(s)", "", len(self.parts.lengths)))
        ui.choose.setEnabled(not self._objection)
        ui.choose.setText(self.tr("KEEP") if self.name else self.tr("CHOOSE"))
        ui.text.setAccessibleDescription(verdict)

    def _find_objection(self) -> str:
        if self._cause:
            return refusals.as_sentence(self._cause)
        taken = {words.rules_name(rules).casefold() for rules in self._others}
        if self.name.casefold() in taken:
            return self.tr("Other rules are called “{name}” already.").format(name=words.breakable(self.name))
        return ""
