"""A friend on another machine, as one more kind of player."""

from PySide6.QtCore import QObject, QTimer

from seabattle_qt.core import Chart, Rules, Square
from seabattle_qt.core.weapons import Rack, Strike
from seabattle_qt.net.protocol import State
from seabattle_qt.play.agents import Agent


class RemoteAgent(Agent):
    """Replies to each request as soon as the friend's latest ``state`` holds the reply."""

    def __init__(self, game_id: str, parent: QObject) -> None:
        super().__init__(None, parent)
        self.state = State(game_id)
        self._turn_wanted: tuple[Chart, Rack] | None = None
        self._answer_wanted: int | None = None

    def hear(self, state: State) -> None:
        self.state = state
        self._reply()

    def request_fleet(self, rules: Rules) -> None:
        pass  # It stays with the friend. Their seal says that it is placed.

    def request_turn(self, chart: Chart, count: int, rack: Rack) -> None:
        self._turn_wanted = chart, rack
        QTimer.singleShot(0, self, self._reply)  # Not while the controller is still asking.

    def request_answer(self, asked: Square | Strike, chart: Chart) -> None:
        self._answer_wanted = len(chart.shots) + bool(chart.sonar)
        QTimer.singleShot(0, self, self._reply)

    def cancel(self) -> None:
        self._turn_wanted = self._answer_wanted = None

    def _reply(self) -> None:
        if self._answer_wanted is not None and len(self.state.answers) > self._answer_wanted:
            self.answered.emit(self.state.answers[self._answer_wanted])
        elif self._turn_wanted:
            # What the friend chose earlier is no longer open, or no longer in the rack.
            (chart, rack), chosen = self._turn_wanted, self.state.shots
            strike = next((at for at in chosen if isinstance(at, Strike) and at.weapon in rack.ready), None)
            if new := strike or tuple(
                at for at in chosen if isinstance(at, Square) and at.bit & chart.open_mask
            ):
                self.turn_chosen.emit(new)
