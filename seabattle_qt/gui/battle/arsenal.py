"""A turn under Arsenal: an ordinary shot, or a weapon from the rack."""

from functools import partial

from seabattle_qt.analysis.findings import Hint
from seabattle_qt.core import RuleError, Shot, Square
from seabattle_qt.core.game import Side, Turn
from seabattle_qt.core.weapons import SonarCount, Strike, Way, Weapon
from seabattle_qt.gui.battle.aim import Aim
from seabattle_qt.gui.battle.rack import RackView
from seabattle_qt.gui.board.items.strike_effects import StrikeEffects
from seabattle_qt.gui.board.screen import Sea, TwoSeasScreen
from seabattle_qt.gui.board.sea_model import SalvoMarks
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import refusals, weapon_words, words
from seabattle_qt.play.controller import STRIKE_GAP, STRIKE_WARNING

WEAPON_KEYS = "".join(str(number) for number, _ in enumerate(Weapon, 1))


class Arsenal(Aim):
    """Holds the ``weapon`` that has been taken from the rack, shows where it would fall, and fires it."""

    def __init__(self, screen: TwoSeasScreen) -> None:
        super().__init__(screen.context, screen)
        self._screen, self._way = screen, Way.RIGHT
        self.weapon: Weapon | None = None
        self.racks = {sea: RackView(screen) for sea in screen.seas}
        for sea, rack in self.racks.items():
            rack.pressed.connect(partial(self._press, sea))
            sea.table.selectionModel().currentChanged.connect(self._show_footprints)
        screen.canvas.aimed_at.connect(self._show_footprints)
        self._controller.began.connect(self.put_back)
        self._controller.launched.connect(self._show_launch)
        self._controller.sounded.connect(self._tell_count)

    @property
    def _target(self) -> Sea:
        return self._screen.target_of(self._controller.match.actor, self._controller.match)

    @property
    def _latest(self) -> Turn | None:
        """The latest turn, if it was a weapon's."""
        game = self._controller.match.game
        turn = game.announced[-1] if game.announced else None
        is_latest = turn and (turn.first_move == len(game.moves) or game.turn_of(len(game.moves) - 1) is turn)
        return turn if is_latest else None

    def take_number(self, number: int) -> None:
        self._press(self._target, list(Weapon)[number - 1])

    def _press(self, sea: Sea, weapon: Weapon) -> None:
        """Take this weapon, or turn it if it is in hand. One that cannot be turned is put back."""
        match = self._controller.match
        self._target.table.setFocus()
        if sea is not self._target or not self._controller.human.aiming:
            self.refused.emit(words.labelled(weapon_words.name(weapon), weapon_words.line(weapon)))
            return
        try:
            match.game.rack(match.actor).check(weapon)
        except RuleError as error:
            self.refused.emit(refusals.as_sentence(error.message))
            return
        if weapon is not self.weapon:
            self._take(weapon, Way.RIGHT)
        elif weapon.ways[1:]:
            self._take(weapon, weapon.ways[(weapon.ways.index(self._way) + 1) % len(weapon.ways)])
        else:
            self.put_back()

    def _take(self, weapon: Weapon, way: Way) -> None:
        self.weapon, self._way, self._target.aiming.aimed = weapon, way, True
        self._context.speaker.play(Sound.TURN)
        self.redrawn.emit()
        aim = weapon_words.aim(self._through(weapon, self._target.table.square))
        self.announced.emit(f"{aim}. {weapon_words.line(weapon)}")

    def put_back(self) -> bool:
        held, self.weapon = self.weapon, None
        if held:
            self.redrawn.emit()
            self.announced.emit(self.tr("The weapon is back in the rack"))
        return held is not None

    def follow(self, hint: Hint) -> None:
        if hint.strike:
            self._take(hint.strike.weapon, hint.strike.way)
        else:
            self.put_back()

    def choose(self, square: Square) -> None:
        if not (weapon := self.weapon):
            super().choose(square)
            return
        try:
            self._controller.human.take_turn(self._through(weapon, square))
        except RuleError as error:
            self.refused.emit(refusals.as_sentence(error.message))
        else:
            self.weapon = None

    def _through(self, weapon: Weapon, square: Square) -> Strike:
        return Strike.through(weapon, square, self._way, self._controller.match.game.rules.grid)

    def refresh(self) -> None:
        match = self._controller.match
        for side in Side:
            # A hit does not say which ship it struck, so only an owner who has the screen alone sees that.
            rack = match.game.rack(side, match.fleets[side] if match.is_you(side) else None)
            chosen = self.weapon if side is match.actor else None
            view = self.racks[self._screen.target_of(side, match)]
            view.show_rack(rack, words.names(match)[side], chosen, has_keys=side is match.actor)
        self._show_footprints()

    def _show_footprints(self) -> None:
        match = self._controller.match
        for side in Side:
            sea = self._screen.target_of(side, match)
            strike = match.game.strike if side is match.game.turn else None
            if self.weapon and side is match.actor and not match.game.over:
                strike = self._through(self.weapon, sea.item.headings.square or sea.table.square)
            sea.item.footprint.show_strike(strike, match.game.charts[side].open_mask)

    def _show_launch(self, side: Side, strike: Strike) -> None:
        match = self._controller.match
        target = self._screen.target_of(side, match)
        target.item.crosshair.aim(None)
        origin = self.racks[target].geometry().center().toPointF()
        StrikeEffects(target.item).begin(strike, match.game.pending, origin, STRIKE_WARNING, STRIKE_GAP)
        self._context.speaker.play(Sound[strike.weapon.name])
        self.announced.emit(f"{words.names(match)[side]}: {weapon_words.aim(strike)}")

    def show_flight(self, target: Sea, square: Square) -> bool:
        game = self._controller.decided.game
        if game.strike and game.strike.weapon is Weapon.TORPEDO:
            StrikeEffects(target.item).run(square, game.strike.way, STRIKE_GAP)
        return game.strike is not None

    def _tell_count(self, _: Side, sonar: SonarCount) -> None:
        self.announced.emit(f"{weapon_words.count(sonar)}. {words.status(self._controller.match)}")

    def marks_of(self, side: Side) -> SalvoMarks:
        game = self._controller.match.game
        own = (number for number in reversed(range(len(game.moves))) if game.moves[number].side is side)
        return SalvoMarks((), next((game.turn_of(number).squares for number in own), ()))

    def detail(self) -> str:
        match, turn = self._controller.match, self._latest
        if self.weapon:
            return weapon_words.line(self.weapon)
        if turn and turn.strike:
            sonar, shots = match.game.charts[turn.side].sonar, match.game.moves[turn.first_move :]
            result = self.tr("%n hit(s)", "", sum(shot.struck for _, shot in shots))
            if turn.strike.weapon is Weapon.SONAR:
                result = weapon_words.count(sonar) if sonar else ""
            told = words.labelled(words.label(match, turn.side), weapon_words.aim(turn.strike))
            return words.listed((told, result)) if result and not match.game.pending else told
        rack = match.game.rack(match.actor)
        if match.game.moves and not (rack.spent or match.in_flight) and rack.ready and rack.kegs < 3:
            return self.tr("A miss earns a keg. Kegs pay for the weapons")
        return super().detail()

    def spoken_instructions(self) -> str:
        return self.tr(
            "Arrows or a square's name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back"
        )

    def spoken_answer(self, side: Side, shot: Shot) -> str:
        """A weapon's squares are told when its last has landed, since they come faster than speech."""
        match, turn = self._controller.match, self._latest
        if match.game.pending:
            return ""
        if not turn:
            kegs = weapon_words.kegs(match.game.rack(side).kegs)
            return super().spoken_answer(side, shot) + f". {kegs}" * match.is_here(side)
        shots = match.game.moves[turn.first_move :]
        answers = "; ".join(words.square_and_answer(each) for _, each in shots)
        return f"{answers}. {words.status(match)}"
