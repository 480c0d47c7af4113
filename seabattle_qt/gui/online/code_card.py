"""The popups in which a code is typed: for a relay, and with the list of invitations on this network."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from seabattle_qt.core import RuleError, Rules, rules_text
from seabattle_qt.core.rules import unchecked_rules
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.prompt import Prompt, PromptCard
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match.names import isolated
from seabattle_qt.net import codes
from seabattle_qt.net.nearby import network
from seabattle_qt.net.nearby.announcements import AnnouncedInvitation

MOST_ROWS = 4
_NUMBER = re.compile(r"\s*([0-9]*)[\W_]*")


def explain_slip(error: codes.CodeError | network.AddressError) -> str:
    if isinstance(error, network.AddressError):
        text = translate("Online", "“{typed}” is not an address. An address looks like {example}.")
        return text.format(typed=words.breakable(error.typed), example=network.EXAMPLE)
    if error.several:
        return translate("Online", "There are several codes here. Leave only one.")
    if error.meant:
        text = translate("Online", "No code has the word “{word}”. Did you mean “{meant}”?")
    elif error.word:
        text = translate("Online", "No code has the word “{word}”. Check its spelling.")
    else:
        text = translate("Online", "That is not a code. A code is a number and two words, such as {example}.")
    return text.format(word=words.breakable(error.word), meant=error.meant, example=codes.EXAMPLE)


class CodeCard(PromptCard):
    """The popup in which a code is typed. Its field suggests the rest of a word, and a separator takes it."""

    def __init__(self, prompt: Callable[[], Prompt], escape: Callable[[], object], parent: QWidget) -> None:
        super().__init__(prompt, escape, parent)
        self._typed = self._offered = ""
        self.ui.field.setMaxLength(codes.LONGEST_TEXT)
        self.ui.field.textEdited.connect(self._complete)

    def fill(self, text: str) -> None:
        self._typed, self._offered = text, ""
        self.ui.field.setText(text)

    def _complete(self, text: str) -> None:
        field, offered = self.ui.field, self._offered
        one_more = text[:-1] == self._typed and field.cursorPosition() == len(text)
        self._typed, self._offered = text, codes.rest_of_word(text) if one_more else ""
        if self._offered:
            field.setText(text + self._offered)
            field.setSelection(len(text), len(self._offered))
        elif one_more and offered and not text[-1:].isalpha():
            self.fill(text[:-1] + offered + text[-1:])


class NearbyCard(CodeCard):
    """Choosing an invitation types its number. If there are too many to show, typing narrows them."""

    def __init__(self, prompt: Callable[[], Prompt], escape: Callable[[], object], parent: QWidget) -> None:
        self.rows: dict[AnnouncedInvitation, KeyButton] = {}
        self._invitations: Sequence[AnnouncedInvitation] = ()
        super().__init__(prompt, escape, parent)
        self._chosen: AnnouncedInvitation | None = None
        self._list = QVBoxLayout()
        self._list.setSpacing(6)
        self.ui.column.insertLayout(self.ui.column.indexOf(self.ui.field), self._list)
        self.ui.field.textChanged.connect(self._show_rows)

    def show_invitations(self, invitations: Sequence[AnnouncedInvitation]) -> None:
        advice, self._invitations = self._advice(), invitations
        self._show_rows()
        if self._advice() != advice:
            self.retranslate()

    def meant_by(self, number: str) -> list[AnnouncedInvitation]:
        """More than one only if hosts have drawn the same number, and none of them is chosen."""
        found = [each for each in self._invitations if each.number == number]
        return [each for each in found if each == self._chosen] or found

    def default_button(self) -> QPushButton:
        return next((row for row in self.rows.values() if row.hasFocus()), super().default_button())

    def retranslate(self) -> None:
        super().retranslate()
        self.ui.text.setText(self._advice())
        self.setAccessibleDescription(self._advice())
        for invitation, row in self.rows.items():
            _label(row, invitation)

    def _advice(self) -> str:
        if len(self._invitations) > MOST_ROWS:
            return self.tr("There are more invitations than these. Type the code that your friend sees.")
        if self._invitations:
            return self.tr("Choose your friend, and type the code that they see.")
        return self.tr(
            "Looking for invitations… If your friend's does not appear, "
            "type the code and then the address that they see."
        )

    def _show_rows(self) -> None:
        typed = _NUMBER.match(self.ui.field.text())
        assert typed
        shown = self._invitations
        if len(shown) > MOST_ROWS:
            shown = [each for each in shown if each.number.startswith(typed[1])][:MOST_ROWS]
        if set(shown) != self.rows.keys():
            self._replace_rows(shown)
        meant = self.meant_by(typed[1])
        for invitation, row in self.rows.items():
            row.setChecked([invitation] == meant)

    def _replace_rows(self, shown: Sequence[AnnouncedInvitation]) -> None:
        """List the invitations afresh. Rows that stay keep their order and the focus."""
        for gone in self.rows.keys() - set(shown):
            row = self.rows.pop(gone)
            if row.hasFocus():
                self.ui.field.setFocus()
            self._list.removeWidget(row)
            row.hide()
            row.deleteLater()
        for invitation in shown:
            if invitation not in self.rows:
                self._add_row(invitation)
        rows = list(self.rows.values())
        self.optional_widgets = [[row] for row in reversed(rows[1:])]
        set_tab_order(self.ui.field, *rows, *self.buttons.values())
        if rows:
            rows[0].show()

    def _add_row(self, invitation: AnnouncedInvitation) -> None:
        row = self.rows[invitation] = KeyButton(self)
        row.setProperty("role", "choice")
        row.setCheckable(True)
        row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row.clicked.connect(partial(self._choose, invitation))
        row.installEventFilter(self)
        _label(row, invitation)
        self._list.addWidget(row)
        row.show()
        announce(self, row.accessibleName())

    def _choose(self, invitation: AnnouncedInvitation) -> None:
        self._chosen = invitation
        self.fill(_NUMBER.sub(f"{invitation.number}-", self.ui.field.text(), count=1))
        self._show_rows()
        self.ui.field.setFocus()
        self.ui.field.end(False)


def _label(row: KeyButton, invitation: AnnouncedInvitation) -> None:
    rules = _rules(invitation.rules)
    name = isolated(invitation.name) or translate("Online", "No name")
    name_of_rules = isolated(words.rules_name(rules)) if rules else translate("Online", "Other rules")
    detail = f"{name_of_rules} · {invitation.number}"
    row.setText(words.without_mnemonic(f"{name}\n{detail}"))
    row.setAccessibleName(f"{name}, {detail}")


def _rules(text: str) -> Rules | None:
    """The rules of an invitation, or None if unreadable. The slow check that they are playable is skipped."""
    try:
        return unchecked_rules(rules_text.read(text))
    except RuleError:
        return None
