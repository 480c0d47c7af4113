from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import FIVE_SHIPS, Rules
from seabattle_qt.gui.battle.log import STRIPE
from seabattle_qt.gui.board.items.sea import DIMMING
from seabattle_qt.gui.choices import COLOURS
from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.gui.theme import themes
from seabattle_qt.play.pace import Pace
from tests.controls import find
from tests.gui.painted_text import faults, let_layouts_settle
from tests.processes import python
from tests.real_input import CTRL, Key, pause, wait_until

PALETTES = [*themes().values(), *(theme.in_high_contrast for theme in themes().values())]
each_theme = pytest.mark.parametrize("theme", themes().values(), ids=list(themes()))
each_palette = pytest.mark.parametrize("theme", PALETTES, ids=[theme.key for theme in PALETTES])


def rgb(theme, name):
    return np.array(theme.colour(name).getRgbF()[:3])


def contrast(*colours):
    linear = [
        np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4) for colour in colours
    ]
    dark, light = sorted(colour @ [0.2126, 0.7152, 0.0722] for colour in linear)
    return (light + 0.05) / (dark + 0.05)


@each_palette
def test_text_has_a_contrast_of_4_5_to_1(theme):
    grounds = ("ground", "ground_edge", "card", "button", "button_hover")
    pairs = [(ink, ground) for ink in ("text", "text_soft") for ground in grounds]
    sides = [(ink, ground) for ink in (*COLOURS, "fits", "blocked") for ground in ("card", "ground")]
    for ink, ground in [*pairs, ("on_accent", "accent"), ("hit", "ground"), ("hit", "card"), *sides]:
        assert contrast(rgb(theme, ink), rgb(theme, ground)) >= 4.5, (ink, ground)
    stripe = rgb(theme, "card") * (1 - STRIPE) + rgb(theme, "text_soft") * STRIPE
    for ink in "text_soft", *COLOURS, "fits", "blocked":
        assert contrast(rgb(theme, ink), stripe) >= 4.5, ink


@each_palette
def test_marks_have_a_contrast_of_3_to_1_also_on_the_sea_that_recedes(theme):
    water = rgb(theme, "water")
    veiled = water * (1 - DIMMING) + rgb(theme, "ground") * DIMMING
    for mark in "hit", "miss", "cleared", "pencil", "latest", "fits", "blocked", "focus":
        assert min(contrast(rgb(theme, mark), ground) for ground in (water, veiled)) >= 3, mark


@each_theme
def test_grid_lines_have_a_contrast_of_3_to_1_in_high_contrast(theme):
    assert contrast(*(rgb(theme.in_high_contrast, name) for name in ("sea_grid", "water"))) >= 3


@each_theme
def test_marks_differ_in_a_grey_picture(qapp, theme):
    def grey(part):
        image = QImage(40, 40, QImage.Format.Format_RGB32)
        image.fill(theme.colour("water"))
        if part:
            with QPainter(image) as painter:
                painter.drawPixmap(0, 0, theme.pixmap(part, QSizeF(40, 40), 1))
        image.convertTo(QImage.Format.Format_Grayscale8)
        return np.array(image.constBits(), dtype=int)

    for one, other in combinations(["", "miss", "cleared", "hit", "sunk", "latest", "pencil"], 2):
        assert (abs(grey(one) - grey(other)) > 40).sum() >= 16, (one, other)


@each_theme
def test_every_class_of_ship_is_drawn_at_its_length(qapp, theme):
    for kind in {*FIVE_SHIPS.ships, *Rules.parse("size=12 ships=6,5,4,3,2,1 touch=no turn=one").ships}:
        box = theme.art.boundsOnElement(f"ship-{kind.name.lower()}")
        assert box.width() == pytest.approx(kind.length * box.height())


def check_widgets(root):
    """A name of the greatest length may be shortened. The tour allows that to no other text."""
    assert [fault for fault in faults(root) if not fault.endswith("is shortened")] == []


def check_screen(play):
    let_layouts_settle()
    if play.card:
        assert not play.window.overlay.verticalScrollBar().isVisible()
        check_widgets(play.card)
        return
    game = play.game
    check_widgets(game.header)
    placing = game is play.placing
    if placing:
        check_widgets(game.panel)
    places = [sea.item.place for sea in game.seas if game.isVisible()]
    parts = [place.water if placing else place.whole for place in places]
    widgets = (game.header, game.panel if placing else game.log)
    parts += [widget.geometry() for widget in widgets if widget.isVisible()]
    parts += [game.fleet.dock] if placing else []
    assert all(game.rect().contains(part) for part in parts)
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))


@pytest.mark.parametrize("size", [(360, 640), (800, 600), (1280, 800), (2560, 1440)])
def test_the_seas_and_the_panels_keep_clear_of_one_another(launch, size):
    play = launch(size=size)
    check_screen(play.to_placing())
    check_screen(play.deploy())


@pytest.mark.parametrize(
    "setting",  # Width, height, scale, points of the system's font, and language.
    [
        "360 640 2 20 ru",
        "800 600 1 10 fr --quick",  # The longest language.
        "360 640 1 12 zh_CN --quick",
        *(
            pytest.param(f"360 640 2 20 {each}", marks=pytest.mark.lengthy)
            for each in ("de", "es", "fr", "pt_BR", "zh_CN")
        ),
        "800 600 1 9 en --text 200 --quick",
        pytest.param("360 640 1 9 en", marks=pytest.mark.lengthy),
        pytest.param("800 600 1.25 20 ru", marks=pytest.mark.lengthy),
        pytest.param("1280 800 1.5 20 en", marks=pytest.mark.lengthy),
        pytest.param("2560 1440 1 9 en", marks=pytest.mark.lengthy),
    ],
)
def test_no_text_is_cut_or_collides_on_any_screen_popup_or_dialog(relay, setting):
    tour = python("-m", "tests.gui.tour", *setting.split(), "--relay", relay.url)
    assert tour.stdout.splitlines() == [], tour.stdout
    assert (tour.returncode, "Traceback" in tour.stderr) == (0, False), tour.stderr


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("is cut", lambda play: play.find("rulesHeading").setFixedWidth(10)),
        ("is shortened", lambda play: play.find("rulesHeading").setText("Rul…")),
        ("needs more lines", lambda play: play.find("rulesLine").setText("Many more words. " * 30)),
        ("runs into", lambda play: play.find("rulesHeading").move(play.find("levelHeading").pos())),
    ],
)
def test_each_kind_of_fault_is_seen(play, fault, spoil):
    assert list(faults(play.home.panel)) == []
    play.home.panel.layout().setEnabled(False)
    spoil(play)
    assert any(fault in line for line in faults(play.home.panel))


def test_the_layout_follows_the_window(play):
    own, enemy = play.to_battle().game.own.item, play.game.enemy.item
    assert (own.cell, own.y()) == (enemy.cell, enemy.y())
    assert own.x() < enemy.x()
    play.resize(500, 900)
    assert enemy.cell == 2 * own.cell
    assert enemy.y() < own.y()


@pytest.mark.parametrize("size", [(320, 320), (2000, 320), (320, 1500), (700, 701)])
def test_a_window_of_any_shape_is_playable(launch, size):
    play = launch(size=size)
    play.key(Key.Key_Return)
    play.drag(play.berth(0), play.own("B2"))
    assert play.placed[0] == "B2-E2"
    play.push("Random")
    play.push("FIGHT")
    play.settle()
    play.fire("J10")
    assert play.fired == ["J10"]


def running_timers(play):
    return [
        timer for timer in play.window.findChildren(QTimer) if timer.isActive() and not timer.isSingleShot()
    ]


def test_effects_hold_up_no_shot_and_leave_nothing_behind(launch, tmp_path_factory):
    def sink_the_battleship(play):
        for square in play.to_battle().match.fleets[1].ships[0].squares:
            play.fire(square)
        return play.game.canvas

    plain = sink_the_battleship(launch(tmp_path_factory.mktemp("plain")))
    play = launch(pace=Pace.RELAXED)
    canvas = sink_the_battleship(play)
    assert len(canvas.items()) > len(plain.items())
    wait_until(lambda: not canvas.motion.running)
    moved, still = (
        sorted((item.opacity(), item.scale()) for item in each.items()) for each in (canvas, plain)
    )
    assert moved == still
    assert running_timers(play) == []


@pytest.mark.parametrize(
    "quieten",
    [
        lambda play: play.key(Key.Key_Escape),
        lambda play: play.window.showMinimized(),
        lambda play: play.window.hide(),
        lambda play: setattr(play.window.preferences, "reduce_motion", True),
    ],
    ids=["paused", "minimised", "hidden", "reduced"],
)
def test_nothing_moves_when_it_should_be_still(launch, quieten):
    play = launch(pace=Pace.NORMAL).to_battle()
    play.fire(play.ships_left()[0])
    assert len(running_timers(play)) == 1
    quieten(play)
    assert (running_timers(play), play.game.canvas.motion.running) == ([], {})


def test_preferences_apply_at_once_in_mid_battle(launch):
    play = launch(pace=None).to_battle()
    play.fire(play.ships_left()[0])
    before = play.match
    play.key(Key.Key_Comma, modifier=CTRL)
    dialog = play.dialog("preferences")
    play.activate(dialog)
    for choices, steps in ("theme", 1), ("pace", 1), ("language", 1 + LANGUAGES.index("ru")):
        find(dialog, choices).setFocus()
        play.key(*[Key.Key_Down] * steps)
    find(dialog, "volume").setFocus()
    play.key(Key.Key_Home, Key.Key_PageUp)
    pause(5)
    night = themes()["night-sea"]
    assert (play.game.canvas.theme, play.controller.pace, play.ear.volume) == (night, Pace.INSTANT, 0.1)
    assert play.window.grab().toImage().pixelColor(play.enemy("E5")).lightness() < 100
    assert dialog.grab().toImage().pixelColor(2, 2) == night.colour("card")
    assert find(play.game, "status").palette().windowText().color() == night.colour("text")
    assert (play.title, dialog.windowTitle()) == ("Ваш ход, выстрел 2 — Морской бой", "Настройки")
    assert (play.game.log.model().index(0).data()[:6], play.match) == ("1. Вы:", before)


def test_a_theme_switched_to_looks_the_same_as_one_started_in(launch):
    def pictures(play):
        play.saves_done()
        let_layouts_settle()
        start = play.window.grab().toImage()
        play.window.commands.about.trigger()
        return start, play.dialog("about").grab().toImage()

    for key in [*themes()] * 2:
        play = launch()
        pictures(play)
        play.dialog("about").close()
        play.activate()
        play.window.preferences.theme = key
        switched = pictures(play)
        play.quit()
        started = launch()
        assert pictures(started) == switched
        started.quit()


def test_the_theme_follows_the_system_unless_one_is_chosen(play, monkeypatch):
    play.to_placing()
    hints = QApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert play.game.canvas.theme.dark
    play.window.preferences.theme = "notebook"
    assert not play.game.canvas.theme.dark
