"""Kills the real program and damages its database, at random, and checks what is left. Unix only.

python -m tests.benchmarks.durability [--kills 500] [--damages 200] [--seed 1]
"""

import argparse
import os
import shutil
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.formats import snapshot
from seabattle_qt.match import Phase
from seabattle_qt.play import async_store
from seabattle_qt.storage import database
from seabattle_qt.storage.backups import Backups
from tests.real_input import Key, wait_until
from tests.storage.games import open_store, played, read_saved_games, rows
from tests.storage.victim import Victim, preload, say

BACKED_UP, STORED = 80, 100


def shots_of(match):
    return [str(move.shot) for move in match.game.moves]


def play_on(hands):
    """Says what CONTINUE leads to, then every position as it is shown, and plays game after game."""
    controller = hands.controller

    def tell_shown():
        if hands.match.game.moves:
            say(shown=hands.match.id, shots=shots_of(hands.match), over=hands.over)

    def tell_if_last(side, square):
        if hands.match.fleets[side.other].mask & hands.match.game.charts[side].open_mask == square.bit:
            say(last_shot=True)

    games, resumable = hands.games_counted(), hands.button("CONTINUE").isVisible()
    if resumable:
        hands.push("CONTINUE")
    say(
        resumed=hands.match.id if resumable else None,
        shots=shots_of(hands.match),
        games=games,
        notices=hands.window.banner.notices,
    )
    tell_shown()
    controller.changed.connect(tell_shown)
    controller.fired.connect(tell_if_last)
    if not resumable:
        hands.to_placing(list(RULE_SETS.values())[games % 2])
    while True:
        if hands.match.phase is Phase.PLACING:
            hands.deploy()
        wait_until(lambda: controller.human.aiming or hands.over)
        if hands.over:
            hands.results().push("Play again")
            continue
        # One game in six is thrown, so that the computer fires last shots too.
        chance = Random(hands.match.seed + len(hands.match.game.moves))
        misses = hands.match.seed % 6 == 0 or chance.random() < 0.3
        hands.click(hands.enemy(chance.choice((misses and hands.water_left()) or hands.ships_left())))


def kill_during_games(folder, kills, chance):
    tally, finished, shown = Counter(), set(), None
    for number in range(kills + 1):
        with Victim(folder, chance.getrandbits(32), play_on) as victim:
            said = iter(victim)
            start = next(said)
            if number:
                tally[judge_restart(folder, shown, start, finished)] += 1
            assert (start["games"], start["notices"]) == (len(finished), []), (number, start)
            heard = [{"shown": start["resumed"], "shots": start["shots"], "over": False}]
            if number % 5 == 1:
                while "last_shot" not in heard[-1]:
                    heard.append(next(said))
                tally["kills aimed at a last shot"] += 1
                time.sleep(chance.uniform(0, 0.008))
            else:
                time.sleep(chance.uniform(0, 0.3))
            victim.kill()
            heard += said
        assert victim.status == -9, victim.status
        positions = [each for each in heard if each.get("shown") and each["shots"]]
        finished |= {each["shown"] for each in positions if each["over"]}
        shown = positions[-1] if positions else None
    check_log(folder)
    outcomes = Counter(outcome for (outcome,) in rows(folder, "SELECT outcome FROM credits"))
    print(f"{kills} kills; {outcomes['W']} games won and {outcomes['L']} lost, each counted once")
    report(tally)


def judge_restart(folder, shown, start, finished):
    if not shown or shown["over"]:
        assert len(start["shots"]) <= 1, (shown, start)
        return "between games, or before a first shot"
    if start["resumed"]:
        assert start["resumed"] == shown["shown"], (shown, start)
        assert shown["shots"] in (start["shots"], start["shots"][:-1]), (shown, start)
        return f"continued {'at the last shot shown' if shown['shots'] == start['shots'] else 'one later'}"
    ((text,),) = rows(folder, "SELECT snapshot FROM results WHERE game_id = ?", shown["shown"])
    assert shots_of(snapshot.load(text))[:-1] == shown["shots"], (shown, text)
    finished.add(shown["shown"])
    return "last shot stored but not yet shown"


def look_at_everything(hands):
    """Waits for the check that the first backup makes, plays a shot, and opens the statistics."""
    folder, window = hands.folder, hands.window
    wait_until(lambda: len(Backups(folder).newest_first()) > 1 or any(folder.glob("damaged/*.db")))
    resumed = shots_of(hands.match)
    hands.key(Key.Key_Return)
    if hands.match.phase is Phase.PLACING:
        hands.deploy()
    hands.settle()
    hands.fire(hands.ships_left()[0])
    history = hands.to_progress(page=1).history
    wait_until(lambda: history.games)
    say(
        games=hands.games_counted(),
        resumed=resumed,
        notices=window.banner.notices,
        shots=shots_of(hands.match),
    )
    hands.push("back")


def damage(path, chance):
    data = bytearray(path.read_bytes())
    # Most of the file is games' text, so half of the blows go to the first pages, which hold its structure.
    place = chance.randrange(chance.choice([len(data), 12 * 4096]))
    if chance.random() < 0.3:
        path.write_bytes(data[:place])
        return "truncated"
    size = min(chance.choice([1, 16, 512, 4096]), len(data) - place)
    data[place : place + size] = chance.choice([bytes(size), chance.randbytes(size)])
    path.write_bytes(data)
    return "overwritten"


def damage_databases(scratch, damages, chance):
    sound, saved = scratch / "sound", played(STORED, 30)
    with closing(open_store(sound)) as store:
        for number in range(STORED):
            store.keep(played(number))
            if number + 1 == BACKED_UP:
                Backups(sound).make()
        store.keep(saved)
    (backup,) = Backups(sound).newest_first()
    games = set(rows(sound, "SELECT snapshot FROM results"))
    async_store.FIRST_BACKUP_DELAY = 0
    tally, survivors = Counter(), []
    for number in range(damages):
        folder = shutil.copytree(sound, scratch / f"damaged {number}")
        kind = damage(folder / database.FILE_NAME, chance)
        (second_name := scratch / f"link {number}").hardlink_to(folder / database.FILE_NAME)
        with Victim(folder, number, look_at_everything) as victim:
            (end,) = victim
        assert victim.status == 0, (number, victim.status)
        check_log(folder)
        assert second_name.stat().st_nlink == 2, f"damaged file {number} was deleted"
        assert (folder / "backups" / backup.name).read_bytes() == backup.read_bytes()
        database.check_whole(folder / database.FILE_NAME)
        assert shots_of(*read_saved_games(folder)) == end["shots"], number
        left = set(rows(folder, "SELECT snapshot FROM results"))
        assert left <= games and BACKED_UP <= end["games"] == len(left), (number, end)
        aside = list(folder.glob("damaged/*"))
        whole = (left, end["resumed"]) == (games, shots_of(saved))
        assert bool(aside) == bool(end["notices"]) and (aside or whole), (number, end)
        replaced = any(path.suffix == ".db" for path in aside)
        tally[
            f"{kind}: {'database set aside' if replaced else 'game set aside' if aside else 'no harm'}"
        ] += 1
        tally["every result survived"] += left == games
        tally["the saved game survived"] += end["resumed"] == shots_of(saved)
        survivors.append(len(left))
        shutil.rmtree(folder)
    print(
        f"{damages} damaged files of {STORED} results, {BACKED_UP} of them backed up;"
        f" {mean(survivors):.1f} survived on average, {min(survivors)} at worst"
    )
    report(tally)


def check_log(folder):
    log = "".join(path.read_text(encoding="utf-8") for path in folder.glob("seabattle.log"))
    assert "Traceback" not in log, log


def report(tally):
    for what, times in sorted(tally.items()):
        print(f"{times:6}  {what}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in ("kills", 500), ("damages", 200), ("seed", 1):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    preload()
    with TemporaryDirectory() as scratch:
        # A killed program leaves its socket in TMPDIR.
        os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en", LC_ALL="C.UTF-8", TMPDIR=scratch)
        if options.kills:
            kill_during_games(Path(scratch, "killed"), options.kills, Random(options.seed))
        if options.damages:
            damage_databases(Path(scratch), options.damages, Random(options.seed))


if __name__ == "__main__":
    main()
