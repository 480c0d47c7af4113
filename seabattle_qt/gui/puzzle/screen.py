"""The screen on which a puzzle is solved."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from seabattle_qt.career.medals import gained
from seabattle_qt.career.puzzles import Solve
from seabattle_qt.core import CLASSIC, Rules, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.items.puzzle import PuzzleLayers
from seabattle_qt.gui.board.plan import SeaArea
from seabattle_qt.gui.board.puzzle_model import PuzzleModel, fleet_entries
from seabattle_qt.gui.board.screen import SoloScreen
from seabattle_qt.gui.board.solo_plan import sea_with_panel
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.puzzle import sources, wording
from seabattle_qt.gui.puzzle.card import stored_choice
from seabattle_qt.gui.puzzle.commands import PuzzleCommands
from seabattle_qt.gui.puzzle.entry import EntryCard
from seabattle_qt.gui.puzzle.game import PuzzleGame
from seabattle_qt.gui.puzzle.guide import FIRST_PUZZLE, GuidedGame, needs_guide
from seabattle_qt.gui.puzzle.panel import PuzzlePanel, panel_size
from seabattle_qt.gui.puzzle.printing import Printing
from seabattle_qt.gui.puzzle.tool import SHIP, WATER, MarkingTool
from seabattle_qt.gui.routes import PuzzleRoute, PuzzlesRoute
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import days, puzzle_words, words
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.play.job import Job
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.attempt import Attempt, PuzzleChoice
from seabattle_qt.puzzle.clues import Marks, RowOrColumn
from seabattle_qt.puzzle.reading import Reading

# In lines of the message.
_BESIDE, _UNDER = 10, 4


class PuzzleScreen(SoloScreen):
    """Shows one puzzle. ``game`` is None while it is being made or checked, or if it is refused."""

    model_class = PuzzleModel
    help_page = "44-puzzles"

    def __init__(self, context: Context) -> None:
        self.commands = commands = PuzzleCommands(context.actions)
        super().__init__(context, [(Glyph.CLOCK, commands.clock), (Glyph.SHARE, commands.share)])
        assert isinstance(self.sea.model, PuzzleModel)
        self.model, self.layers = self.sea.model, PuzzleLayers(self.sea.item)
        self.game: PuzzleGame | None = None
        self.refusal: sources.Refusal | None = None
        self._rules = CLASSIC
        self._replay: Attempt | None = None  # A blank attempt at the day's puzzle whose solution is shown.
        self._at_stop: Attempt | None = None  # The voyage's, which may wait behind the guided one.
        self._puzzle: Puzzle | None = None
        self._making = Job(self)
        self._tool = tool = MarkingTool(self.sea, self.layers)
        self.panel = PuzzlePanel(commands, self)
        self.clock = QTimer(self, interval=1000)
        for action, command in (
            (commands.undo, PuzzleGame.undo),
            (commands.redo, PuzzleGame.redo),
            (commands.restart, PuzzleGame.restart),
            (commands.check, PuzzleGame.check),
            (commands.hint, PuzzleGame.hint),
            (commands.why, PuzzleGame.follow),
            (commands.trial, PuzzleGame.switch_trial),
            (commands.take_back, PuzzleGame.take_back_trial),
            (commands.to_mistake, PuzzleGame.undo_to_mistake),
            (commands.to_printer, lambda game: self._printing(game).to_printer([game.attempt])),
            (commands.to_file, lambda game: self._printing(game).to_file([game.attempt])),
            (commands.fill_row, lambda game: game.fill(self._line_at_cursor(down=False))),
            (commands.fill_column, lambda game: game.fill(self._line_at_cursor(down=True))),
        ):
            action.triggered.connect(lambda _=False, command=command: self._command(command))
        tool.previewed.connect(self._show_sea)
        tool.marked.connect(lambda marks, amending: self.game and self.game.mark(marks, amending))
        tool.line_chosen.connect(lambda line: self.game and self.game.fill(line))
        tool.given_touched.connect(self._name_given)
        tool.name_typed.connect(self._refuse_name)
        commands.clock.triggered.connect(self._switch_clock)
        commands.red.triggered.connect(self._switch_red)
        self.panel.ui.away.clicked.connect(self._skip_or_cancel)
        commands.share.triggered.connect(self.offer_sharing)
        self.panel.ui.marks.changed.connect(self._show_state)
        self.panel.ui.onward.clicked.connect(self._go_on)
        self.clock.timeout.connect(self._tick)
        context.intents.about_to_close.connect(lambda: self.game and self.game.leave())
        context.intents.closing.connect(self.clock.stop)
        set_tab_order(self.sea.table, *self.panel.tab_stops)
        self.header.tab_after(self.panel.ui.onward)

    @property
    def solved(self) -> bool:
        return self.game is not None and self.game.attempt.solved

    @property
    def guided(self) -> bool:
        return isinstance(self.game, GuidedGame)

    def enter(self, subject: Attempt | sources.Source) -> None:
        self.context.actions.offer_edits(self.commands.edits)
        self._at_stop = subject if isinstance(subject, Attempt) and subject.stop else None
        if isinstance(subject, Attempt):
            self._begin(FIRST_PUZZLE if self._at_stop and needs_guide(self.context) else subject)
            return
        self._rules = sources.rules_of(subject)
        self._puzzle = subject if isinstance(subject, Puzzle) else None
        self._show_afresh()
        self._find(subject)

    def leave(self) -> None:
        self.use(self.idle, None)
        self.clock.stop()
        self._making.cancel()
        if self.game:
            self.game.leave()
            self.game.deleteLater()
        self.game = self.refusal = self._replay = None
        self.commands.update_for(None)
        self.context.actions.offer_edits()

    def own_rules(self) -> Rules:
        return self._rules

    def puzzle_text(self) -> str:
        return str(self._puzzle or "")

    def state(self) -> str:
        return self.tr("Puzzle solved") if self.solved else self.tr("Puzzle")

    def cancel_gesture(self) -> bool:
        return super().cancel_gesture() or (self.game is not None and self.game.put_hint_away())

    def lay_out(self, room: QRect) -> SeaArea:
        beside, under = panel_size(self, _BESIDE), panel_size(self, _UNDER)
        under.setWidth(under.width() * 6 // 5)  # For the longest reasons.
        plan = sea_with_panel(room, self._rules.size, beside, under, counts=True)
        self.sea.arrange(plan.own, self.tr("The fleet to find"))
        self.panel.setGeometry(plan.panel)
        self.panel.retranslate()
        self._show_state()
        return plan.own

    def default_button(self) -> QAbstractButton | None:
        """The Enter that solves the puzzle may come twice, so the way on waits for the fireworks."""
        onward = self.panel.ui.onward
        return onward if onward.isVisible() and not self.canvas.motion.running else None

    # Beginning and ending

    def _find(self, source: sources.Source) -> None:
        saved = SoloGames(self.context.store)
        solve = saved.puzzle_log().days.get(source) if isinstance(source, date) else None
        attempts = saved.unfinished_puzzles() if solve else saved.open_puzzles()
        if attempt := next((each for each in attempts if sources.is_attempt_at(source, each)), None):
            self._begin(attempt)
        else:
            reply = self._making.expect(partial(self._show_solution, solve) if solve else self._begin)
            self.context.coach.submit(partial(sources.new_attempt, source, days.today(), reply.watch), reply)

    def _show_solution(self, solve: Solve, blank: Attempt | sources.Refusal) -> None:
        assert isinstance(blank, Attempt)
        self._replay = blank
        solved = blank.with_marks(blank.marks.changed(blank.fleet.mask))
        self._begin(replace(solved, seconds=solve.seconds, hints=solve.hints))

    def _begin(self, attempt: Attempt | sources.Refusal) -> None:
        if not isinstance(attempt, Attempt):
            self.refusal = attempt
            self.context.speaker.play(Sound.REFUSE)
        else:
            stop = self._at_stop.stop if self._at_stop else ""
            if attempt is FIRST_PUZZLE:
                self.game = GuidedGame(replace(attempt, stop=stop), self.context, self)
            else:
                self.game = PuzzleGame(attempt, self.context, self)
            game = self.game
            self._rules, self._puzzle, self._tool.clues = attempt.puzzle.rules, attempt.puzzle, attempt.puzzle
            if self._replay:
                game.remark = partial(wording.time_taken, attempt)
            elif attempt.typed and not attempt.moves:
                game.remark = lambda: self.tr("This puzzle has exactly one solution.")
            game.changed.connect(self._show_state)
            game.moved.connect(self._tell_of_move)
            game.remarked.connect(partial(announce, self))
            game.refused.connect(lambda: self.context.speaker.play(Sound.REFUSE))
            self.clock.start()
        self._show_afresh()
        keys = self.tr("Enter marks a ship and Space water. R and C fill the row and the column.")
        announce(
            self,
            f"{self.header.ui.detail.text()}. {self.panel.ui.message.text()} {keys if self.game else ''}",
        )
        self.context.intents.state_changed.emit()

    def _go_on(self) -> None:
        intents = self.context.intents
        if not self.game:
            has_givens = self._puzzle and self._puzzle.givens
            text = self.puzzle_text() + ("" if has_givens else "Given: ")
            intents.show_setup.emit(EntryCard(self.context, text=text))
        elif self.guided and not (self.solved and self._at_stop):
            choices = self.context.choices
            choices.knows_puzzles = True
            intents.go.emit(PuzzleRoute(self._at_stop or stored_choice(choices)))
        elif self._at_stop:
            intents.back.emit()
        elif self._replay:
            intents.go.emit(PuzzleRoute(self._replay))
        elif (attempt := self.game.attempt).typed or attempt.day:
            intents.go.emit(PuzzlesRoute())
        else:
            intents.go.emit(PuzzleRoute(PuzzleChoice(attempt.size, attempt.grade)))

    def _skip_or_cancel(self) -> None:
        if self.guided:
            self._go_on()
        else:
            self.context.intents.go.emit(PuzzlesRoute())

    # Playing

    def _command(self, command: Callable[[PuzzleGame], object]) -> None:
        self._tool.cancel()
        if self.game:
            command(self.game)

    def _printing(self, game: PuzzleGame) -> Printing:
        return Printing(self.context, Job(game).expect(game.count_printing))

    def _line_at_cursor(self, *, down: bool) -> RowOrColumn:
        """A pointer that is over the sea goes before the keyboard's cursor."""
        return self._tool.clues.line_through(
            self.sea.item.headings.square or self.sea.table.square, down=down
        )

    def _name_given(self, square: Square) -> None:
        assert self.game
        self.game.refuse(lambda: words.with_stop(self.model.describe(square)))

    def _refuse_name(self) -> None:
        assert self.game
        self.sea.table.go_to(self.sea.table.square)  # Shows where Enter would mark.
        self.game.refuse(lambda: self.tr("A square's name does not work in a puzzle. Move with the arrows."))

    def _tick(self) -> None:
        if self.game and self._can_be_worked_on():
            self.game.tick()
            self._show_header()

    def _can_be_worked_on(self) -> bool:
        """The window is in sight, and has the keyboard or, if none of the game's windows has, the pointer."""
        window, active = self.window(), QApplication.activeWindow()
        in_sight = window.windowHandle().isExposed() and not window.isMinimized()
        return in_sight and (active is window if active else self.underMouse())

    def _switch_clock(self, shown: bool) -> None:
        self.context.preferences.puzzle_clock = shown
        self._show_header()

    def _switch_red(self, shown: bool) -> None:
        self.context.choices.puzzle_red = shown
        self._show_state()

    def _tell_of_move(self, before: Marks) -> None:
        reading, speaker = self.model.reading, self.context.speaker
        assert reading
        if self.solved:
            self.take_focus()
            self.sea.effects.celebrate()
            speaker.play(Sound.WIN)
            announce(self, self.panel.ui.message.text())
            self.context.intents.state_changed.emit()
            return
        squares = list(squares_in(before.differences(reading.marks)))
        speaker.play(Sound.PLACE if reading.marks.ships & ~before.ships else Sound.TURN)
        if len(squares) == 1:
            what = self.model.describe(squares[0])
        else:
            what = self.tr("%n square(s) changed", "", len(squares))
        if not self.guided:  # Or it would cut the next lesson short.
            announce(self, ". ".join([what, *map(puzzle_words.broken_rule, reading.failures[:1])]))

    # Showing

    def _show_afresh(self) -> None:
        self.model.show_reading(self._rules, None)
        self._show_state()
        self.arrange()
        self.sea.table.go_to(min(squares_in(self._rules.sea)), by_pointer=True)

    def _show_state(self) -> None:
        game, panel = self.game, self.panel
        water_first = game.step.water_mask if game and game.step and self.guided else panel.water_first
        self._tool.first = WATER if water_first else SHIP
        self._tool.marks = game.attempt.marks if game else Marks()
        self.use(*((self._tool, self.sea) if game and not self.solved else (self.idle, None)))
        focus = self.focusWidget()
        self.commands.update_for(game)
        self.commands.red.setChecked(self.context.choices.puzzle_red)
        self._show_sea()
        self._show_header()
        self._show_panel()
        if focus and self.isVisible() and not (focus.isEnabled() and focus.isVisible()):
            self.take_focus()

    def _show_header(self) -> None:
        attempt, shown = self.game and self.game.attempt, self.context.preferences.puzzle_clock
        details = [puzzle_words.title(attempt) if attempt else puzzle_words.size_name(self._rules.size)]
        if self.guided:
            details = [self.tr("Your first puzzle")]
        elif attempt and shown:
            details.append(puzzle_words.clock(attempt.seconds))
        daily = attempt and attempt.day and not self.solved
        self.commands.clock.setChecked(shown)
        self.commands.share.setEnabled(self._puzzle is not None)
        self.header.offer([] if self.guided else [Glyph.CLOCK, Glyph.SHARE])
        self.header.show_state(self.tr("Puzzle of the day") if daily else self.state(), " · ".join(details))

    def _show_panel(self) -> None:
        game, panel, reading = self.game, self.panel, self.model.reading
        if self.refusal:
            panel.say(wording.refusal(self.refusal, self._rules), warning=True)
        elif not (game and reading):
            panel.say(self.tr("Checking the puzzle…") if self._puzzle else self.tr("Making a puzzle…"))
        elif game.remark:
            panel.say(
                game.remark(),
                warning=bool(game.wrong),
                long=bool(game.step and game.step.cases and not game.link),
            )
        elif reading.failures:
            panel.say(puzzle_words.broken_rule(reading.failures[0]), warning=True)
        else:
            panel.say(wording.advice(water_first=panel.water_first))
        if game and self.solved:
            medals = gained(game.log_before.medals, game.log.medals)
            made = not (game.attempt.typed or game.attempt.day)
            onward = self.tr("NEXT PUZZLE") if made else self.tr("MORE PUZZLES")
            onward = self.tr("SAIL ON") if self._at_stop else onward
            panel.offer(
                self.tr("PLAY AGAIN") if self._replay else onward, medals[0].value if medals else "victory"
            )
        elif game:
            panel.offer(away=self.tr("Skip") if self.guided else "")
        elif self.refusal:
            panel.offer(self.tr("EDIT"))
        else:
            panel.offer(away=self.tr("Cancel"), busy=True)

    def _show_sea(self, preview: Marks | None = None) -> None:
        game, puzzle, before = self.game, self._puzzle, self.model.reading
        reading, on_trial = None, 0
        if puzzle:
            marks = preview or (game.attempt.marks if game else puzzle.start)
            if self.solved:
                marks = Marks(marks.ships, puzzle.rules.sea & ~marks.ships)
            elif game and game.attempt.trial is not None:
                on_trial = marks.differences(game.attempt.before_trial) & sum(marks)
            reading = Reading(puzzle, marks, judging=self.context.choices.puzzle_red)
        self.model.show_reading(self._rules, reading, on_trial)
        self.sea.fleet.show(entries := fleet_entries(self._rules, reading))
        missing = words.listed(words.ship_name(entry.kind.name) for entry in entries if not entry.place)
        self.sea.table.setAccessibleDescription(
            self.tr("Still to find: {ships}").format(ships=missing or words.NOTHING)
        )
        self.layers.show(
            reading, (game.link or game.step) if game else None, game.wrong if game else 0, on_trial
        )
        if before and reading:
            self.sea.effects.ripple(sorted(squares_in(reading.marks.water & ~before.marks.water)))
            for ship in set(reading.ships) - set(before.ships):
                self.sea.effects.launch(ship)
