"""What befalls the monkey's game from outside: failing disks, kills, midnight, second starts and a friend."""

import os
import shutil
import threading
from contextlib import ExitStack
from datetime import timedelta
from unittest.mock import patch

from seabattle_qt.formats import record
from seabattle_qt.gui.text import days
from seabattle_qt.gui.widgets.day_watch import DayWatch
from seabattle_qt.play import async_store
from seabattle_qt.play.pace import Pace
from seabattle_qt.storage import database
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.store import Store
from tests.monkey_checks import Fault
from tests.monkey_friend import Friend
from tests.monkey_input import RandomInput
from tests.puzzle.samples import SMALL
from tests.real_input import wait_until
from tests.storage.disks import busy, full, locked, small_disk
from tests.storage.games import finished

NAMES = ["North", "south", "Ёж", "Player 1"]
RULES = [
    None,
    "salvo",
    "quick",
    "size=15 ships=6,6,5,5,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=salvo",
    "size=13 ships=6,2 touch=yes turn=one",
    "size=6 ships=2,1,1 touch=no turn=salvo",
    "arsenal",
    "size=8 ships=5,4,3,3,2 touch=yes turn=arsenal land=A1,B1,D4,H8",
]


class Faults(RandomInput):
    """A fault of the disk lasts for ``_steps_of_fault`` more steps. Subclasses start and quit the game."""

    def _prepare_faults(self, stack):
        self._fault, self._steps_of_fault, self._friend = ExitStack(), 0, None
        self._days_passed, self._writing = 0, threading.RLock()
        stack.enter_context(small_disk(self._folder, "16m"))
        stack.callback(self._fault.close)
        stack.callback(lambda: self._friend and self._friend.close())
        today = days.today()
        for owner, name, value in (
            (async_store, "RETRY_TIME", 50),
            (database, "LOCK_PATIENCE", 0.01),
            (days, "today", lambda: today + timedelta(self._days_passed)),
            (Store, "_transact", self._unless_killed(Store._transact)),
            (Store, "close", self._unless_killed(Store.close)),
        ):
            stack.enter_context(patch.object(owner, name, value))
        text = record.write(finished(self.seed, won=True))
        self._files = {"record.txt": text.encode(), "puzzle.txt": SMALL.encode(), "bad.txt": b"\xe1\xee\xe9"}
        for name, content in self._files.items():
            (self._scratch / name).write_bytes(content)

    def _unless_killed(self, method):
        def call(*arguments):
            with self._writing:
                return method(*arguments)

        return call

    # The disk

    def lock_the_database(self):
        self._begin_fault(busy)

    def fill_the_disk(self):
        self._begin_fault(full if os.path.ismount(self._folder) else busy)

    def start_while_locked(self):
        self._end_fault()
        self._quit()
        self._begin_fault(locked)
        self._start(None)

    def _begin_fault(self, fault):
        if not self._steps_of_fault:
            self._fault.enter_context(fault(self._folder))
            self._steps_of_fault = self._random.randint(2, 25)
            self.seen[f"a {fault.__name__} disk"] += 1

    def _count_down_fault(self):
        if self._steps_of_fault == 1:
            self._end_fault()
        self._steps_of_fault = max(0, self._steps_of_fault - 1)

    def _end_fault(self):
        self._fault.close()
        self._steps_of_fault = 0

    def _disk_has_caught_up(self):
        """Waits for that, unless a fault is on."""
        if self._steps_of_fault or not self.play.window.isVisible():
            return False
        store = self.play.window.store
        self.play.saves_done()
        wait_until(lambda: store.whole and not store.failing, self.patience)
        self._model.watch(self.play)
        self.play.saves_done()
        return True

    def kill(self):
        """In the middle of play, the next start gets the files as they are at that moment."""
        self._act_sensibly()
        if not self.play.window.isVisible():
            return
        self._model.watch(self.play)
        image = self._scratch / "image"
        with self._writing:
            image.mkdir()
            for file in self._folder / "preferences.ini", *self._folder.glob("seabattle.db*"):
                if file.exists() and file.suffix != ".db-shm":
                    shutil.copy(file, image)
            for backup in Backups(self._folder).newest_first()[:1]:
                shutil.copy(backup, (image / "backups").mkdir() or image / "backups")
        self._model.lose_unsaved(but_shots=not (self._steps_of_fault or self.play.window.store.failing))
        self._quit(killed=True)
        self._end_fault()
        for old in self._folder.iterdir():
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        shutil.copytree(image, self._folder, dirs_exist_ok=True)
        shutil.rmtree(image)
        self._start(None)

    # The clock, and other programs

    def pass_midnight(self):
        card = self.play.card
        showed_today = type(card).__name__ == "TodayCard" and card.day == days.today()
        self._days_passed += 1
        for watch in self.play.window.findChildren(DayWatch):
            watch.timeout.emit()
        if showed_today and card.day != days.today():
            raise Fault("the calendar offers yesterday as today")

    def start_again(self):
        pick = self._random.choice
        options = {"player": pick(["", "", *NAMES]), "rules": pick([None, None, *RULES]) or ""}
        options |= {"pace": pick([None, None, Pace.INSTANT]), "seed": pick([None, None, 5])}
        file = str(self._scratch / pick([*self._files, "missing.txt"]))
        online = {"invite": True, "nearby": pick([False, False, True])}
        options |= pick([{}, {"file": file}, {"file": file}, online, {"join": "984-guitarist-revenge"}])
        self._note(options)
        self._without_hanging_up(lambda: self.play.start_again(**options))

    def _without_hanging_up(self, act):
        """What comes from outside may ask, but must leave a friend or an invitation as it is."""

        def connection():
            return (online.session, online.setup.is_meeting, self.play.players.current)

        online = self.play.online
        before = self.play.connected and connection()
        with patch.object(online, "hang_up", wraps=online.hang_up) as hang_up:
            act()
        if before and (hang_up.called or connection()[2] != before[2]):
            raise Fault("a friend or an invitation was dropped unasked")
        self._model.watch(self.play)

    def meet_a_friend(self):
        play = self.play
        if not self._friend:
            self._friend = Friend(self._scratch / "friend", self._options["relay"])
        if self._random.random() < 0.5:
            play.start_again(join=self._friend.invite())
        else:
            play.start_again(invite=True, rules=self._random.choice(["quick", "salvo", "arsenal", ""]))
        if play.question:
            self._model.watch(play)
            answer = self._random.choice(play.question.buttons())
            refuses = play.question.buttonRole(answer).name == "RejectRole"
            play.answer(answer.text().replace("&", ""))
            if refuses:
                return
        setup = play.online.setup
        wait_until(lambda: not setup.is_meeting or self._invitation_code() or play.question, self.patience)
        if code := self._invitation_code():
            self._friend.join(code)
            wait_until(lambda: not setup.is_meeting, self.patience)
        self.play_on()

    def _invitation_code(self):
        prompt = getattr(self.play.card, "prompt", None)
        return (
            prompt
            and self.play.online.setup.is_meeting
            and "nearby" in self.play.card.buttons
            and prompt().code
        )
