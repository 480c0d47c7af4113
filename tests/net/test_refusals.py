"""Messages that no honest game sends, through a real relay."""

import gc
import json
import tracemalloc

import pytest

from seabattle_qt.net import line, protocol, tunnel
from seabattle_qt.net.events import Event
from seabattle_qt.net.protocol import MAX_BYTES
from tests.net.peer import OFFER
from tests.net.steps import text_under
from tests.real_input import wait_until


def ping_of(size):
    return b'{"type":"ping"}'.ljust(size)


@pytest.fixture
def battle(start, peer):
    return peer.visit(start("host", invite=True))


def test_each_is_refused_and_changes_nothing_and_the_game_goes_on(battle, peer, caplog):
    def refused(message, why):
        before = battle.controller.decided
        caplog.clear()
        peer.send(message)
        wait_until(lambda: caplog.messages)
        assert why in caplog.messages[0], message
        assert battle.controller.decided == before

    for garbage in b"", b"\xff\xfe\xfd", b"[" * MAX_BYTES, {"type": "chat"}, peer.state | {"shots": ["P16"]}:
        refused(garbage, "malformed")
    refused(json.dumps(peer.state | {"resigned": True}).encode().ljust(MAX_BYTES + 1), "larger than")
    refused(peer.state, "repeated")
    refused(OFFER, "already been agreed")
    refused(peer.state | {"game": OFFER["game"]}, "another game")
    refused(peer.state | {"shots": ["A1"]}, "out of turn")
    refused(peer.state | {"answers": ["A1 miss"]}, "not fired")
    peer.answer(battle, "J10 miss")
    peer.fire("A1")
    refused(peer.state | {"shots": ["A1", "B1", "C1"]}, "out of turn")
    refused(peer.state | {"shots": ["A1", "A1"]}, "not open")
    refused(peer.state | {"shots": []}, "older")
    peer.fire("B1")
    assert peer.theirs["answers"] == ["A1 hit", "B1 hit"]


def test_the_limit_of_size_is_exact():
    assert protocol.decode(ping_of(MAX_BYTES)) == protocol.Ping()
    with pytest.raises(protocol.RefusedError):
        protocol.decode(ping_of(MAX_BYTES + 1))


def test_a_flood_of_nonsense_is_cut_off_and_fills_no_log(battle, peer, caplog):
    for _ in range(50):
        peer.send(b"nonsense")
    assert "sent nonsense, and was cut off" in text_under(battle, "Waiting for your friend")
    assert sum("refused" in message for message in caplog.messages) == 20
    assert battle.window.store.saved


def test_a_flood_of_sound_messages_ends_the_line(battle, peer, monkeypatch):
    monkeypatch.setattr(line, "_MOST_MESSAGES", 10)
    for _ in range(10):
        peer.send({"type": "ping"})
    wait_until(lambda: peer.theirs["type"] == "bye")


def test_a_flood_does_not_pile_up_behind_a_busy_window(peer, monkeypatch):
    monkeypatch.setattr(tunnel, "_BACKLOG", 5)
    events = []
    flooded = tunnel.Tunnel(peer.relay, peer.dial(), {}, lambda event, _: events.append(event))
    peer.wait_for(Event.OPENED)
    for _ in range(20):
        peer.send(b"flood")
    thread = tunnel.Tunnel.warm_up()
    with thread.all_closed:
        assert thread.all_closed.wait_for(lambda: flooded not in thread.open, 30)
    wait_until(lambda: Event.CLOSED in events)
    assert events.count(Event.MESSAGE) == 5


def test_messages_are_not_kept_in_memory(battle, peer):
    friend, batch = battle.online.session, 20

    def memory_after_a_batch():
        for _ in range(batch):
            peer.send(ping_of(MAX_BYTES))
        peer.tell(rematch=not friend.rematch_offered)
        wait_until(lambda: friend.rematch_offered == peer.state["rematch"])
        gc.collect()
        # The game's other threads allocate too, as they load.
        libraries = [tracemalloc.Filter(True, f"*/{name}/*") for name in ("json", "wormhole", "net")]
        return sum(trace.size for trace in tracemalloc.take_snapshot().filter_traces(libraries).traces)

    tracemalloc.start()
    try:
        sizes = [memory_after_a_batch() for _ in range(3)]
    finally:
        tracemalloc.stop()
    assert sizes[-1] - sizes[0] < batch * MAX_BYTES
