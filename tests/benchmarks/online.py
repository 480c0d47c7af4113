"""Two real programs play through a relay on loopback, while they and the relay are killed. Unix only.

python -m tests.benchmarks.online [--runs 100] [--timed 10] [--seed 1] [--first 0] [--jobs 1] [--rules TEXT]

Under salvo rules, a program is also killed while a salvo lands: its own, or its friend's.
"""

import gc
import signal
import sys
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from numpy.random import default_rng
from PySide6.QtTest import QTest

from seabattle_qt.ai import random_fleet
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.formats import snapshot
from seabattle_qt.match import Check, Friend
from seabattle_qt.net import line, meeting, reunion
from tests.benchmarks import two_programs
from tests.benchmarks.durability import check_log, shots_of
from tests.net.steps import leave_for_good
from tests.real_input import Key, pause, wait_until
from tests.relay import ForkedRelay
from tests.storage.games import open_store, rows
from tests.storage.victim import Victim, preload, say

HOST, GUEST = Side


def warm_up():
    """Import everything but keep no reactor: forks that shared one would take each other's events."""
    preload()
    import_module("wormhole_mailbox_server.server_tap")
    holders = (
        "twisted.internet.reactor",
        "seabattle_qt.net.wormholes",
        "seabattle_qt.net.tls",
        "seabattle_qt.net.nearby.connector",
        "seabattle_qt.net.nearby.own_relay",
        "wormhole_mailbox_server",
    )
    for name in sorted((name for name in sys.modules if name.startswith(holders)), reverse=True):
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if package:
            delattr(sys.modules[package], module)
    with TemporaryDirectory() as folder:
        open_store(Path(folder)).close()
    gc.freeze()


def shorten_timeouts():
    line.DEAD_PEER_TIME, line.SILENCE_TIME = 1500, 2500
    reunion.FIRST_WAIT, reunion.LONGEST_WAIT, reunion.FIRST_PAUSE = 4000, 8000, 300


class Player:
    """The script at one program's controls. It knows both fleets, so that games are short."""

    def __init__(self, run, side, hands):
        self.run, self.side, self.hands = run, side, hands
        # Each life fires differently, so a shot that was lost is not just fired again.
        self.chance = Random(run.chance.getrandbits(32))
        self.said = {}
        self.pressed = None
        hands.window.setUpdatesEnabled(not run.hurried)

    def play(self):
        hands, controller = self.hands, self.hands.controller
        if hands.title.startswith("New game"):
            if not hands.button("CONTINUE").isVisible():
                (self.run.folder / "gone").touch()
                say(finished=True)
                return
            hands.push("CONTINUE")
        controller.fired.connect(self.note_fired)
        controller.changed.connect(self.note_shown)
        controller.landed.connect(self.note_landed)
        self.note_shown()
        while True:
            self.step()
            pause(40)

    def step(self):
        hands, match, person = self.hands, self.hands.match, self.hands.controller.human
        dialled = hands.session and hands.session.reunion.line
        # A relay on loopback can answer between two steps, so the line's signal would be missed.
        if dialled and dialled._on_timeout is line.Loss.NOBODY:
            self.say_once(waiting=True)
        assert not hands.title.startswith("Not connected"), hands.text()
        if hands.title.startswith("Invite code"):
            self.say_once(code=hands.text("code"))
        elif match.finished:
            self.say_once(finished=True)
        elif hands.card:
            if "leave" in hands.card.buttons and (self.run.folder / "gone").exists():
                leave_for_good(hands)
        elif person.placing:
            hands.window.store.ask(lambda _: None, lambda _: self.say_once(seated=True))
            person.lock(self.run.fleets[self.side])
        elif person.aiming and match.game.rules.salvo:
            self.fire_salvo(match.game)
        elif person.aiming:
            self.fire(match.game.charts[self.side])

    def fire(self, chart):
        hands, ships = self.hands, self.run.fleets[self.side.other].mask & chart.open_mask
        winning, last = self.side is self.run.winner, ships.bit_count() == 1
        hit = (last or self.chance.random() < 0.85) if winning else (not last and self.chance.random() < 0.3)
        point = hands.enemy(self.chance.choice([s for s in chart.open_squares if bool(s.bit & ships) == hit]))
        hands.move(point)
        if not hands.card:
            if hit and last:
                say(last_shot=True)
            self.pressed = time.perf_counter()
            hands.press(point)
            hands.release(point)

    def fire_salvo(self, game):
        hands, ships = self.hands, self.run.fleets[self.side.other].mask
        squares = list(game.charts[self.side].open_squares)
        self.chance.shuffle(squares)
        squares.sort(key=lambda square: bool(square.bit & ships), reverse=self.side is self.run.winner)
        for _ in hands.marks:  # A popup may have come between two marks.
            hands.game.aim.take_back_last()
        for square in squares[: game.shots_due]:
            hands.click(hands.enemy(square))
        if not hands.card and hands.game.fire.isEnabled():
            self.pressed = time.perf_counter()
            say(fired=" ".join(map(str, hands.game.aim.marked)))
            hands.game.fire.click()

    def join_by_hand(self, code):
        hands = self.hands
        hands.choose(opponent=Friend.ONLINE)
        hands.push("JOIN")
        QTest.keyClicks(hands.field(), code)
        entered = time.perf_counter()
        hands.key(Key.Key_Return)
        wait_until(lambda: hands.title.startswith("Invitation"))
        hands.card.repaint()
        say(offer_time=time.perf_counter() - entered)
        hands.key(Key.Key_Return)
        self.play()

    def note_fired(self, side, square):
        if side is self.side and not self.run.rules.salvo:
            say(fired=str(square))

    def note_shown(self):
        if self.hands.match.link:
            if self.run.hurried and self.hands.match.link.their_seal:
                shorten_timeouts()
            self.say_once(shown=shots_of(self.hands.match))

    def note_landed(self, side, _):
        game = self.hands.match.game
        if self.run.dies_in_salvo is self.side and game.pending and len(game.announced) == 2:
            say(in_salvo=True)
            signal.raise_signal(signal.SIGKILL)
        if side is self.side and self.pressed:
            self.hands.game.view.viewport().repaint()
            say(answer_time=time.perf_counter() - self.pressed)

    def say_once(self, **facts):
        if any(self.said.get(name) != fact for name, fact in facts.items()):
            self.said |= facts
            say(**facts)


class Run(ExitStack):
    """One game. ``lives`` has, for each side, all that each of its starts has said."""

    def __init__(self, seed, number, rules, *, hurried):
        super().__init__()
        self.hurried = hurried
        self.chance = chance = Random(f"{seed} {number}")
        self.rules = rules or chance.choice(list(RULE_SETS.values()))
        self.dies_in_salvo = None
        self.fleets = [random_fleet(self.rules, default_rng(chance.getrandbits(32))) for _ in Side]
        self.winner = chance.choice(list(Side))
        self.folder = Path(self.enter_context(TemporaryDirectory()))
        self.relay_url = self.set_up_network()
        self.programs, self.lives = {}, {side: [] for side in Side}
        self.callback(lambda: self.kill(*self.programs))

    def set_up_network(self):
        self.relay = ForkedRelay(self.folder)
        self.callback(self.relay.stop)
        return self.relay.url

    def meet(self, *, by_hand=False):
        for side in Side:
            open_store(self.folder / side.name).close()
        self.start(HOST, "--invite", "--rules", str(self.rules))
        code = self.hear(HOST, "code")
        if by_hand:
            self.start(GUEST, script=partial(Player.join_by_hand, code=code))
        else:
            self.start(GUEST, "--join", code)
        for side in Side:
            self.hear(side, "seated")

    def start(self, side, *arguments, script=Player.play):
        self.programs[side] = Victim(
            self.folder / side.name,
            self.chance.getrandbits(32),
            lambda hands: script(Player(self, side, hands)),
            *("--relay", self.relay_url, *arguments),
        )
        self.lives[side].append([])

    def kill(self, *sides):
        for side in sides:
            self.programs[side].kill()
        for side in sides:
            with self.programs.pop(side) as program:
                self.lives[side][-1] += program
            assert program.status in (0, -9), program.status

    def hear(self, side, name, wanted=bool):
        """Wait until this start of the program has said such a fact, or that its game is finished."""
        life, said = self.lives[side][-1], iter(self.programs[side])
        while not (facts := [each[name] for each in life if name in each and wanted(each[name])]):
            if any("finished" in each for each in life):
                return None
            life.append(next(said))
        return facts[0]

    def facts(self, name):
        return [each[name] for side in Side for life in self.lives[side] for each in life if name in each]

    def finish(self):
        for side in Side:
            self.hear(side, "finished")
        self.kill(*Side)
        return self.judge()

    def judge(self):
        """Raises if a shot was lost or doubled. Returns whether both sides verified the game."""
        matches = []
        for side in Side:
            check_log(self.folder / side.name)
            ((text,),) = rows(self.folder / side.name, "SELECT snapshot FROM results")
            matches.append(snapshot.load(text))
        assert matches[HOST].game == matches[GUEST].game and matches[HOST].game.winner is self.winner
        assert not any(match.link.check.cheated for match in matches)
        shots = shots_of(matches[HOST])
        for side in Side:
            shown = [each["shown"] for life in self.lives[side] for each in life if "shown" in each]
            assert all(position == shots[: len(position)] for position in shown), "a shown shot was changed"
            assert shown == sorted(shown, key=len), "a game went back"
            game = matches[side].game
            salvos = [" ".join(map(str, salvo.squares)) for salvo in game.announced if salvo.side is side]
            stored = salvos or list(map(str, game.chosen_by(side)))
            for life in self.lives[side]:
                fired = [each["fired"] for each in life if "fired" in each]
                # A kill may come between a click and its save. That shot has not left, and was never shown.
                kept = fired if stored[: len(fired)] == fired else fired[:-1]
                assert stored[: len(kept)] == kept, "a shot was lost"
                del stored[: len(kept)]
            assert not stored, "a shot appeared that nobody fired"
        return all(match.link.check is Check.VERIFIED for match in matches)


def kill_one(run, side):
    run.kill(side)
    run.start(side)


def kill_both(run, side):
    run.kill(*Side)
    run.start(side)
    run.start(side.other)


def kill_one_then_the_other_as_it_waits(run, side):
    run.kill(side)
    run.hear(side.other, "waiting")
    time.sleep(0.2)  # For it to leave its half of the key exchange on the relay.
    run.kill(side.other)
    run.start(side)
    run.start(side.other)


def restart_the_relay(run, _):
    run.relay.stop()
    run.relay.start()


def kill_one_and_wipe_the_relay(run, side):
    run.relay.stop()
    run.kill(side)
    for file in run.folder.glob(f"{run.relay.database.name}*"):
        file.unlink()
    run.start(side)
    run.relay.start()


BLOWS = [
    kill_one_then_the_other_as_it_waits,
    restart_the_relay,
    kill_one,
    kill_both,
    kill_one_and_wipe_the_relay,
]


def play_under_blows(seed, rules, number):
    line.PING_TIME = 800
    # A first meeting that times out on a busy machine is not tried again.
    line.RELAY_TIME = line.DEAD_PEER_TIME = line.SILENCE_TIME = meeting.HOST_TIME = 50_000
    blow, run = BLOWS[number % len(BLOWS)], Run(seed, number, rules, hurried=True)
    tally, chance = Counter([blow.__name__.replace("_", " ")]), run.chance
    try:
        with run:
            run.dies_in_salvo = victim = Side(number % 2) if run.rules.salvo else None
            run.meet()
            if victim is not None and run.hear(victim, "in_salvo"):
                run.dies_in_salvo = None
                kill_one(run, victim)
                tally["first kill one in mid-salvo"] += 1
            moves = chance.randrange(20)
            run.hear(run.winner, "shown", lambda shots: len(shots) >= moves)
            time.sleep(chance.uniform(0, 0.03))
            blow(run, chance.choice(list(Side)))
            if number % 2 and run.hear(run.winner, "last_shot"):
                time.sleep(chance.uniform(0, 0.06))
                kill_one(run, chance.choice(list(Side)))
                tally["then kill one at the last shot"] += 1
            tally["verified on both sides" if run.finish() else "unverified on one side"] += 1
    except Exception as error:
        error.add_note(f"To repeat it: --seed {seed} --first {number} --runs 1")
        raise
    print(f"game {number}: {', '.join(tally)}", flush=True)
    return tally


def time_games(seed, rules, games):
    offers, answers = [], []
    for number in range(games):
        with Run(seed, number, rules, hurried=False) as run:
            run.meet(by_hand=True)
            assert run.finish()
        offers += run.facts("offer_time")
        answers += run.facts("answer_time")
    print(f"code to offer, {len(offers)} times: median {median(offers):.3f} s, worst {max(offers):.3f} s")
    print(
        f"shot to answer, {len(answers)} times: median {1000 * median(answers):.0f} ms,"
        f" 95 % within {1000 * quantiles(answers, n=20)[-1]:.0f} ms",
        flush=True,
    )


def main():
    options = two_programs.parse(__doc__, runs=100)
    warm_up()
    two_programs.measure(options, time_games, play_under_blows)


if __name__ == "__main__":
    main()
