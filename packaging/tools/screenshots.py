"""Render every screen in both themes, wide and tall, and the README's pictures.

python packaging/tools/screenshots.py [FOLDER [LANGUAGE]]     FOLDER is build/screens by default

The README's pictures are replaced only when no folder is given.
"""

import sys
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QPointF, QRect, QTimer
from PySide6.QtWidgets import QWidget

from seabattle_qt.app import assemble, start_qt
from seabattle_qt.career.daily import Try, daily_fleet
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Fleet, Rules, Square, rules_text
from seabattle_qt.core.game import Side
from seabattle_qt.core.maps import MAPS, land_of
from seabattle_qt.core.rules import ARSENAL
from seabattle_qt.core.weapons import Strike, Weapon
from seabattle_qt.gui import routes
from seabattle_qt.gui.battle.screen import BattleScreen
from seabattle_qt.gui.board.tool import Pointer
from seabattle_qt.gui.daily.card import TodayCard
from seabattle_qt.gui.daily.panel import TryPanel
from seabattle_qt.gui.placing.screen import PlacingScreen
from seabattle_qt.gui.progress.screen import ProgressScreen
from seabattle_qt.gui.puzzle.screen import PuzzleScreen
from seabattle_qt.gui.review.screen import ReviewScreen
from seabattle_qt.gui.text import days
from seabattle_qt.match import Level, Match, Phase, Settings, new_match_id
from seabattle_qt.play import seeding
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.startup.options import Options
from seabattle_qt.voyage.stops import voyage
from seabattle_qt.voyage.visits import Visit

PROJECT = Path(__file__).resolve().parents[2]
SHAPES = {"wide": (1280, 800), "tall": (360, 640)}
FLEETS = {
    CLASSIC: "B2-E2 H2-H4 B8-D8 A4-A5 F6-G6 I8-I9 J1 D5 F10 J6",
    FIVE_SHIPS: "B2-F2 I3-I6 B5-B7 D9-F9 E6-F6",
}
FRAME_TIME = 40
STRIPS = {
    "tall": ("home", "placing-green", "battle", "results"),
    "more": ("friends", "today", "daily", "progress"),
}
PUZZLE_DAY = date(2026, 1, 3)
PLAYER, FAMILY = "Maya", ("Leo", "Grandpa")
BEATEN = (Level.EASY, Level.NORMAL, Level.NORMAL, Level.NORMAL, Level.HARD)
STREAK = 5
STARS = (3, 3, 2, 3, 1, 3)


def _pause(milliseconds: int = 20) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _played_out(level: Level, seed: int) -> Match:
    """A finished game against this level, in which the player fires as Crazy would."""
    fleets = [seeding.dealt_fleet(CLASSIC, seed, side) for side in Side]
    match = Match.new(new_match_id(), Settings(CLASSIC, level), seed).with_participants(fleet=fleets)
    while not match.game.over:
        side = match.game.turn
        chart = match.game.charts[side]
        square = seeding.computer_shot(Level.CRAZY if side is match.me else level, chart, seed)
        match = match.after(fleets[side.other].answer(square, chart))
    return match


def _finished_try(day: date) -> Try:
    hits = [str(square) for ship in daily_fleet(day).ships for square in ship.squares]
    misses = [str(square) for square in FIVE_SHIPS.grid.squares if str(square) not in hits][::4]
    return Try(day, counted=True, shots=(*misses, *hits), finished=True, par=44)


class Studio:
    """One run of the game, on scratch data."""

    def __init__(self, data: Path, theme: str, size: tuple[int, int], language: str) -> None:
        self.window = assemble(data, Options(seed=11))
        self.window.choices.knows_cost_of_hints = True
        self.window.controller.seeded = False  # The results are to look as those of an ordinary game do.
        self.controller, self.navigator = self.window.controller, self.window.navigator
        self.preferences = preferences = self.window.preferences
        preferences.theme, preferences.language, preferences.sound = theme, language, False
        preferences.pace = Pace.INSTANT
        self.window.resize(*size)
        self.window.show()
        self.add_family()

    def add_family(self) -> None:
        """Name the players, and give the first a rank, some medals and a streak."""
        players, store = self.window.context.players, self.window.store
        players.rename(players.current, PLAYER)
        for name in FAMILY:
            players.add(name)
        seeds = count()
        for level in BEATEN:
            games = (_played_out(level, seed) for seed in seeds)
            store.keep(next(match for match in games if match.game.winner is match.me))
        for stop, stars in zip(voyage().stops, STARS, strict=False):
            SoloGames(store).keep_visit(stop, Visit(stars))
        for ago in range(STREAK, 0, -1):
            SoloGames(store).keep_try(_finished_try(PUZZLE_DAY - timedelta(ago)))

    @property
    def battle(self) -> BattleScreen:
        return cast(BattleScreen, self.navigator.screen(routes.BattleRoute))

    def picture(self, widget: QWidget | None = None, area: QRect | None = None) -> Image.Image:
        widget = widget or self.window
        return ImageQt.fromqpixmap(widget.grab(area or widget.rect())).convert("RGB")

    def screens(self, rules: Rules) -> Iterator[tuple[str, Image.Image]]:
        window, commands = self.window, self.window.commands
        placing = cast(PlacingScreen, self.navigator.screen(routes.PlacingRoute))
        editor = placing.editor
        window.choices.rules, window.choices.level = rules, Level.HARD
        for name, route in (
            ("players", routes.PlayersRoute()),
            ("player", routes.PlayersRoute(settings_only=True)),
            ("puzzles", routes.PuzzlesRoute()),
            ("voyage", routes.VoyageRoute()),
            ("friends", routes.FriendsRoute()),
            ("home", routes.HomeRoute()),
        ):
            self.navigator.go(route)
            _pause(400)
            yield name, self.picture()

        window.context.intents.play_new.emit(Level.HARD)
        fleet = Fleet.parse(rules, FLEETS[rules])
        for slot in 0, 2, 4:
            editor.put(slot, fleet.ships[slot])
        tool, sea = placing.view.tool, placing.own.item
        tool.press(Pointer(placing.fleet.dock_areas[1].center()))
        for name, square in ("placing-green", "H8"), ("placing-red", "F2"):
            tool.slide(Pointer(sea.pos() + sea.centre(Square.parse(square)) + QPointF(0.2, 0.25) * sea.cell))
            _pause()
            yield name, self.picture()

        tool.cancel()
        editor.lay_out(fleet)
        commands.fight.trigger()
        self.fight(shots=24)
        bubble = self.battle.opponent.bubble
        bubble.hide()  # The line is to answer a shot that the picture shows.
        while not (bubble.isVisible() and self.controller.match.game.charts[Side.FIRST].hit_mask):
            self.fight(shots=1, level=Level.CRAZY)
        yield "battle", self.picture()
        commands.hint.trigger()
        while not self.battle.hints.current:
            _pause()
        yield "hint", self.picture()
        commands.hint.trigger()
        yield "odds", self.picture()
        commands.hint.trigger()
        commands.pause.trigger()
        _pause()
        yield "pause", self.picture()
        commands.pause.trigger()
        for number, frame in enumerate(self.sinking()):
            yield f"sinking-{number:02}", frame

        self.fight(shots=100)
        while self.window.context.verdicts.played.unjudged(Side.FIRST):
            _pause()
        _pause()
        yield "results", self.picture()
        commands.review.trigger()
        review = cast(ReviewScreen, self.navigator.side_screen).review
        while not review.complete:
            _pause()
        _pause()
        yield "review-verdict", self.picture()
        review.go_to(max(review.mistakes, default=30))
        _pause()
        yield "review", self.picture()
        review.go_to(len(review.moves))
        while not review.hiding:
            _pause()
        yield "review-hiding", self.picture()
        yield "arsenal", self.arsenal()
        yield "puzzle", self.puzzle()
        yield from self.daily()
        yield from self.progress()
        for kind in routes.every_route(routes.DialogRoute):
            self.navigator.go(kind())
            dialog = self.navigator.dialog(kind)
            dialog.resize(dialog.size().boundedTo(window.size()))
            _pause(100)
            yield kind.command, self.picture(dialog)
            dialog.close()

    def arsenal(self) -> Image.Image:
        """A battle among islands, with a sonar's box on the sea and a torpedo in hand."""
        land = land_of(MAPS["twins"], ARSENAL.size)
        self.window.choices.rules = Rules.parse(rules_text.write(ARSENAL.parts._replace(land=land)))
        self.window.context.intents.play_new.emit(Level.NORMAL)
        self.window.commands.shuffle.trigger()
        self.window.commands.fight.trigger()
        self.fight(shots=9)
        self.controller.human.take_turn(Strike(Weapon.SONAR, Square.parse("H3")))
        self.fight(shots=1)
        self.battle.opponent.bubble.hide()
        self.battle.enemy.table.go_to(Square.parse("C9"))
        self.battle.arsenal.take_number(4)
        return self.picture()

    def progress(self) -> Iterator[tuple[str, Image.Image]]:
        self.navigator.go(routes.ProgressRoute())
        tabs = cast(ProgressScreen, self.navigator.side_screen).tabs
        for number, name in enumerate(("progress", "history", "family")):
            tabs.setCurrentIndex(number)
            _pause(400)
            yield name, self.picture()

    def daily(self) -> Iterator[tuple[str, Image.Image]]:
        """Today's, fired at as Crazy would."""
        self.navigator.go(routes.TodayRoute())
        _pause(100)
        cast(TodayCard, self.navigator.popup).ui.play.click()
        screen = cast(TryPanel, self.battle.solo)
        while not screen.shown.par:
            _pause()
        while not screen.shown.finished:
            if len(screen.shown.shots) == 18:
                self.battle.notices[self.battle.enemy].clear()
                yield "daily", self.picture()
            square = seeding.computer_shot(Level.CRAZY, screen.shown.chart, 1)
            self.fire(square)
            _pause(60)
        self.navigator.go(routes.TodayRoute())
        _pause(100)
        yield "today", self.picture()

    def puzzle(self) -> Image.Image:
        """A hard one, at its first supposition with some steps to follow."""
        self.navigator.go(routes.PuzzleRoute(PUZZLE_DAY))
        screen = cast(PuzzleScreen, self.navigator.side_screen)
        while not (screen.game and screen.game.step and len(screen.game.step.chain) > 1):
            screen.commands.hint.trigger()
            _pause()
        return self.picture()

    def fight(self, shots: int, level: Level = Level.EASY) -> None:
        for number in range(shots):
            self.await_turn()
            if (match := self.controller.match).phase is Phase.BATTLE:
                # Every fourth shot is a careless one, for the review to find.
                shooter = Level.CRAZY if number % 4 else level
                self.fire(seeding.computer_shot(shooter, match.game.charts[Side.FIRST], match.seed))
        self.await_turn()
        # The shots come faster here than a person fires them.
        for notice in self.battle.notices.values():
            notice.clear()
        _pause(100)

    def sinking(self) -> Iterator[Image.Image]:
        """The frames of the longest ship afloat going down, with the clock moved by hand."""
        match = self.controller.match
        enemy, chart = match.fleets[Side.SECOND], match.game.charts[Side.FIRST]
        assert enemy
        ship = next(ship for ship in enemy.ships if ship not in chart.wrecks)
        *first, last = (square for square in ship.squares if square.bit & chart.open_mask)
        for square in first:
            self.fire(square)
        self.fight(shots=0)
        self.battle.opponent.bubble.hide()  # Or its own timer would hide it at some frame.
        yield self.picture()
        self.preferences.pace = Pace.NORMAL
        running = self.battle.canvas.motion.running

        def hold() -> None:
            for animation in running.values():
                animation.pause()

        self.controller.landed.connect(hold)
        self.fire(last)
        self.controller.landed.disconnect(hold)
        while running:
            yield self.picture()
            for animation in list(running.values()):
                animation.setCurrentTime(animation.currentTime() + FRAME_TIME)
        yield self.picture()
        self.preferences.pace = Pace.INSTANT

    def fire(self, square: Square) -> None:
        self.await_turn()
        before = self.controller.match
        self.battle.enemy.table.go_to(square, by_pointer=True)
        self.controller.human.fire(square)
        while self.controller.match.game == before.game:
            _pause(1)

    def await_turn(self) -> None:
        while not (self.controller.human.aiming or self.controller.match.game.over):
            _pause(1)


def render(theme: str, shape: str, language: str) -> dict[str, Image.Image]:
    with TemporaryDirectory() as data:
        studio = Studio(Path(data), theme, SHAPES[shape], language)
        pictures = dict(studio.screens(FIVE_SHIPS if (theme, shape) == ("night-sea", "tall") else CLASSIC))
        studio.window.close()
        studio.window.deleteLater()
        return pictures


def save_for_readme(sets: dict[tuple[str, str], dict[str, Image.Image]]) -> None:
    folder = PROJECT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    sets["notebook", "wide"]["voyage"].save(folder / "voyage.png", optimize=True)
    sets["notebook", "wide"]["home"].save(folder / "home.png", optimize=True)
    sets["notebook", "wide"]["battle"].save(folder / "battle.png", optimize=True)
    sets["night-sea", "wide"]["arsenal"].save(folder / "arsenal.png", optimize=True)
    sets["night-sea", "wide"]["review"].save(folder / "review.png", optimize=True)
    sets["notebook", "wide"]["puzzle"].save(folder / "puzzle.png", optimize=True)
    for file, names in STRIPS.items():
        width, height = SHAPES["tall"]
        strip = Image.new("RGBA", (len(names) * (width + 12) - 12, height))
        for number, (name, theme) in enumerate(zip(names, cycle(("night-sea", "notebook")))):
            strip.paste(sets[theme, "tall"][name], (number * (width + 12), 0))
        strip.save(folder / f"{file}.png", optimize=True)
    first, *rest = (
        frame.resize((960, 600)) for name, frame in sets["night-sea", "wide"].items() if "sinking" in name
    )
    times = [700, *[FRAME_TIME] * (len(rest) - 1), 1600]
    first.save(folder / "sinking.webp", save_all=True, append_images=rest, duration=times, loop=0, quality=85)


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else PROJECT / "build" / "screens"
    language = sys.argv[2] if len(sys.argv) > 2 else "en"
    folder.mkdir(parents=True, exist_ok=True)
    days.today = lambda: PUZZLE_DAY  # A day that is past, so that no picture gives a fleet away.
    start_qt(offscreen=True)
    sets = {
        (theme, shape): render(theme, shape, language)
        for theme in ("notebook", "night-sea")
        for shape in SHAPES
    }
    for (theme, shape), pictures in sets.items():
        for name, picture in pictures.items():
            if "sinking" not in name or name == "sinking-09":
                picture.save(folder / f"{theme}-{shape}-{name}.png")
    if len(sys.argv) == 1:
        save_for_readme(sets)


if __name__ == "__main__":
    main()
