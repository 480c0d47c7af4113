"""The one interface through which the controller talks to whoever plays a side."""

from PySide6.QtCore import QObject, Signal

from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.core.game import Action, check_action
from seabattle_qt.core.weapons import NO_RACK, Rack, Strike


class Agent(QObject):
    """Whoever plays a side. It holds its own fleet, sees only charts, and answers each request by a signal.

    This class only answers shots, which is all that the target of a one-sided match does.
    """

    # Whether the controller has to slow this player down, so that a person can follow.
    needs_pacing = False

    fleet_ready = Signal(Fleet)
    turn_chosen = Signal(object)  # An `Action`.
    answered = Signal(object)

    def __init__(self, fleet: Fleet | None, parent: QObject) -> None:
        super().__init__(parent)
        self._fleet = fleet

    def request_fleet(self, rules: Rules) -> None:
        pass

    def request_turn(self, chart: Chart, count: int, rack: Rack) -> None:
        """Ask for so many squares to fire at, or for a weapon from the rack."""

    def request_answer(self, asked: Square | Strike, chart: Chart) -> None:
        assert self._fleet
        self.answered.emit(self._fleet.reply(asked, chart))

    def cancel(self) -> None:
        """Withdraw the open request."""

    def _commit(self, fleet: Fleet) -> None:
        self._fleet = fleet
        self.fleet_ready.emit(fleet)


class HumanAgent(Agent):
    """Someone at this screen. What they do while nothing is asked of them is dropped."""

    def __init__(self, fleet: Fleet | None, parent: QObject) -> None:
        super().__init__(fleet, parent)
        self.placing = False
        self._chart: Chart | None = None
        self._count, self._rack = 0, NO_RACK

    @property
    def aiming(self) -> bool:
        return self._chart is not None

    def request_fleet(self, rules: Rules) -> None:
        self.placing = True

    def request_turn(self, chart: Chart, count: int, rack: Rack) -> None:
        self._chart, self._count, self._rack = chart, count, rack

    def cancel(self) -> None:
        self.placing = False
        self._chart = None

    def lock(self, fleet: Fleet) -> None:
        if self.placing:
            self.placing = False
            self._commit(fleet)

    def fire(self, *squares: Square) -> None:
        self.take_turn(squares)

    def take_turn(self, action: Action) -> None:
        """Fire a shot, a salvo or a weapon. If that is refused, raise a `RuleError` and stay ready."""
        if self._chart:
            check_action(action, self._chart, self._count, self._rack)
            self._chart = None
            self.turn_chosen.emit(action)
