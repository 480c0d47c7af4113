"""The screen on which a puzzle from a newspaper is entered, and checked as it grows."""

from contextlib import suppress
from functools import partial
from itertools import islice

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QFrame

import seabattle_qt.puzzle.text as puzzle_text
from seabattle_qt.core import CLASSIC, RuleError, Rules, Square
from seabattle_qt.core.rules import unchecked_rules
from seabattle_qt.core.rules_text import WIDEST
from seabattle_qt.core.solver import SearchTooLongError, Watch
from seabattle_qt.core.square import LARGEST_SIZE
from seabattle_qt.gui.board.items.puzzle import PuzzleLayers
from seabattle_qt.gui.board.plan import SeaArea, count_band
from seabattle_qt.gui.board.puzzle_model import PuzzleModel, fleet_entries
from seabattle_qt.gui.board.screen import SoloScreen
from seabattle_qt.gui.board.solo_plan import sea_with_panel
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.puzzle_grid_panel import Ui_PuzzleGridPanel
from seabattle_qt.gui.puzzle import sources, wording
from seabattle_qt.gui.puzzle.entry import EntryCard
from seabattle_qt.gui.puzzle.grid_tools import CountField, GivenTool
from seabattle_qt.gui.puzzle.panel import panel_size
from seabattle_qt.gui.routes import PuzzleRoute
from seabattle_qt.gui.text import puzzle_words, refusals
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.play.job import Job
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.clues import Clues, Given, Shape
from seabattle_qt.puzzle.reading import Reading
from seabattle_qt.storage.contents import Kind

_DRAFT_KEY = "grid"
_SIZES = range(WIDEST.smallest_size, LARGEST_SIZE + 1)
# The fleets that newspapers use, each by the smallest sea on which it is usual.
_FLEETS = {
    5: "3 2 1",
    6: "3 2 2 1 1 1",
    7: "4 3 2 2 1 1 1",
    8: "4 3 3 2 2 1 1 1",
    9: "4 3 3 2 2 2 1 1 1 1",
    11: "5 4 4 3 3 3 2 2 2 2 1 1 1 1 1",
}


class GridScreen(SoloScreen):
    """``verdict`` is the number of solutions up to two, or why they are not counted. It is None meanwhile."""

    model_class = PuzzleModel
    help_page = "44-puzzles"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert isinstance(self.sea.model, PuzzleModel)
        self.model, self.layers, self.panel = (
            self.sea.model,
            PuzzleLayers(self.sea.item, with_counts=False),
            QFrame(self),
        )
        self.clues = Clues.counting(CLASSIC, 0)
        self.verdict: int | RuleError | SearchTooLongError | None = None
        self.fields: list[CountField] = []
        self._givens: dict[Square, Shape | None] = {}
        self._checking, tool = Job(self), GivenTool(self.sea)
        self.ui = ui = Ui_PuzzleGridPanel()
        ui.setupUi(self.panel)
        ui.size.addItems([puzzle_words.size_name(size) for size in _SIZES])
        ui.fleet.addItems(list(_FLEETS.values()))
        ui.fleet.setCompleter(None)  # type: ignore[arg-type]
        ui.size.activated.connect(lambda index: self._resize(_SIZES[index]))
        ui.fleet.editTextChanged.connect(self._check)
        ui.clear.clicked.connect(lambda: self._load(_blank(self.clues.rules)))
        ui.asText.clicked.connect(self._edit_as_text)
        ui.play.clicked.connect(self._play)
        tool.chosen.connect(self._give)
        self.use(tool, self.sea)

    def enter(self, size: int) -> None:
        clues = _blank(Rules.for_puzzle(_rules_text(size, _usual_fleet(size))))
        with suppress(RuleError):
            clues = puzzle_text.read(self.context.store.entries(self._player, Kind.DRAFT).get(_DRAFT_KEY, ""))
        self._load(clues)

    def leave(self) -> None:
        self._checking.cancel()

    def own_rules(self) -> Rules:
        return self.clues.rules

    def state(self) -> str:
        return self.tr("Type in a puzzle")

    def introduction(self) -> str:
        return self.ui.message.text()

    def take_focus(self) -> None:
        self.fields[0].setFocus()

    def default_button(self) -> QAbstractButton:
        return self.ui.play

    def lay_out(self, room: QRect) -> SeaArea:
        beside, under = panel_size(self, 6), panel_size(self, 3)
        plan = sea_with_panel(room, self.clues.rules.size, beside, under, counts=True)
        self.sea.arrange(plan.own, self.tr("The given squares"))
        self.panel.setGeometry(plan.panel)
        self.ui.retranslateUi(self.panel)
        self.header.show_state(self.state(), "")
        for field, line in zip(self.fields, self.clues.every_line, strict=True):
            area = self.layers.count_area(line).translated(self.sea.item.pos()).toRect()
            field.fit(
                min(area.width(), area.height(), count_band(self.sea.item.unit) * 7 // 8) - 1,
                self.canvas.theme.colour("button_edge"),
            )
            field.move(area.center() - field.rect().center() + (QPoint(0, 4) if line.down else QPoint(4, 0)))
            field.setAccessibleName(self.tr("{line}: count").format(line=puzzle_words.line_name(line)))
        self._show()
        return plan.own

    @property
    def _player(self) -> int:
        return self.context.players.current

    def _load(self, clues: Clues, fleet: str = "") -> None:
        for field in self.fields:
            field.hide()
            field.deleteLater()
        ui, size = self.ui, clues.rules.size
        self.clues, self._givens = clues, dict(clues.givens)
        self.fields = [CountField(size, count, self) for count in (*clues.rows, *clues.columns)]
        for field in self.fields:
            field.textEdited.connect(self._check)
            field.show()
        set_tab_order(*self.fields, self.sea.table, ui.size, ui.fleet, ui.clear, ui.asText, ui.play)
        ui.size.setCurrentIndex(_SIZES.index(size))
        ui.fleet.setEditText(fleet or " ".join(map(str, clues.lengths)))
        if fleet_field := ui.fleet.lineEdit():
            fleet_field.home(False)  # A long fleet shows its longest ships.
        self._check()
        self.arrange()

    def _resize(self, size: int) -> None:
        """Keep what still lies on the sea. A fleet that the player has not chosen follows the size."""
        old, fleet = self.clues, self.ui.fleet.currentText()
        rows, columns = ((*counts, *[None] * size)[:size] for counts in (old.rows, old.columns))
        rules = unchecked_rules(old.rules.parts._replace(size=size))
        givens = tuple(given for given in old.givens if given.square.bit & rules.sea)
        usual = fleet == _usual_fleet(old.rules.size)
        self._load(Clues(rules, rows, columns, givens), _usual_fleet(size) if usual else fleet)

    def _give(self, square: Square, shape: Shape | None) -> None:
        self._givens[square] = shape
        self._check()
        announce(self, self.model.describe(square))

    def _check(self) -> None:
        rules, counts = self.clues.rules, tuple(field.count for field in self.fields)
        givens = tuple(sorted(Given(square, shape) for square, shape in self._givens.items() if shape))
        self._checking.cancel()
        self.verdict = None
        try:
            rules = Rules.for_puzzle(_rules_text(rules.size, self.ui.fleet.currentText()))
        except RuleError as error:
            self.verdict = error
        self.clues = Clues(rules, counts[: rules.size], counts[rules.size :], givens)
        self._keep_draft(None if self._is_blank else puzzle_text.write(self.clues))
        if not (self.verdict or self._is_blank):
            reply = self._checking.expect(self._tell)
            self.context.coach.submit(partial(_verdict, self.clues, reply.watch), reply)
        self._show()

    @property
    def _is_blank(self) -> bool:
        return not (self.clues.lines or self.clues.givens)

    def _keep_draft(self, text: str | None) -> None:
        if text != self.context.store.entries(self._player, Kind.DRAFT).get(_DRAFT_KEY):
            self.context.store.keep_entry(self._player, Kind.DRAFT, _DRAFT_KEY, text)

    def _tell(self, verdict: int | RuleError | SearchTooLongError) -> None:
        self.verdict = verdict
        self._show()
        if verdict != 2:  # That would be said after nearly every count.
            announce(self, self.ui.message.text())

    def _show(self) -> None:
        ui, clues, verdict = self.ui, self.clues, self.verdict
        reading = Reading(clues, clues.start, judging=False)
        self.model.show_reading(clues.rules, reading)
        self.sea.fleet.show(fleet_entries(clues.rules, None))
        self.layers.show(reading)
        if isinstance(verdict, RuleError):
            text = refusals.as_sentence(verdict.message)
        elif isinstance(verdict, SearchTooLongError):
            text = wording.refusal(verdict, clues.rules)
        elif verdict is None and not self._is_blank:
            text = self.tr("Checking the puzzle…")
        else:
            text = {
                None: self.tr(
                    "Pick the sea and the fleet. Type the counts round the edge, and tap each given square. "
                    "An empty count is hidden."
                ),
                0: self.tr(
                    "This puzzle has no solution. Compare the counts and the givens with the original."
                ),
                1: self.tr("This puzzle has exactly one solution."),
                2: self.tr(
                    "So far it has several solutions. Type the other counts, and tap each given square."
                ),
            }[verdict]
        ui.message.ink = "text" if verdict in (None, 1, 2) else "hit"
        ui.message.setText(text)
        ui.play.setEnabled(verdict == 1)

    def _edit_as_text(self) -> None:
        text = (
            "" if self._is_blank else puzzle_text.write(self.clues) + ("" if self.clues.givens else "Given: ")
        )
        self.context.intents.show_setup.emit(EntryCard(self.context, self.clues.rules, text))

    def _play(self) -> None:
        self._keep_draft(None)
        self.context.intents.go.emit(PuzzleRoute(Puzzle.of(self.clues)))


def _usual_fleet(size: int) -> str:
    return _FLEETS[max(least for least in _FLEETS if least <= size)]


def _rules_text(size: int, fleet: str) -> str:
    """Every length has one digit, so they may be typed with anything or nothing between them."""
    return f"size={size} ships={','.join(filter(str.isalnum, fleet))} touch=no turn=again"


def _blank(rules: Rules) -> Clues:
    return Clues(rules, (None,) * rules.size, (None,) * rules.size)


def _verdict(clues: Clues, watch: Watch) -> int | RuleError | SearchTooLongError:
    try:
        return len(list(islice(Puzzle.of(clues).solutions(watch=sources.patient(watch)), 2)))
    except (RuleError, SearchTooLongError) as error:
        return error
