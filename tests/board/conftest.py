from unittest.mock import Mock

import pytest

from seabattle_qt.core import Rules
from seabattle_qt.match import Level


@pytest.fixture
def placing(launch):
    """Starts the game with these rules, and presses PLAY."""

    def start(rules, opponent=Level.EASY, **options):
        return launch(**options).to_placing(Rules.parse(rules), opponent)

    return start


@pytest.fixture
def spoken(monkeypatch):
    """All that a screen reader is asked to say."""
    said = []
    listener = Mock(updateAccessibility=lambda event: said.append(event.message()))
    monkeypatch.setattr("PySide6.QtGui.QAccessible", listener)
    return said
