"""The salvo that the person at the screen is marking."""

from seabattle_qt.core import Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.battle.aim import Aim
from seabattle_qt.gui.board.items.caption import Fire
from seabattle_qt.gui.board.sea_model import SalvoMarks
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import words


class Salvo(Aim):
    """Marks the squares of a salvo, takes them back, and fires it."""

    marks_squares = True

    @property
    def being_marked(self) -> bool:
        match, game = self._controller.match, self._controller.decided.game
        ready = game is match.game and not (game.pending or game.over)
        return match.is_here(game.turn) and ready

    def choose(self, square: Square) -> None:
        """Mark a square, or take its mark back. Raises a `RuleError` if it may not be fired at."""
        if not self._controller.human.aiming:
            return
        game, name = self._controller.match.game, words.square(square)
        game.charts[game.turn].check_shot(square)
        if square in self.marked:
            rest = tuple(each for each in self.marked if each != square)
            self._change(rest, Sound.TURN, self.tr("{square} is taken back").format(square=name))
        elif self.left or game.shots_due == 1:  # A lone mark just moves.
            marked = (*self.marked, square)[-game.shots_due :]
            said = self.tr("{square} is shot {number}").format(square=name, number=len(marked))
            self._change(marked, Sound.PLACE, said)
        else:
            self.refused.emit(self.tr("Every shot is marked. Take one back, or press FIRE"))

    def fire(self) -> None:
        if not self._controller.human.aiming:
            return
        if self.left:
            self.refused.emit(self._left_in_words())
        else:
            self._controller.human.fire(*self.marked)
            self.changed.emit()

    def marks_of(self, side: Side) -> SalvoMarks:
        """A salvo shows from the moment that it is fired here, though it has yet to reach the disk."""
        shown, game = self._controller.match.game, self._controller.decided.game
        latest = next((salvo.squares for salvo in reversed(game.announced) if salvo.side is side), ())
        if shown.over or side is not shown.turn:
            return SalvoMarks((), latest)
        return SalvoMarks(latest if shown.pending or game.pending else self.marked, latest)

    def progress(self) -> str:
        return f" {len(self.marked)}/{self._controller.match.game.shots_due}" if self.being_marked else ""

    def caption(self, colour: str) -> Fire:
        game = self._controller.match.game
        number = sum(salvo.side is game.turn for salvo in game.announced) + (not game.pending)
        return Fire(number, colour, self.tr("Salvo {number}"))

    def detail(self) -> str:
        game = self._controller.match.game
        if not self.being_marked:
            return self._tally()
        if not self.left:
            return self.tr("Press FIRE, or take a mark back")
        if self.marked:
            return self._left_in_words()
        task = self.tr("Mark %n square(s), then press FIRE", "", self.left)
        return words.sentences(words.with_stop(self._tally()), task) if game.announced else task

    def spoken_instructions(self) -> str:
        keys = self.tr("Arrows or a square's name aim, Enter marks or takes back, Ctrl+Enter fires")
        return f"{keys}. {self._advice()}" if self.being_marked else ""

    def spoken_answer(self, side: Side, shot: Shot) -> str:
        """The whole salvo is told when its last shot has landed, since shots come faster than speech."""
        match = self._controller.match
        if match.game.pending:
            return ""
        salvo = match.game.announced[-1]
        answers = {each.square: words.answer(each) for _, each in match.game.moves[salvo.first_move :]}
        skipped = self.tr("skipped")
        shots = "; ".join(f"{words.square(each)}, {answers.get(each, skipped)}" for each in salvo.squares)
        advice = f". {self._advice()}" if self.being_marked else ""
        return f"{words.names(match)[side]}: {shots}. {words.status(match)}{advice}"

    def _advice(self) -> str:
        if not self.left:
            return self.tr("Ctrl+Enter fires")
        return self._left_in_words()

    def _left_in_words(self) -> str:
        return self.tr("%n shot(s) left to mark", "", self.left)

    def _tally(self) -> str:
        match = self._controller.match
        if not match.game.announced:
            return words.pairing(match.settings)
        salvo = match.game.announced[-1]
        return self.tr("{name}: {hits} of {shots} hit").format(
            name=words.label(match, salvo.side),
            hits=sum(move.shot.struck for move in match.game.moves[salvo.first_move :]),
            shots=len(salvo.squares),
        )

    def _change(self, marked: tuple[Square, ...], sound: Sound, said: str) -> None:
        self._controller.set_marked(marked)
        self.changed.emit()
        self._context.speaker.play(sound)
        self.announced.emit(f"{said}. {self._advice()}")
