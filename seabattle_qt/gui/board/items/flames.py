"""The small flames on a sea's hits. One slow timer serves them all, and runs only while one burns."""

from PySide6.QtCore import QObject, QTimer

from seabattle_qt.gui.board.canvas import Canvas, Sprite

_FRAMES = 4
_FRAME_TIME = 140


class Flames(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._burning: dict[Sprite, tuple[int, int]] = {}
        self._frame = 0
        self._timer = QTimer(self, interval=_FRAME_TIME)
        self._timer.timeout.connect(self._flicker)
        canvas.motion.still_changed.connect(self._update_timer)

    def add(self, flame: Sprite, cell: int, phase: int) -> None:
        self._burning[flame] = (cell, phase)
        self._update_timer()

    def remove(self, flame: Sprite) -> None:
        if self._burning.pop(flame, None):
            self._update_timer()

    def _update_timer(self) -> None:
        if not self._burning or self._canvas.motion.still:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _flicker(self) -> None:
        self._frame += 1
        cells = {cell for cell, _ in self._burning.values()}
        frames = {
            cell: [self._canvas.part(f"flame-{number}", cell) for number in range(_FRAMES)] for cell in cells
        }
        for flame, (cell, phase) in self._burning.items():
            flame.setPixmap(frames[cell][(self._frame + phase) % _FRAMES])
