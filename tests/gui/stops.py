"""The way through every screen, popup and dialog."""

from PySide6.QtWidgets import QComboBox

from seabattle_qt.core import FIVE_SHIPS, Rules
from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.gui.routes import DialogRoute, every_route
from seabattle_qt.match import Friend, Level
from seabattle_qt.net.nearby.announcements import AnnouncedInvitation
from seabattle_qt.net.nearby.network import LOOPBACK, Address
from tests.controls import find, find_button
from tests.puzzle.stops import visit_puzzles
from tests.real_input import CTRL, Key, wait_until
from tests.storage.games import finished
from tests.voyage.steps import STOPS, endgame_of, open_stop, win

NAMES = dict.fromkeys(LANGUAGES, ("Wolfgang Amadeus", "Maximiliana"))
NAMES["ru"] = "Пётр Александрович", "Анастасия"
RULES_NAMES = dict.fromkeys(LANGUAGES, "Mum & Dad") | {"ru": "На даче"}
RULES_TEXTS = {
    "editor-unread": "as we play at home",
    "editor-crowded": "size=7 ships=4,3,3,2,2,2,1,1,1,1 touch=no turn=salvo",
    "editor-largest": "size=15 ships=6,6,5,5,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=again",
    "editor-playable": "size=9 ships=4,3,3,2,2,2,1,1,1,1,1,1 touch=yes turn=again",
}
SEAS = {
    "largest": "size=15 ships=6,6,5,5,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=salvo",
    "smallest": "size=6 ships=3,2,1 touch=no turn=salvo",
}


class Tour:
    """Calls ``look`` with each stop's name, and with its window if that is not the main one."""

    def __init__(self, play, look):
        self.play, self.look = play, look

    def everything(self):
        for part in (
            self.game,
            self.other_seas,
            self.arsenal,
            self.voyage,
            self.friends,
            self.more_rules,
            self.career,
        ):
            part()
        visit_puzzles(self.play, self.look)
        self.dialogs()

    def game(self):
        play = self.play
        play.saves_done()
        self.look("start")
        play.push("player")
        self.look("player")
        play.push("back")
        play.to_placing()
        self.look("placing")
        play.deploy()
        self.look("battle")
        for square in (*play.water_left()[:4], *play.match.fleets[1].ships[0].squares):
            play.fire(square)
        self.look("sinking")
        play.fire(square)
        self.look("refusal")
        play.window.choices.knows_cost_of_hints = False
        play.window.commands.hint.trigger()
        self.look("cost of a hint", play.window.banner)
        play.window.commands.hint.trigger()
        play.work_done()
        self.look("hint")
        play.window.commands.hint.trigger()
        self.look("odds")
        play.window.commands.log.trigger()
        self.look("log")
        play.window.commands.log.trigger()
        play.window.banner.report_crash("/home/player/.local/share/seabattle/seabattle.log")
        self.look("banner", play.window.banner)
        play.push(find_button(play.window.banner, "dismiss"))
        play.key(Key.Key_Escape)
        self.look("pause")
        play.push("resign")
        self.look("question")
        play.push(play.card.buttons["cancel"])
        play.push("resume")
        play.win()
        play.work_done()
        self.look("results")
        self.review()

    def review(self):
        play = self.play
        play.window.commands.review.trigger()
        wait_until(lambda: play.review.review.complete)
        self.look("review")
        play.key(Key.Key_Home, Key.Key_Right, Key.Key_Right)
        self.look("review-step")

    def other_seas(self):
        play = self.play
        for name, rules in SEAS.items():
            play.key(Key.Key_N, modifier=CTRL)
            play.to_placing(Rules.parse(rules))
            self.look(f"placing-{name}")
            play.deploy().fire_salvo(*play.water_left()[: play.match.game.shots_due])
            self.look(f"salvo-{name}")
            play.mark(*play.good_turn())
            self.look(f"marked-{name}")
            play.resign()

    def friends(self):
        play = self.play
        play.key(Key.Key_N, modifier=CTRL)
        play.to_battle(FIVE_SHIPS).key(Key.Key_N, modifier=CTRL)
        play.seat(*NAMES[play.window.preferences.language]).choose(opponent=Friend.HERE)
        self.look("start-here")
        play.push("second")
        self.look("seat")
        play.push("back")
        play.push("play")
        play.type("rf")
        self.look("hand-over")
        play.push(play.card.buttons["ready"])
        self.look("placing-here")
        play.deploy().fire(play.water_left()[0])
        self.look("battle-here")
        play.key(Key.Key_N, modifier=CTRL)
        play.choose(opponent=Friend.ONLINE)
        self.look("start-online")
        play.push("join")
        self.look("join")
        play.type("seven")
        play.key(Key.Key_Return)
        self.look("join-refused")
        play.push(play.card.buttons["nearby"])
        self.look("nearby-looking")
        names, here = [*NAMES[play.window.preferences.language], "", "Kim", "Lee"], Address(LOOPBACK, 1)
        rules = ["classic", SEAS["largest"], "salvo", "unknown", "quick"]
        play.card.show_invitations(
            [
                AnnouncedInvitation(here, f"{417 + n}", *each)
                for n, each in enumerate(zip(names, rules, strict=True))
            ]
        )
        self.look("nearby-list")
        play.push("home")
        play.push("resume")
        play.resign()
        play.work_done()
        self.look("results-here")

    def arsenal(self):
        play = self.play
        play.key(Key.Key_N, modifier=CTRL)
        play.to_battle(Rules.parse("arsenal land=A1,A2,B1,E5,E6,F5,F6,G6,I9,J3"), Level.CRAZY)
        for square in play.water_left()[-5:]:
            play.fire(square)
        self.look("arsenal")
        for key, square in ("5", "C3"), ("1", "H3"):
            play.type(key)
            play.fire(square)
        play.type("4")
        play.move(play.enemy("D8"))
        self.look("arsenal-torpedo")
        if play.game.arsenal.weapon:  # The torpedo may have gone down with its ship.
            play.key(Key.Key_Escape)
        play.type("1")
        self.look("arsenal-refused")
        play.resign()

    def voyage(self):
        play = self.play
        play.go_home()
        play.push("voyage")
        self.look("voyage")
        for name in "finish-it", "cornered", "pip", "three-guns", "ping":
            open_stop(play, name)
            stop = STOPS[name]
            if stop.kind == "endgame":
                endgame_of(play)
            self.look(f"stop-{name}")
            win(play, stop)
            self.look(f"won-{name}")
        play.push("main")
        self.look("voyage-later")
        play.go_home()

    def more_rules(self):
        play = self.play
        play.key(Key.Key_N, modifier=CTRL)
        play.choose(opponent=Friend.HERE)
        play.push("moreRules")
        self.look("more-rules")
        play.push("create")
        self.look("editor")
        play.push("land")
        self.look("land")
        play.key(Key.Key_Escape)
        for stop, text in RULES_TEXTS.items():
            play.field("text").selectAll()
            play.field("text").insert(text)
            self.look(stop)
        play.field("name").insert(RULES_NAMES[play.window.preferences.language])
        play.push("choose")
        self.look("start-house-rules")
        play.push("moreRules")
        self.look("more-rules-kept")
        play.push(play.card.pencils[play.window.choices.rules])
        self.look("editor-kept")
        play.push("forget")
        self.look("delete-rules")
        play.key(Key.Key_N, modifier=CTRL)
        play.push("friends")
        play.push("play")
        play.type("rf")
        play.push(play.card.buttons["ready"])
        play.deploy().fire(play.water_left()[0])
        play.resign()

    def career(self):
        play = self.play
        play.key(Key.Key_N, modifier=CTRL)
        play.push("player")
        self.look("players")
        play.push(play.card.pencils[play.players.current])
        self.look("edit-player")
        play.push("remove")
        self.look("remove-player")
        play.key(Key.Key_N, modifier=CTRL)
        play.to_calendar()
        self.look("calendar")
        play.push("play")
        play.fire_daily(*play.daily_ships_left()[:6])
        self.look("daily")
        play.fire_daily(*play.daily_ships_left())
        wait_until(lambda: play.panel.shown.par)
        self.look("daily-finished")
        play.push("review")
        wait_until(lambda: play.review.review.complete)
        self.look("daily-review")
        play.key(Key.Key_Escape)
        self.look("calendar-scored")
        play.key(Key.Key_Escape)
        for seed, level in enumerate([Level.NORMAL] * 3 + [Level.ADMIRAL] * 3):
            play.window.store.keep(
                finished(
                    1 if level is Level.ADMIRAL else seed,
                    won=level is Level.NORMAL,
                    level=level,
                    rules=FIVE_SHIPS,
                    id=f"old{seed}",
                )
            )
        for level in Level.NORMAL, Level.ADMIRAL:
            play.key(Key.Key_N, modifier=CTRL)
            play.to_battle(FIVE_SHIPS, level).win()
            play.work_done()
            self.look(f"results-{level}")
        play.window.choices.helping_hand = True
        for _ in range(3):
            play.key(Key.Key_N, modifier=CTRL)
            play.to_battle().fire(play.ships_left()[0])
            play.fire(play.water_left()[0])
            self.look("helping-hand")
            play.resign().work_done()
        self.look("results-lost")
        play.push("headStart")
        self.look("head-start")
        play.push(play.card.buttons["step1"])
        play.deploy().key(Key.Key_N, modifier=CTRL)
        play.saves_done()
        self.look("start-with-head-start")
        play.push("headStart")
        play.window.choices.helping_hand = False
        self.progress()

    def progress(self):
        play = self.play
        for page in range(3 if len(play.players.everyone) > 1 else 2):
            play.to_progress(page)
            self.look(f"progress-{page}")
        play.to_progress(1)
        play.button("reset").click()
        self.look("reset", play.question)
        play.question.close()
        play.activate()
        play.key(Key.Key_N, modifier=CTRL)

    def online(self, friend):
        play = self.play
        play.activate()
        play.key(Key.Key_N, modifier=CTRL)
        play.to_battle().key(Key.Key_N, modifier=CTRL)
        play.to_placing(FIVE_SHIPS, Friend.HERE).key(Key.Key_N, modifier=CTRL)
        play.to_placing(FIVE_SHIPS, Friend.ONLINE)
        wait_until(lambda: play.card.prompt().code)
        self.look("invite")
        play.push(play.card.buttons["nearby"])
        wait_until(lambda: play.card.prompt().code)
        self.look("invite-nearby")
        address = next(line for line in play.text().splitlines() if LOOPBACK in line)
        friend.online.join_nearby(f"{play.card.prompt().code} {address}", unasked=True)
        wait_until(lambda: play.card is None)
        friend.activate()
        friend.type("rf")
        wait_until(lambda: play.match.link.their_seal)
        play.activate()
        self.look("placing-online")
        play.deploy().window.commands.say.trigger()
        self.look("phrases", menu := play.online.phrases.menu)
        menu.actions()[0].trigger()
        menu.close()
        play.online.phrases.said.hide()
        friend.session.say("nice-shot")
        wait_until((bubble := play.online.phrases.heard).isVisible)
        self.look("phrase", bubble)
        bubble.hide()
        self.look("battle-online")
        friend.quit()
        wait_until(lambda: play.card)
        self.look("waiting")
        play.push(play.card.buttons["leave"])
        self.look("leaving")
        play.window.commands.new_game.trigger()
        self.look("start-with-three-games")
        play.window.choices.head_start = 1
        self.look("start-with-everything")

    def dialogs(self):
        play = self.play
        for name in (route.command for route in every_route(DialogRoute)):
            getattr(play.window.commands, name).trigger()
            dialog = play.dialog(name)
            self.look(name, dialog)
            for choices in dialog.findChildren(QComboBox):
                if choices.isVisible():
                    self.drop_down(f"{name}-{choices.objectName()}", choices)
            if name == "help":
                for page in range(1, find(dialog, "chooser").count()):
                    find(dialog, "chooser").setCurrentIndex(page)
                    self.look(f"help-{page}", dialog)
            dialog.close()

    def drop_down(self, stop, choices):
        choices.showPopup()
        view = choices.view()
        self.look(stop, view.window())
        has_room = choices.count() * view.sizeHintForRow(0) < 0.6 * choices.screen().size().height()
        if has_room and choices.count() <= choices.maxVisibleItems() and view.verticalScrollBar().maximum():
            print(f"{stop}: some of the {choices.count()} choices are out of sight")
        choices.hidePopup()
