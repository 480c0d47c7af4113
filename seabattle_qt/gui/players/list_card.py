"""The popup that shows everybody as a large picture."""

from PySide6.QtCore import Signal

from seabattle_qt.core.game import Side
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.faces import PictureButton
from seabattle_qt.gui.widgets.list_card import ListCard


class PlayersCard(ListCard):
    """Asks who is playing, or who takes a ``seat`` at a shared screen. A guest, None, may take a seat."""

    natural_width = 560
    help_page = "43-progress"
    outdated = Signal()

    def __init__(self, context: Context, seat: Side | None) -> None:
        super().__init__(context.window)
        self._players, self._seat = context.players, seat
        self._listed = self._players.everyone
        offered: list[int | None] = [*self._listed, *[None] * (seat is not None)]
        self._pictures = {player: PictureButton(self.ui.page, 9) for player in offered}
        self.columns = (
            3 if len(offered) > 2 and context.window.width() > 40 * context.appearance.text_size else 2
        )
        current = self._players.current if seat is None else self._players.seats[seat]
        self.fill(self._pictures, current, editable=seat is None)
        context.store.reloaded.connect(self._check_list)

    def _check_list(self) -> None:
        if self.isVisible() and self._listed != self._players.everyone:
            self.outdated.emit()

    def retranslate(self) -> None:
        for player, button in self._pictures.items():
            name = self._players.name(player) if player else self.tr("Guest")
            button.setText(words.without_mnemonic(name))
            button.setAccessibleName(name)
            button.show_face(self._players.face(player))
        titles = {None: self.tr("Who is playing?"), Side.FIRST: self.tr("Who fires first?")}
        self.show_words(titles.get(self._seat, self.tr("Who fires second?")), self.tr("Add a player"))
