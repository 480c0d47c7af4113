"""A popup with a title, a few lines, perhaps a field, and buttons: every question and every wait."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.gui.forms.popups.prompt import Ui_Prompt
from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce

translate = QCoreApplication.translate


class Choice(NamedTuple):
    """A button of a prompt. ``name`` identifies it; ``role`` picks its look."""

    name: str
    label: str
    act: Callable[[], object]
    role: str = ""


class Prompt(NamedTuple):
    """What a popup says. Enter takes the first choice; ``code`` is shown large; ``field`` labels an input.

    ``heading`` is shown in place of a ``title`` that the window's title must keep.
    """

    title: str
    text: str
    choices: Sequence[Choice]
    code: str = ""
    field: str = ""
    in_title: bool = True
    face: Face | None = None
    heading: str = ""


def cancel_choice(act: Callable[[], object]) -> Choice:
    return Choice("cancel", translate("Questions", "Cancel"), act)


def confirmation(
    title: str, text: str, label: str, act: Callable[[], object], cancel: Callable[[], object]
) -> Prompt:
    """The question before something is given up. Enter cancels."""
    return Prompt(
        title, text, [cancel_choice(cancel), Choice("confirm", label, act, "danger")], in_title=False
    )


class PromptCard(Card):
    """The popup for a prompt. ``prompt`` is called again whenever the language changes."""

    natural_width = 380

    def __init__(self, prompt: Callable[[], Prompt], escape: Callable[[], object], parent: QWidget) -> None:
        super().__init__(parent)
        self.prompt = prompt
        self.ui = Ui_Prompt()
        self.ui.setupUi(self)
        self.buttons: dict[str, QPushButton] = {}
        for choice in prompt().choices:
            button = self.buttons[choice.name] = QPushButton(self)
            button.setProperty("role", choice.role)
            if choice.role == "danger":  # Or the dropped half of a double click would leave it under Space.
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, act=choice.act: act())
            self.ui.choices.addWidget(button)
        self.ui.ornament.hide()
        if face := prompt().face:
            self.ui.ornament.show_square(face.part, 130, face.colour)
            self.ui.column.setAlignment(self.ui.ornament, Qt.AlignmentFlag.AlignHCenter)
            self.optional_widgets = [[self.ui.ornament]]
        self.rejected.connect(escape)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return next(iter(self.buttons.values()))

    def first_focus(self) -> QWidget:
        return self.default_button() if self.ui.field.isHidden() else self.ui.field

    def state(self) -> str:
        prompt = self.prompt()
        return f"{prompt.title} {prompt.code}".strip() if prompt.in_title else ""

    def complain(self, text: str) -> None:
        self.ui.text.setText(text)
        announce(self, text)

    def retranslate(self) -> None:
        ui, prompt = self.ui, self.prompt()
        ui.title.setText(prompt.heading or prompt.title)
        ui.text.setText(prompt.text)
        ui.code.setText(prompt.code)
        ui.code.setHidden(not prompt.code)
        ui.field.setHidden(not prompt.field)
        ui.field.setAccessibleName(prompt.field)
        ui.field.setPlaceholderText(prompt.field)
        for choice in prompt.choices:
            self.buttons[choice.name].setText(choice.label)
        self.setAccessibleName(ui.title.text())
        self.setAccessibleDescription(f"{prompt.code} {prompt.text}".strip())
