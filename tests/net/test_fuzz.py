"""Generated and mutated messages, fed to the real receiver with no relay, window or disk."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import CLASSIC, Fleet
from seabattle_qt.core.game import Side
from seabattle_qt.formats import snapshot
from seabattle_qt.match import Check, Friend, Match, Result, Settings
from seabattle_qt.net import line, protocol, receipts, referee
from seabattle_qt.net.events import Event
from seabattle_qt.net.meeting import Invitation, Visit
from seabattle_qt.net.reunion import Reunion
from seabattle_qt.net.session import Session
from seabattle_qt.play.controller import GameController
from tests.driver import NO_RELAY
from tests.net.peer import FLEET, OFFER, SALT, SHIP_SQUARES, first_state
from tests.storage.games import seen_from

SHIPS = Fleet.parse(CLASSIC, FLEET)
ODDITIES = [
    *(None, True, False, 0, -1, 10**40, 1.5, float("nan"), "", [], {}, [[]], [None], ["A1"] * 101),
    *("A1", "a 01", "K1", "A0", "A١", "\ud800", "\0", "{name}", "x" * 5000, "state", "offer", "five-ships"),
    *("A1 hit", "A1 miss", "A1 sunk", "A1 miss A1", "A1 sunk A1 Boat", "A1 sunk A1-B2", "A1 sunk J1-A1 Raft"),
    *(SALT, SALT.upper(), OFFER["game"], FLEET, f"{FLEET} J10", FLEET[:-1], "-", "A1-"),
]


def mutated(message, chance):
    fields = dict(message)
    name, oddity = chance.choice(list(fields)), chance.choice(ODDITIES)
    lists = [name for name, value in fields.items() if isinstance(value, list)]
    match chance.randrange(7):
        case 0:
            del fields[name]
        case 1 if lists:
            name = chance.choice(lists)
            cut = chance.randint(0, len(fields[name]))
            fields[name] = [*fields[name][:cut], oddity, *chance.choice([[], fields[name][cut + 1 :]])]
        case 2 if lists:
            fields |= {"resigned": True, "salt": SALT, "fleet": chance.choice([FLEET, oddity])}
        case 3:
            data = bytearray(json.dumps(fields).encode())
            place = chance.randrange(len(data))
            data[place : place + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
            return bytes(data)
        case 4:
            fields = {name: chance.choice([value, chance.choice(ODDITIES)]) for name, value in fields.items()}
        case _:
            fields[name] = oddity
    return json.dumps(fields).encode()


class Wire:
    """Stands in for the tunnel."""

    def __init__(self, relay, code, versions, listener):
        self.report = listener

    def send(self, data):
        protocol.decode(data)

    def close(self):
        pass


class Shelf:
    """Stands in for the store."""

    own_saved = ()

    def keep(self, match, then):
        then()


@pytest.fixture
def owner(qtbot, monkeypatch, caplog):
    monkeypatch.setattr(line, "_MOST_REFUSALS", 10**6)
    caplog.set_level("ERROR")
    owner = line.Dialler(Wire, None)
    yield owner
    owner.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def opened(connection):
    report = connection._tunnel.report
    report(Event.OPENED, {"protocol": protocol.VERSION})
    return lambda data: report(Event.MESSAGE, data)


def truth(match, chance):
    """What an honest friend would say next."""
    ours, theirs = match.game.charts[match.me], match.game.charts[match.me.other]
    shots, answers = [str(shot.square) for shot in theirs.shots], list(ours.shots)
    if match.in_flight:
        answers.append(SHIPS.answer(match.in_flight, ours))
    elif not match.game.over and match.game.turn is not match.me:
        hits = [square for square in theirs.open_squares if str(square) in SHIP_SQUARES]
        shots.append(str(chance.choice(hits if chance.random() < 0.8 else theirs.open_squares)))
    state = first_state(match.id) | {"shots": shots, "answers": [shot.with_name for shot in answers]}
    state |= {"receipt": "theirs", "your_receipt": receipts.receipt(match)}
    return state | ({"salt": SALT, "fleet": FLEET} if match.game.over else {})


def play_against_mutations(owner, chance):
    match = Match.new(OFFER["game"], Settings(CLASSIC, Friend.ONLINE), 0)
    match = seen_from(chance.choice(list(Side)), replace(match, link=referee.new_link(OFFER["secret"])))
    controller, connection = GameController(Shelf(), 1), line.Line(NO_RELAY, None, None, owner)
    controller.setParent(owner)
    receive, reunion = opened(connection), Reunion(NO_RELAY, match, connection, owner)
    controller.start(match, Session(match, reunion, controller, resumed=chance.random() < 0.5).agent)
    calm = chance.randrange(40)
    for step in range(2000):
        if chance.random() < 0.5:
            controller.human.lock(SHIPS)
        if controller.human.aiming:
            controller.human.fire(chance.choice(controller.match.game.charts[match.me].open_squares))
        state = truth(controller.decided, chance)
        for _ in range(3 * (step >= calm)):
            receive(mutated(state, chance))
        if controller.match.finished or (step > calm and chance.random() < 0.01):
            break
        receive(json.dumps(state).encode())
        QApplication.sendPostedEvents()
    reunion.end()
    controller.close()
    return controller.match


def test_no_message_crashes_a_game_or_spoils_its_save(owner):
    chance = Random(1)
    matches = [play_against_mutations(owner, chance) for _ in range(30)]
    checks = Counter(match.link.check for match in matches)
    assert checks.keys() >= {Check.VERIFIED, Check.MOVED_SHIP, Check.CHANGED_STORY}, checks
    for match in matches:
        assert snapshot.load(snapshot.dump(match)) == match
        if match.finished and match.outcome.result is Result.LOSS:
            assert match.fleets == (SHIPS, SHIPS)


def test_no_message_crashes_a_meeting(owner):
    chance, agreed = Random(2), []
    for _ in range(250):
        visit = Visit(NO_RELAY, "1-a-b", "", [], owner)
        visit.offered.connect(visit.accept)
        invitation = Invitation(NO_RELAY, "", CLASSIC, owner)
        for meeting, message in (visit, OFFER), (invitation, {"type": "accept", "name": "Ann"}):
            meeting.agreed.connect(lambda match, _: agreed.append(match))
            receive = opened(meeting.line)
            receive(mutated(chance.choice([message, first_state(OFFER["game"])]), chance))
            receive(mutated(message, chance))
            meeting.line.hang_up()
    assert len(agreed) > 25
    assert all(snapshot.load(snapshot.dump(match)) == match for match in agreed)
