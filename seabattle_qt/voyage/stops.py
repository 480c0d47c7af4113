"""The waters, stops and liveries of ``resources/voyage.toml``, which explains their fields."""

import tomllib
from dataclasses import replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from seabattle_qt.core import Chart, Fleet, Rules, rules_text
from seabattle_qt.core.game import Game, HeadStart, Side
from seabattle_qt.core.maps import MAPS, land_of
from seabattle_qt.core.weapons import Rack, Weapon
from seabattle_qt.match import Level, Match, Memory, Settings, Solo, new_match_id
from seabattle_qt.paths import RESOURCES
from seabattle_qt.puzzle.endgame import ENDGAME_GRADES
from seabattle_qt.puzzle.maker import GRADES, rules_for

_Count = Annotated[int, Meta(ge=0, le=99)]
_Words = Annotated[str, Meta(min_length=1)]


class VoyageError(ValueError):
    """A fault in the voyage's file. The message names the stop."""


class Stop(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"\A[a-z0-9-]+\Z")]
    name: _Words
    line: _Words
    kind: Literal["hunt", "endgame", "puzzle", "duel"]
    level: Level
    stars: tuple[float, float] = (2, 1)
    sea: str = ""
    land: str = ""
    shells: _Count = 0
    wounded: bool = False
    guided: bool = False
    weapons: tuple[str, ...] = ()
    kegs: _Count = 0
    head_start: _Count = 0
    rounds: Annotated[int, Meta(ge=1)] = 1
    grade: str = ""
    size: int = 0

    @cached_property
    def rules(self) -> Rules:
        """The rules of a hunt or a duel."""
        parts, picture = rules_text.read(self.sea), MAPS.get(self.land, self.land or ".")
        if picture.strip(".# "):
            raise ValueError(f"{self.land!r} is no map")
        return Rules.for_battle(rules_text.write(parts._replace(land=land_of(picture, parts.size))))

    @property
    def counts_tries(self) -> bool:
        """Whether its stars are for few tries. Otherwise they are for few shots lost."""
        return self.kind in ("endgame", "puzzle")

    def stars_for(self, measure: float, *, hinted: bool) -> int:
        """The stars for a win with so many tries, or shots lost."""
        return 1 if hinted else 1 + sum(measure <= most for most in self.stars)

    def hunt(self, fleet: Fleet) -> Match:
        """This hunt before its first shot."""
        chart = Chart(self.rules)
        if self.wounded:
            chart = chart.after(fleet.answer(fleet.ships[0].squares[1], chart))
        match = Match.one_sided(new_match_id(), Solo.HUNT, chart, fleet)
        rack = Rack(self.kegs, tuple(Weapon[name.upper()] for name in self.weapons))
        return replace(match, stop=self.id, game=replace(match.game, first_rack=rack))

    def shells_left(self, game: Game) -> int:
        return max(0, self.shells + self.wounded - game.shots_taken(Side.FIRST))

    def duel(self, player: int, memory: Memory) -> Match:
        match = Match.new(new_match_id(), Settings(self.rules, self.level), 0)
        game = Game.new(self.rules, HeadStart(Side.FIRST, self.head_start) if self.head_start else None)
        match = replace(match, game=game, memory=memory, owner=player, stop=self.id)
        return match.with_participant(match.me, player=player)

    def check(self) -> None:
        """Raise an error if the stop cannot be played."""
        if self.stars[0] < self.stars[1]:
            raise ValueError("the third star must ask for more than the second")
        if self.kind == "puzzle":
            rules_for(self.size)
        if self.counts_tries:
            if self.grade not in (GRADES if self.kind == "puzzle" else ENDGAME_GRADES):
                raise ValueError(f"{self.grade!r} is no grade")
            return
        weapons = [Weapon[name.upper()] for name in self.weapons]
        if (weapons or self.kegs) and not (self.kind == "hunt" and self.rules.turn_kind.weapons):
            raise ValueError("only a hunt under Arsenal lists weapons and kegs")
        if self.wounded and (self.rules.lengths[0] < 2 or self.rules.turn_kind.announced):
            raise ValueError("a wounded ship needs two squares, and single shots")
        if self.kind == "hunt" and self.shells < sum(self.rules.lengths) and not weapons:
            raise ValueError("it has too few shells for its fleet")
        self.duel(1, Memory())


class Livery(Struct, frozen=True, forbid_unknown_fields=True):
    name: _Words
    stars: _Count
    colour: Annotated[str, Meta(pattern=r"\A#[0-9A-F]{8}\Z")]


class Water(Struct, frozen=True):
    name: _Words
    level: Level
    stops: tuple[Stop, ...]


class Voyage(Struct, frozen=True, dict=True):
    waters: tuple[Water, ...]
    liveries: tuple[Livery, ...]

    @cached_property
    def stops(self) -> dict[str, Stop]:
        """Every stop by its id, in the order of sailing."""
        return {stop.id: stop for water in self.waters for stop in water.stops}


def read(text: str) -> Voyage:
    table, seen = tomllib.loads(text), set()

    def stop_of(fields: dict[str, Any], level: str) -> Stop:
        try:
            (stop := msgspec.convert({"level": level} | fields, Stop)).check()
            if stop.id in seen:
                raise ValueError("another stop has that id")
        except (ValueError, KeyError, IndexError) as error:
            cause = f"{error} is not known" if isinstance(error, KeyError) else error
            raise VoyageError(f"stop {fields.get('id') or fields.get('name')!r}: {cause}") from error
        seen.add(stop.id)
        return stop

    waters = tuple(
        Water(
            water["name"],
            Level(water["level"]),
            tuple(stop_of(each, water["level"]) for each in water["stop"]),
        )
        for water in table["water"]
    )
    return Voyage(waters, msgspec.convert(table["livery"], tuple[Livery, ...]))


@cache
def voyage() -> Voyage:
    return read((RESOURCES / "voyage.toml").read_text(encoding="utf-8"))
