"""The one interface through which the controller talks to whoever plays a side."""

from PySide6.QtCore import QObject, Signal

from seabattle_qt.core import Chart, Fleet, Rules, Square


class Agent(QObject):
    """Whoever plays a side. It holds its own fleet, sees only charts, and answers each request by a signal.

    This class only answers shots, which is all that the target of a one-sided match does.
    """

    # Whether the controller has to slow this player down, so that a person can follow.
    needs_pacing = False

    fleet_ready = Signal(Fleet)
    shots_chosen = Signal(object)  # A tuple of squares.
    answered = Signal(object)

    def __init__(self, fleet: Fleet | None, parent: QObject) -> None:
        super().__init__(parent)
        self._fleet = fleet

    def request_fleet(self, rules: Rules) -> None:
        pass

    def request_shots(self, chart: Chart, count: int) -> None:
        pass

    def request_answer(self, square: Square, chart: Chart) -> None:
        assert self._fleet
        self.answered.emit(self._fleet.answer(square, chart))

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
        self._count = 0

    @property
    def aiming(self) -> bool:
        return self._chart is not None

    def request_fleet(self, rules: Rules) -> None:
        self.placing = True

    def request_shots(self, chart: Chart, count: int) -> None:
        self._chart, self._count = chart, count

    def cancel(self) -> None:
        self.placing = False
        self._chart = None

    def lock(self, fleet: Fleet) -> None:
        if self.placing:
            self.placing = False
            self._commit(fleet)

    def fire(self, *squares: Square) -> None:
        """Fire a shot or a salvo. If that is refused, raise a `RuleError` and stay ready to fire."""
        if self._chart:
            self._chart.check_shots(squares, self._count)
            self._chart = None
            self.shots_chosen.emit(squares)
