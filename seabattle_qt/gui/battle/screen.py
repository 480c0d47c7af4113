"""The battle screen: both seas, the log, the pencil, the hint and the button that fires a salvo."""

from PySide6.QtCore import QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.analysis.helping import Help, help_for
from seabattle_qt.core import RuleError, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.battle.aim import Aim
from seabattle_qt.gui.battle.arsenal import WEAPON_KEYS, Arsenal
from seabattle_qt.gui.battle.hint_reason import HintReason
from seabattle_qt.gui.battle.hints import Hints
from seabattle_qt.gui.battle.log import LogView
from seabattle_qt.gui.battle.log_model import LogModel
from seabattle_qt.gui.battle.nudge import Nudge
from seabattle_qt.gui.battle.opponent import Opponent
from seabattle_qt.gui.battle.salvo import Salvo
from seabattle_qt.gui.battle.shots import ShotPresenter
from seabattle_qt.gui.board import plan
from seabattle_qt.gui.board.screen import Sea, TwoSeasScreen, put
from seabattle_qt.gui.board.sea_model import SalvoMarks
from seabattle_qt.gui.board.solo_panel import SoloPanel
from seabattle_qt.gui.board.solo_plan import sea_with_panel
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph, KeyButton
from seabattle_qt.gui.widgets.faces import face_of
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match import Match, Phase

# In milliseconds. The splash of the shot that passed the turn plays out first.
_SWAP_DELAY = 700


class BattleScreen(TwoSeasScreen):
    def __init__(self, context: Context) -> None:
        actions, controller = context.actions, context.controller
        tools = [(Glyph.HINT, actions.hint), (Glyph.PENCIL, actions.pencil), (Glyph.RESULTS, actions.results)]
        super().__init__(context, [(Glyph.LOG, actions.log), *tools, (Glyph.CHAT, actions.say)])
        self._controller, self._actions = controller, actions
        self._single_shot, self.arsenal = Aim(context, self), Arsenal(self)
        self._aims = {"salvo": Salvo(context, self), "arsenal": self.arsenal}
        self.fire = KeyButton(self)
        self.fire.setProperty("role", "main")
        self.fire.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fire.bind(actions.fire)
        self._log_model = LogModel(controller.match, self)
        self.log = LogView(self._log_model, self)
        self.hints = Hints(context, self)
        self.solo: SoloPanel | None = None
        self._swapped = False
        self._swap_due = QTimer(self, singleShot=True)
        self._swap_due.timeout.connect(self.arrange)
        self.header.tab_after(self.log)
        self.hint_reason = HintReason(self.enemy.item)
        self.opponent, self.nudge = Opponent(context, self.enemy.item), Nudge(self.canvas)
        self.notices = ShotPresenter(self, lambda: self.aim, self.opponent).notices
        for sea in self.seas:
            sea.aiming.may_fire = lambda: controller.human.aiming
            sea.aiming.fire_wanted.connect(self._fire)
            sea.aiming.pencil_wanted.connect(self._pencil)
            sea.aiming.salvo_wanted.connect(self._fire_salvo)
            sea.aiming.take_back_wanted.connect(lambda: self.aim.take_back_last())
            sea.aiming.number_pressed.connect(lambda number: self.aim.take_number(number))
            sea.aiming.refused.connect(self.refuse)
            sea.aiming.pressed_elsewhere.connect(self._nudge)
        self.enemy.aiming.hint_wanted.connect(
            lambda: self.solo.hint() if self.solo else actions.hint.trigger()
        )
        actions.fire.triggered.connect(self._fire_salvo)
        for aim in self._aims.values():
            aim.changed.connect(self.hints.put_away)
            aim.changed.connect(self._show_match)
            aim.redrawn.connect(self._show_state)
            aim.announced.connect(lambda text: announce(self, text))
            aim.refused.connect(self.refuse)
        actions.pencil.toggled.connect(self._set_pencil)
        actions.say.visibleChanged.connect(self._show_match)
        actions.hint.triggered.connect(self.hints.toggle)
        self.hints.asked.connect(self._show_state)
        self.hints.changed.connect(self._show_hint)
        self.hints.failed.connect(self.refuse)
        controller.changed.connect(self._show_match)
        context.preferences.changed.connect(self._show_match)
        actions.log.toggled.connect(self.arrange)

    @property
    def aim(self) -> Aim:
        """The way of choosing a turn that goes with the match's rules."""
        return self._aims.get(self._controller.match.settings.rules.turn, self._single_shot)

    @property
    def target(self) -> Sea:
        """The sea that the person at the screen fires at."""
        return self.target_of(self._controller.match.actor, self._controller.match)

    @property
    def _rack_height(self) -> int:
        """The height of the band for a rack of weapons, or 0 if there are none."""
        if self.aim is not self.arsenal or (self.solo and not self.solo.has_weapons):
            return 0
        return max(self.context.appearance.control_size + 14, min(self.width(), self.height()) // 9)

    @property
    def _offers_hints(self) -> bool:
        coached = self.solo.is_coached if self.solo else self._controller.match.settings.level is not None
        return coached and self.context.preferences.offer_hints

    @property
    def _pencil_is_on(self) -> bool:
        return self._actions.pencil.isChecked() and not self._controller.match.finished

    @property
    def way_out(self) -> tuple[Glyph, ...]:
        return super().way_out if self.solo else self.way_out_of_match

    @property
    def paused(self) -> bool:
        return super().paused and not self.solo

    def enter(self, subject: Match | SoloPanel) -> None:
        """Show a match, or attach a panel, which starts its own match."""
        for notice in self.notices.values():
            notice.clear()
        if isinstance(subject, SoloPanel):
            self._take_panel(subject)
            return
        self._actions.pencil.setChecked(False)
        for side in Side:
            self.target_of(side.other, subject).item.caption.show_face(face_of(subject, side))
        self._show_match()
        self.arrange()
        self.opponent.greet()
        for sea in self.seas:
            sea.table.go_to(Square(0, 0), by_pointer=bool(self.solo))

    def _take_panel(self, panel: SoloPanel) -> None:
        self._actions.pencil.setChecked(False)  # First, since the panel has nothing to show until it begins.
        self.solo, self.help_page = panel, panel.help_page
        panel.setParent(self)
        panel.show()
        panel.changed.connect(self._show_match)
        panel.refused.connect(self.refuse)
        set_tab_order(self.enemy.table, *panel.findChildren(QAbstractButton), *self.header.buttons)
        panel.begin()

    def leave(self) -> None:
        if panel := self.solo:
            self.solo, self.help_page = None, ""
            panel.job.cancel()
            panel.hide()
            panel.deleteLater()
            self._controller.put_away()

    def cancel_gesture(self) -> bool:
        return super().cancel_gesture() or self.aim.put_back()

    def default_button(self) -> QAbstractButton | None:
        return self.solo.default_button() if self.solo else None

    def take_focus(self) -> None:
        self.target.table.setFocus()

    def state(self) -> str:
        match = self._controller.match
        if self.solo:
            return self.solo.state()
        if match.phase is Phase.BATTLE and match.is_you(match.game.turn):
            return self.tr("Your turn, shot {number}").format(number=match.game.shot_number(match.me))
        return words.state(match)

    def introduction(self) -> str:
        """The advice on the screen is for a pointer, but someone who listens plays by keys."""
        match = self._controller.match
        if self.solo:
            return ""
        return f"{words.status(match)}. {self.aim.spoken_instructions() or words.pairing_of(match)}"

    def lay_out(self, room: QRect) -> plan.SeaArea:
        for sea in self.seas:
            sea.aiming.in_salvos = self.aim.marks_squares
            sea.aiming.number_keys = WEAPON_KEYS if self._rack_height else ""
            sea.item.footprint.hide()
        for part in self.own.item, self.own.table, self.log:
            part.setVisible(not self.solo)
        largest = self._lay_out_alone(room, self.solo) if self.solo else self._lay_out_both(room)
        self._show_state()
        return largest

    def _lay_out_alone(self, room: QRect, panel: SoloPanel) -> plan.SeaArea:
        match, self._swapped = self._controller.match, False
        rack = self._rack_height or (self.fire.sizeHint().height() + 10) * self.aim.marks_squares
        places = sea_with_panel(
            room.adjusted(0, 0, 0, -rack), match.settings.rules.size, *panel.sizes_in(room)
        )
        self.arsenal.racks[self.own].hide()
        self.arsenal.racks[self.enemy].arrange(plan.rack_under(places.own, self._rack_height))
        self.fire.setGeometry(plan.rack_under(places.own, rack))
        self.enemy.arrange(places.own, panel.sea_name() or words.sea_name(match, match.me.other))
        beside = places.panel.left() > places.own.water.right()
        panel.setGeometry(places.panel.translated(0, 0 if beside else rack))
        if beside:
            room = room.adjusted(0, 0, places.panel.left() - room.right(), 0)
        self.notices[self.enemy].arrange(room)
        return places.own

    def _lay_out_both(self, room: QRect) -> plan.SeaArea:
        rules, line = (
            self._controller.match.settings.rules,
            self.log.line_height * self._actions.log.isChecked(),
        )
        height = self.fire.sizeHint().height() if self.aim.marks_squares else 0
        fire = QSize(height * (2 if self.tall else 5), height)
        measures = room, rules.size, line, self.log.width_needed(compact=self.tall)
        if rack := self._rack_height:
            places = (plan.tall_battle_with_racks if self.tall else plan.wide_battle_with_racks)(
                *measures, rack
            )
        else:
            places = (plan.tall_battle if self.tall else plan.wide_battle)(*measures, fire)
        self.fire.setGeometry(places.fire)
        self._swapped = self._wants_swap()
        self.log.fit_to(places.log.width())
        put(self.log, places.log)
        self.log.setAccessibleName(self.tr("Log of shots"))
        beside = places.own_rack if self.tall else QRect()
        places = places.swapped() if self._swapped else places
        largest = self.place_seas(places, self._controller.match, with_faces=True)
        self.arsenal.racks[self.own].arrange(places.own_rack)
        self.arsenal.racks[self.enemy].arrange(places.enemy_rack)
        self.opponent.arrange()
        for sea, notice in self.notices.items():
            notice.arrange(self._room_round(sea, room, places.log | beside))
        return largest

    def _room_round(self, sea: Sea, room: QRect, log: QRect) -> QRect:
        """The part of the room that a sea does not share with the other one, or with the log and a rack."""
        if not self.tall:
            half = room.width() // 2
            return room.adjusted(half, 0, 0, 0) if sea is self.enemy else room.adjusted(0, 0, -half, 0)
        beside_log = log.top() < sea.item.y() + sea.item.water.height() / 2 < log.bottom()
        return room.adjusted(0, 0, log.left() - room.right(), 0) if beside_log else room

    def _wants_swap(self) -> bool:
        """Whether the seas should change places, so that the one under fire is the large one."""
        return self.tall and self.target is self.own

    def _show_match(self) -> None:
        if not self._offers_hints:
            self.hints.put_away()
        match = self._controller.match
        self._update_tools()
        if match.phase is Phase.PLACING:
            return
        fighting = match.phase is Phase.BATTLE
        for side in Side:
            adviser = self.solo if self.solo and not self.solo.is_coached else self.hints
            marked = self.solo.marked if self.solo and side is match.actor else ()
            help = self._help_for(side) if fighting else Help()
            self.target_of(side, match).show(
                match.game.charts[side],
                match.ships_in_sight(side.other),
                pencilled=(match.participants[side].pencilled | help.hopeless) if fighting else 0,
                chances=adviser.chances if side is match.actor else None,
                salvo=SalvoMarks(marked) if marked else self.aim.marks_of(side),
                promising=help.promising,
            )
        self._log_model.show(match)
        self._show_state()
        if self._wants_swap() != self._swapped and not self._swap_due.isActive():
            self._swap_due.start(self._controller.pace.scaled(_SWAP_DELAY))

    def _help_for(self, side: Side) -> Help:
        """The helping hand's marks, if this side's player wants them. The match notes that first."""
        controller, match = self._controller, self._controller.match
        player = match.player_on(side)
        if self.solo:
            return help_for(match.game.charts[side]) if self.solo.helps else Help()
        if not (player and match.is_here(side) and self.context.choices.of(player).helping_hand):
            return Help()
        if not (match.participants[side].helped or controller.paused):
            controller.note_help(side)
        return help_for(match.game.charts[side]) if controller.match.participants[side].helped else Help()

    def _nudge(self, position: QPointF) -> None:
        target = self.target.item
        other = (self.own if self.target is self.enemy else self.enemy).item
        if self._controller.human.aiming and other.isVisible() and other.square_at(position):
            self.nudge.point(position, target)
            self.refuse(self.tr("That is your own sea. Fire at the other one"))

    def _update_tools(self) -> None:
        controller, target = self._controller, self.target
        match = controller.match
        fighting = match.phase is Phase.BATTLE and not controller.paused
        if fighting:
            changing_hands = self.view.tool is self.target_of(match.actor.other, match).aiming
            if self.view.tool is not target.aiming:
                # A second Enter, after the other player's shot or a popup's button, must not fire.
                target.aiming.aimed = not (match.game.moves or self.aim.marked or self.solo)
            self.use(target.aiming, target)
            if changing_hands:
                self._actions.pencil.setChecked(False)
                target.table.setFocus()
        else:
            self.use(self.idle, None)
            self.own.item.crosshair.aim(None)
        self._actions.pencil.setEnabled(fighting and (not self.solo or self.solo.has_pencil))
        aiming = controller.human.aiming
        ready = aiming and not self.aim.left
        self._actions.hint.setEnabled(aiming and not ready and self._offers_hints)
        self._actions.fire.setVisible(self.aim.marks_squares)
        self._actions.fire.setEnabled(ready)

    def _fire_salvo(self) -> None:
        self.target.aiming.cancel()
        self.take_focus()  # Or the button, once disabled, would pass it on.
        self.aim.fire()

    def _fire(self, square: Square) -> None:
        try:
            if not self.solo or self.solo.accepts(square):
                self.aim.choose(square)
        except RuleError:
            self.refuse_square(self.target, square)

    def _pencil(self, square: Square) -> None:
        match = self._controller.match
        marks = match.participants[match.actor].pencilled ^ square.bit
        self.pencil(self.target, square, lambda: self._controller.set_pencilled(match.actor, marks))

    def _set_pencil(self, on: bool) -> None:
        self.own.aiming.pencil_on = self.enemy.aiming.pencil_on = on
        self._show_state()

    def _show_hint(self) -> None:
        self._show_match()
        if hint := self.hints.current:
            self.notices[self.enemy].clear()  # It would cover the odds.
            self.enemy.aiming.cancel()
            self.enemy.aiming.aimed = True
            self.enemy.table.go_to(hint.square)
            self.aim.follow(hint)
            announce(self, self.hints.text)

    def _show_state(self) -> None:
        match = self._controller.match
        in_battle = [Glyph.HINT, Glyph.PENCIL] if self._offers_hints else [Glyph.PENCIL]
        always = [Glyph.LOG] * (not self.tall) + [Glyph.CHAT] * self._actions.say.isVisible()
        if self.solo:
            status, detail = self.solo.refresh()
            self.header.offer(in_battle * self._actions.pencil.isEnabled())
            busy = self._pencil_is_on or self.hints.is_on or self.aim.marked or self.arsenal.weapon
            self.header.show_state(status, self._detail() if busy else detail)
        else:
            self.header.offer((in_battle if match.phase is Phase.BATTLE else [Glyph.RESULTS]) + always)
            self.show_status(match, self._detail())
        self._show_fire_button(match)
        self.aim.refresh()
        self.nudge.point_hand(self.solo.pointed if self.solo else None, self.enemy.item)
        self.hint_reason.show_hint(self.hints.current, self.hints.text)
        self.opponent.show_face()
        for side in Side:
            self._show_turn(side, match)

    def _show_fire_button(self, match: Match) -> None:
        self.fire.setText(self._actions.fire.iconText() + self.aim.progress())
        self.fire.setVisible(self.aim.marks_squares and match.phase is Phase.BATTLE)

    def _show_turn(self, side: Side, match: Match) -> None:
        """Mark this side's target as under fire, or as waiting."""
        sea, fighting = self.target_of(side, match).item, match.phase is Phase.BATTLE
        firing = fighting and match.game.turn is side
        ink = words.ink(match, side)
        sea.caption.set_fire(self.aim.caption(ink) if firing and not self.solo else None)
        sea.set_frame(ink if firing and not self.solo else "")
        sea.set_dimmed(fighting and not firing)
        waits = firing and match.screen_shared  # This is the sea of the one who is fired at.
        sea.caption.portrait.setScale(0.65 if waits else 1)
        sea.caption.portrait.setOpacity(0.5 if waits else 1)

    def _detail(self) -> str:
        match = self._controller.match
        if self.hints.is_on:
            return self.hints.detail(self.aim.marked)
        if self._pencil_is_on:
            return self.tr("The pencil is on: a tap marks a square as water")
        if match.phase is Phase.BATTLE and (detail := self.aim.detail()):
            return detail
        if match.phase is Phase.BATTLE and (spare := match.game.turns_in_hand(match.game.turn)):
            return words.head_start_line(spare)
        if match.game.moves and self.log.isHidden():
            latest = match.game.moves[-self.header.lines :]
            return "\n".join(words.shot_line(words.label(match, side), shot) for side, shot in latest)
        return words.pairing_of(match)
