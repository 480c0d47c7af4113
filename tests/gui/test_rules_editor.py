"""More rules: the list, the editor, and the names of kept sets."""

from contextlib import closing

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Rules
from seabattle_qt.core.rules import QUICK, SALVO
from seabattle_qt.gui.rules.list_card import RuleSetsCard
from seabattle_qt.storage.contents import EVERYONE, Kind
from tests.controls import find
from tests.gui.painted_text import let_layouts_settle, painted
from tests.real_input import CTRL, Key, pause, wait_until
from tests.storage.games import open_store, rows

SMALL = Rules.parse("size=8 ships=3,2,1 touch=no turn=one")
LARGE = Rules.parse("size=12 ships=6,4,3,3,2 touch=yes turn=salvo")
MARKUP = "<b>R&D</b> *{size}* %1"


def keep(folder, names):
    with closing(open_store(folder)) as store:
        for rules, name in names.items():
            store.keep_entry(EVERYONE, Kind.RULE_SET, str(rules), name)


def open_editor(play, rules=None):
    play.push("More rules")
    play.push(play.card.pencils[rules] if rules else "Make your own")


def paste(play, field, text):
    play.push(play.field(field))
    QApplication.clipboard().setText(text)
    play.key(Key.Key_A, Key.Key_V, modifier=CTRL)


def listed(play):
    if not isinstance(play.card, RuleSetsCard):
        play.push("More rules")
    return [button.accessibleName() for button in play.card.buttons.values()]


def sample(play):
    model = play.find("sample").model
    ships = {model.cell(square).ship for square in model.grid.squares} - {None}
    return model.grid.size, sorted((ship.length for ship in ships), reverse=True)


def test_a_tap_chooses_a_ready_made_set_and_enter_plays_it_even_beside_a_saved_game(play):
    play.to_placing().type("r")
    play.key(Key.Key_N, modifier=CTRL)
    assert listed(play) == ["Salvo", "Quick"]
    let_layouts_settle()
    play.tap(play.middle(play.card.buttons[QUICK]))
    more = play.button("More rules")
    assert (more.name, more.isChecked(), play.find("ruleSets").chosen) == ("Quick", True, -1)
    assert play.text("rulesLine").startswith("Quick. 7 × 7")
    play.key(Key.Key_Return)
    assert (play.card, play.match.settings.rules) == (None, QUICK)
    play.key(Key.Key_N, modifier=CTRL)
    play.choose(FIVE_SHIPS)
    assert (play.button("More rules").isChecked(), play.window.choices.settings.rules) == (False, FIVE_SHIPS)


def test_keys_alone_make_rules_and_escape_leads_back_with_nothing_changed(play):
    play.key(Key.Key_Backtab, Key.Key_Space, Key.Key_Tab, Key.Key_Return, Key.Key_Up)
    assert play.card.rules.size == 11
    play.key(Key.Key_Escape, Key.Key_Escape)
    assert play.window.choices.settings.rules == CLASSIC
    play.key(Key.Key_Backtab, Key.Key_Return, Key.Key_Tab, Key.Key_Return)
    play.key(Key.Key_End, Key.Key_Tab, Key.Key_Space, Key.Key_Tab, Key.Key_Right, Key.Key_Tab, Key.Key_Home)
    play.key(*[Key.Key_Tab] * 5, Key.Key_Left, Key.Key_Return)
    assert str(play.window.choices.settings.rules) == "size=15 ships=6,4,3,3,2 touch=no turn=again"
    assert listed(play) == ["Salvo", "Quick", "House rules 15 × 15"]


def test_the_sample_and_the_verdict_follow_every_change(play):
    open_editor(play)
    editor = play.card
    for _ in range(2):
        play.push(play.find("size").less)
    assert (sample(play), play.button("choose").isEnabled()) == ((8, list(CLASSIC.lengths)), True)
    for cause in "too crowded", "cannot fit on a sea of 6 × 6":
        play.push(play.find("size").less)
        assert cause in play.text("verdict")
    play.key(Key.Key_Return)
    assert (play.card, play.find("size").less.isEnabled()) == (editor, False)
    play.push("Ships may touch")
    play.push(play.card.ships[6].more)
    assert (sample(play), play.button("choose").isEnabled()) == ((6, [6, *CLASSIC.lengths]), True)
    assert play.field("text").text() == "size=6 ships=6,4,3,3,2,2,2,1,1,1,1 touch=yes turn=again"
    play.push(play.card.ships[1].more)
    play.key(Key.Key_End)
    assert play.text("verdict") == "A fleet has from 1 to 15 ships, not 22."
    for stepper in play.card.ships.values():
        play.push(stepper)
        play.key(Key.Key_Home)
    assert (sample(play), play.text("verdict")) == ((6, []), "A fleet has from 1 to 15 ships, not 0.")


def test_pasted_text_sets_the_controls_or_is_refused_with_the_cause(play):
    open_editor(play)
    for text, cause in {
        "chess": "'chess' is not a rule",
        "size=16 ships=2 touch=no turn=one": "from 6 to 15 squares a side, not '16'",
        "size=9 ships=7 touch=no turn=one": "from 1 to 6 squares, not '7'",
        "size=9 ships=2 turn=one": "lack 'touch='",
        "size=6 ships=6,6,6,6 touch=no turn=one": "cannot fit",
        "9" * 100_000: "at most 1200 characters",
    }.items():
        paste(play, "text", text)
        assert (cause in play.text("verdict"), play.button("choose").isEnabled()) == (True, False)
    for text, rules in {
        " Five Ships ": FIVE_SHIPS,
        "\ufeff“SALVO”.\r\n": SALVO,
        'Rules: "quick"': QUICK,
        "TURN = Salvo\ntouch=YES;\u00a0ships=2, 3, 6, 3, 4\tsize=１２": LARGE,
    }.items():
        paste(play, "text", text)
        assert play.card.rules == rules
    assert (play.find("size").value(), play.card.ships[3].value()) == (12, 2)
    assert play.button("Ships may touch").isChecked()
    assert (sample(play), play.find("turns").chosen) == ((12, [6, 4, 3, 3, 2]), 2)


def test_a_named_set_outlasts_a_restart_and_is_renamed_changed_and_deleted(launch):
    play = launch()
    open_editor(play)
    paste(play, "text", str(SMALL))
    paste(play, "name", "  На даче,\t@ #1 ")
    play.key(Key.Key_Return)
    play.quit()
    play = launch()
    assert (play.window.choices.settings.rules, play.button("More rules").name) == (SMALL, "На даче, @ #1")
    open_editor(play, SMALL)
    paste(play, "name", "Pond")
    play.push(play.find("size").more)
    play.push("choose")
    changed = play.window.choices.settings.rules
    assert (changed.size, listed(play)) == (9, ["Salvo", "Quick", "Pond"])
    play.push(play.card.pencils[changed])
    for answer in "cancel", "confirm":
        assert play.window.choices.kept_rules() == [changed]
        play.push("Delete")
        play.push(play.card.buttons[answer])
    play.quit()
    play = launch()
    assert (play.window.choices.settings.rules, listed(play)) == (CLASSIC, ["Salvo", "Quick"])


def test_no_two_sets_share_a_name_and_no_set_has_two(launch, tmp_path):
    keep(tmp_path, {SMALL: "Pond"})
    play = launch()
    open_editor(play)
    paste(play, "text", str(LARGE))
    for name in "POND ", "salvo":
        paste(play, "name", name)
        assert ("already" in play.text("verdict"), play.button("choose").isEnabled()) == (True, False)
    paste(play, "name", "Lake")
    paste(play, "text", str(SMALL))
    assert play.text("verdict").startswith("These are the rules of “Pond”")
    assert play.button("choose").text() == "CHOOSE"
    play.push("choose")
    assert listed(play) == ["Salvo", "Quick", "Pond"]


def test_a_name_is_plain_text_wherever_the_rules_are_named(launch, tmp_path):
    keep(tmp_path, {SMALL: MARKUP})
    play = launch(rules=str(SMALL))
    play.window.commands.help.trigger()
    assert f"This game\n{MARKUP}\n" in find(play.dialog("help"), "page").toPlainText()
    play.dialog("help").close()
    play.activate()
    play.push("friends")
    play.push("PLAY")
    assert MARKUP in play.detail
    play.type("r")
    play.key(Key.Key_N, modifier=CTRL)
    assert MARKUP in play.text("savedLine")
    play.to_placing().type("r")
    play.key(Key.Key_N, modifier=CTRL)
    button = play.button("other0")
    assert MARKUP in "".join(text.words for text in painted(button))
    assert button.shortcut().isEmpty()


def test_kept_sets_that_make_no_sense_are_passed_over_and_left_in_the_file(launch, tmp_path):
    odd = {"chess": "Chess", "classic": "Mine", "size=20 ships=2 touch=no turn=one": "Later", LARGE: " "}
    keep(tmp_path, {**odd, SMALL: "Pond"})
    play = launch()
    assert play.choice("ruleSets", 0).text() == "Classic"
    open_editor(play, SMALL)
    play.push("KEEP")
    assert listed(play) == ["Salvo", "Quick", "Pond"]
    play.quit()
    assert ("Later",) in rows(tmp_path, "SELECT snapshot FROM entries")


def test_a_finger_scrolls_a_long_list_without_choosing_and_the_chosen_set_is_in_sight(launch, tmp_path):
    sets = [Rules.of(size, [2], may_touch=True, turn="one") for size in range(6, 16)]
    keep(tmp_path, {rules: f"Sea {rules.size:02}" for rules in sets})
    play = launch(size=(360, 640), rules=str(sets[-1]))
    listed(play)
    card = play.card
    bar = find(card, "scroller").verticalScrollBar()
    let_layouts_settle()
    assert not card.buttons[sets[-1]].visibleRegion().isEmpty()
    assert card.buttons[SALVO].height() == card.buttons[SALVO].sizeHint().height()
    assert not play.window.overlay.verticalScrollBar().maximum()
    before, start = bar.value(), play.middle(card.buttons[sets[-3]])
    play.touch(press=start)
    for distance in range(10, 150, 10):
        pause(10)
        play.touch(move=start + QPoint(0, distance))
    play.touch(release=start + QPoint(0, 140))
    wait_until(lambda: bar.value() < before, seconds=5)
    assert play.card is card


def test_an_invited_friend_sees_the_rules_but_not_the_hosts_name(launch, tmp_path, relay):
    keep(tmp_path / "host", {SMALL: "Private"})
    (tmp_path / "guest").mkdir()
    host = launch(tmp_path / "host", relay=relay.url)
    listed(host)
    host.push(host.card.buttons[SMALL])
    host.push("friends")
    host.push("Online")
    host.push("INVITE")
    wait_until(lambda: host.card.prompt().code)
    guest = launch(tmp_path / "guest", relay=relay.url, seed=2)
    guest.online.join(host.card.prompt().code)
    wait_until(lambda: "accept" in guest.card.buttons)
    name = "House rules 8 × 8"
    assert f"{name}. 8 × 8, ships of 3, 2, 1 that never touch. One shot a turn." in guest.text()
    guest.push(guest.card.buttons["accept"])
    wait_until(lambda: not (host.card or guest.card))
    assert host.match.settings.rules == guest.match.settings.rules == SMALL
