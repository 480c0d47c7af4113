"""The popup on which a puzzle is chosen."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from seabattle_qt.career.puzzles import GRADE_NAMES, SIZES
from seabattle_qt.gui.choices import Choices
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.puzzles import Ui_Puzzles
from seabattle_qt.gui.puzzle import wording
from seabattle_qt.gui.puzzle.guide import FIRST_PUZZLE, needs_guide
from seabattle_qt.gui.puzzle.print_card import PrintCard
from seabattle_qt.gui.routes import DrillRoute, EndgameRoute, PuzzleGridRoute, PuzzleRoute, PuzzlesRoute
from seabattle_qt.gui.text import days, puzzle_words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.buttons import Glyph, KeyButton, lead_with
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.prompt import Choice, Prompt, PromptCard, cancel_choice
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.puzzle.attempt import Attempt, PuzzleChoice


class PuzzlesCard(Card):
    """The popup that begins a puzzle. CONTINUE is its main button until a choice is changed."""

    natural_width = 420
    help_page = "44-puzzles"

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._saved = context, SoloGames(context.store)
        self._unfinished: list[Attempt] = []
        self.ui = ui = Ui_Puzzles()
        ui.setupUi(self)
        self.optional_widgets = [[ui.idea], [ui.sizeHeading, ui.gradeHeading], [ui.title], [ui.gradeLine]]
        size, grade = stored_choice(context.choices)
        ui.sizes.add_buttons(len(SIZES), SIZES.index(size))
        ui.grades.add_buttons(len(GRADE_NAMES), GRADE_NAMES.index(grade))
        ui.today.glyph, ui.drills.glyph = Glyph.DAILY, Glyph.TARGET
        ui.typeIn.glyph, ui.toPaper.glyph, ui.sinkings.glyph = Glyph.PENCIL, Glyph.SHARE, Glyph.HINT
        intents = context.intents
        ui.sizes.changed.connect(self._store_choice)
        ui.grades.changed.connect(self._store_choice)
        ui.resume.clicked.connect(lambda: intents.go.emit(PuzzleRoute(self._unfinished[0])))
        ui.others.clicked.connect(context.actions.unfinished.trigger)
        context.store.reloaded.connect(self._show_saved)
        ui.play.clicked.connect(self._play)
        ui.today.clicked.connect(lambda: intents.go.emit(PuzzleRoute(days.today())))
        ui.drills.clicked.connect(lambda: intents.go.emit(DrillRoute()))
        ui.sinkings.clicked.connect(lambda: intents.go.emit(EndgameRoute(self._choice.grade)))
        ui.typeIn.clicked.connect(lambda: intents.go.emit(PuzzleGridRoute(self._choice.size)))
        ui.toPaper.clicked.connect(lambda: intents.show_setup.emit(PrintCard(context, self._choice)))
        self.rejected.connect(intents.go_home)
        choices = [*ui.sizes.group.buttons(), *ui.grades.group.buttons()]
        set_tab_order(
            ui.resume, ui.others, *choices, ui.play, ui.today, ui.toPaper, ui.drills, ui.sinkings, ui.typeIn
        )
        self._show_saved()

    def default_button(self) -> QPushButton:
        return self._main

    def state(self) -> str:
        return self.ui.title.text()

    def retranslate(self) -> None:
        ui, wish = self.ui, self._choice
        ui.retranslateUi(self)
        ui.sizes.set_labels([(puzzle_words.size_name(size), "") for size in SIZES])
        ui.grades.set_labels(
            [(puzzle_words.grade_name(each), wording.grade_line(each)) for each in GRADE_NAMES]
        )
        lines = [wording.grade_line(wish.grade)]
        if (best := self._saved.puzzle_log().best_time(*wish)) is not None:
            lines.append(self.tr("Your best is {time}.").format(time=puzzle_words.clock(best)))
        ui.gradeLine.setText("\n".join(lines))
        ui.gradeLine.setMinimumHeight(2 * ui.gradeLine.fontMetrics().lineSpacing())
        if self._unfinished:
            ui.savedLine.setText(puzzle_words.describe(self._unfinished[0]))
            ui.resume.setAccessibleDescription(ui.savedLine.text())

    @property
    def _choice(self) -> PuzzleChoice:
        return PuzzleChoice(SIZES[self.ui.sizes.chosen], GRADE_NAMES[self.ui.grades.chosen])

    def _show_saved(self) -> None:
        ui, self._unfinished = self.ui, self._saved.unfinished_puzzles()
        ui.saved.setHidden(not self._unfinished)
        ui.others.setHidden(len(self._unfinished) < 2)
        self._lead_with(ui.resume if self._unfinished else ui.play)
        self.retranslate()

    def _lead_with(self, main: KeyButton) -> None:
        self._main = main
        lead_with(main, self.ui.play, self.ui.resume)

    def _store_choice(self) -> None:
        choices = self._context.choices
        choices.puzzle_size, choices.puzzle_grade = self._choice
        self._lead_with(self.ui.play)
        self.retranslate()

    def _play(self) -> None:
        made = (each for each in self._unfinished if not (each.typed or each.day))
        if begun := next((each for each in made if (each.size, each.grade) == self._choice), None):
            _ask_to_replace(self._context, begun)
        else:
            subject = FIRST_PUZZLE if needs_guide(self._context) else self._choice
            self._context.intents.go.emit(PuzzleRoute(subject))


def stored_choice(choices: Choices) -> PuzzleChoice:
    size, grade = choices.puzzle_size, choices.puzzle_grade
    return PuzzleChoice(
        size if size in SIZES else SIZES[0], grade if grade in GRADE_NAMES else GRADE_NAMES[0]
    )


def _ask_to_replace(context: Context, begun: Attempt) -> None:
    intents = context.intents

    def give_up() -> None:
        SoloGames(context.store).give_up_puzzle(begun)
        intents.go.emit(PuzzleRoute(PuzzleChoice(begun.size, begun.grade)))

    back = partial(intents.go.emit, PuzzlesRoute())
    resume = partial(intents.go.emit, PuzzleRoute(begun))

    def prompt() -> Prompt:
        return Prompt(
            translate("Puzzle", "Go on with your puzzle?"),
            translate("Puzzle", "You have begun one like this: {puzzle}. A new one replaces it.").format(
                puzzle=puzzle_words.describe(begun)
            ),
            [
                Choice("resume", translate("Puzzle", "CONTINUE"), resume, "main"),
                Choice("confirm", translate("Puzzle", "New puzzle"), give_up, "danger"),
                cancel_choice(back),
            ],
            in_title=False,
        )

    intents.show_setup.emit(PromptCard(prompt, back, context.window))
