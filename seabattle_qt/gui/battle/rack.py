"""One side's kegs and weapons, under the sea that it fires at."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from seabattle_qt.core.rules import ARSENAL
from seabattle_qt.core.weapons import NO_RACK, Rack, Weapon
from seabattle_qt.gui.board.canvas import lettering
from seabattle_qt.gui.text import weapon_words, words
from seabattle_qt.gui.widgets.buttons import BlankButton
from seabattle_qt.gui.widgets.themed import draw_part, theme_of

_LENGTHS = dict(ARSENAL.ships)


def _draw(painter: QPainter, widget: QWidget, part: str, x: float, y: float, side: float) -> None:
    draw_part(painter, widget, part, QRect(round(x), round(y), round(side), round(side)))


class WeaponButton(BlankButton):
    """A weapon's picture over its ship, between its key and its price."""

    def __init__(self, weapon: Weapon, parent: QWidget) -> None:
        super().__init__(parent)
        self.weapon, self.rack, self.key = weapon, NO_RACK, ""
        self.setObjectName(weapon.name.lower())
        self.setProperty("role", "choice")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def nextCheckState(self) -> None:
        """Leave the check to the aim, which may refuse the weapon."""

    def show_rack(self, rack: Rack, key: str) -> None:
        self.rack, self.key, weapon = rack, key, self.weapon
        if weapon in rack.spent:
            state = self.tr("used")
        elif weapon in rack.lost:
            state = self.tr("lost with its ship")
        else:
            state = self.tr("its ship is hit") if weapon in rack.wounded else ""
        name = weapon_words.name(weapon)
        parts = name, words.ship_name(weapon.ship), weapon_words.kegs(weapon.kegs), state
        self.setAccessibleName(words.listed(filter(None, parts)))
        self.setAccessibleDescription(weapon_words.line(weapon))
        self.setToolTip(f"{self.accessibleName()}\n{weapon_words.line(weapon)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        weapon, rack, theme, area = self.weapon, self.rack, theme_of(self), self.rect().adjusted(3, 3, -3, -3)
        cell, keg = min(area.height() // 4, area.width() // 5), min(area.height(), area.width()) // 4
        side = min(area.height() - cell, area.width() - keg)
        left = min(area.center().x() - side / 2, area.right() - keg - side + 2)
        ready, length = weapon in rack.ready, _LENGTHS[weapon.ship]
        with QPainter(self) as painter:
            painter.setOpacity(1 if weapon in rack.affordable else 0.45 if ready else 0.13)
            _draw(painter, self, f"weapon-{weapon.name.lower().replace('_', '-')}", left, area.top(), side)
            for number in range(weapon.kegs * ready):
                painter.setOpacity(1 if number < rack.kegs else 0.35)
                _draw(painter, self, "keg", area.right() - keg, area.top() + number * keg, keg)
            painter.setOpacity(1 if ready else 0.45)
            wash = theme.colour("wreck") if weapon in rack.lost else None
            hull = QRect(area.center().x() - length * cell // 2, area.bottom() - cell, length * cell, cell)
            draw_part(painter, self, f"ship-{weapon.ship.lower()}", hull, wash)
            painter.setOpacity(1)
            if not ready:
                sign = "done" if weapon in rack.spent else "sunk"
                _draw(painter, self, sign, area.center().x() - side / 4, area.top() + side / 4, side / 2)
            elif weapon in rack.wounded:
                _draw(
                    painter, self, "flame-0", area.center().x() - 1.5 * cell, hull.y() - 1.3 * cell, 3 * cell
                )
            painter.setFont(lettering(max(10, keg * 0.8), QFont.Weight.Bold))
            painter.setPen(theme.colour("text"))
            painter.drawText(area.adjusted(1, -1, 0, 0), Qt.AlignmentFlag.AlignLeft, self.key * ready)


class _Kegs(QWidget):
    number = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height() * 3 // 5)
        with QPainter(self) as painter:
            _draw(painter, self, "keg", (self.width() - side) / 2, 0, side)
            painter.setFont(lettering(max(12, self.height() * 0.3), QFont.Weight.Bold))
            painter.setPen(theme_of(self).colour("text"))
            below = QRect(0, side, self.width(), self.height() - side)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(self.number))


class RackView(QWidget):
    pressed = Signal(object)  # With the weapon.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._kegs, self._grid = _Kegs(self), QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)
        self.buttons = [WeaponButton(weapon, self) for weapon in Weapon]
        for button in self.buttons:
            button.clicked.connect(partial(self.pressed.emit, button.weapon))
        self.hide()

    def arrange(self, area: QRect) -> None:
        """Stand in one row, or in two if the area is too narrow. An empty area hides the rack."""
        columns = 6 if area.width() > 2.5 * area.height() else 3
        for number, part in enumerate((self._kegs, *self.buttons)):
            self._grid.addWidget(part, *divmod(number, columns))
            self._grid.setColumnStretch(number, (4 if number or columns == 3 else 2) * (number < columns))
        self.setGeometry(area)
        self.setHidden(area.isEmpty())

    def show_rack(self, rack: Rack, owner: str, chosen: Weapon | None, *, has_keys: bool) -> None:
        self._kegs.number = rack.kegs
        self._kegs.update()
        self.setAccessibleName(f"{owner}: {weapon_words.kegs(rack.kegs)}")
        for number, button in enumerate(self.buttons, 1):
            button.show_rack(rack, str(number) * has_keys)
            button.setChecked(button.weapon is chosen)
            button.setVisible(button.weapon in rack.ready + rack.spent + rack.lost)
