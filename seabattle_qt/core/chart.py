"""All that a shooter knows of the other sea."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from seabattle_qt.core.arguments import check_type
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import (
    AlreadyFiredError,
    BattleOverError,
    ImpossibleAnswerError,
    MarkedClearError,
    OffTheSeaError,
    SalvoError,
)
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.ship import Ship, ShipClass
from seabattle_qt.core.shot import Answer, Shot
from seabattle_qt.core.square import Square, squares_in
from seabattle_qt.core.weapons import SonarCount


class Mark(Enum):
    UNKNOWN = auto()
    MISS = auto()
    CLEARED = auto()
    HIT = auto()
    SUNK = auto()
    LAND = auto()


@dataclass(frozen=True)
class Chart:
    """The rules, the shots so far and their answers. Start with ``Chart(rules)`` and go on with `after`.

    The four masks never overlap: ``hit_mask`` holds only hits on ships that are still afloat.
    """

    rules: Rules
    _: KW_ONLY
    shots: tuple[Shot, ...] = ()
    wrecks: tuple[Ship, ...] = field(default=(), repr=False)
    miss_mask: int = field(default=0, repr=False)
    hit_mask: int = field(default=0, repr=False)
    sunk_mask: int = field(default=0, repr=False)
    cleared_mask: int = field(default=0, repr=False)
    sonar: SonarCount | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        check_type("rules", self.rules, Rules)
        if self.shots and not self.miss_mask | self.hit_mask | self.sunk_mask:
            raise ImpossibleAnswerError(Cause.SHOTS_NOT_CHARTED.message())

    @property
    def all_sunk(self) -> bool:
        return len(self.wrecks) == len(self.rules.ships)

    @cached_property
    def afloat(self) -> tuple[ShipClass, ...]:
        """The ships not yet sunk, longest first."""
        afloat = list(self.rules.ships)
        for wreck in self.wrecks:
            afloat.remove(wreck.kind)
        return tuple(afloat)

    @property
    def open_mask(self) -> int:
        return self.rules.sea & ~(self.miss_mask | self.hit_mask | self.sunk_mask | self.cleared_mask)

    @property
    def barred_mask(self) -> int:
        """The squares on which no ship afloat can lie."""
        return self.miss_mask | self.cleared_mask | self.sunk_mask

    @property
    def open_squares(self) -> tuple[Square, ...]:
        """The squares that may still be fired at."""
        return tuple(squares_in(self.open_mask))

    @property
    def hits(self) -> int:
        """How many shots struck a ship."""
        return (self.hit_mask | self.sunk_mask).bit_count()

    @cached_property
    def unfound(self) -> tuple[int, int]:
        """The mask of the open squares in the sonar's box, and how many of them hold a ship."""
        if not self.sonar:
            return 0, 0
        box = self.sonar.strike.mask(self.rules.grid)
        return box & self.open_mask, self.sonar.ships - (box & (self.hit_mask | self.sunk_mask)).bit_count()

    def mark(self, square: Square) -> Mark:
        bit = square.bit
        if bit & self.miss_mask:
            return Mark.MISS
        if bit & self.hit_mask:
            return Mark.HIT
        if bit & self.sunk_mask:
            return Mark.SUNK
        if bit & self.rules.land:
            return Mark.LAND
        return Mark.CLEARED if bit & self.cleared_mask else Mark.UNKNOWN

    def check_shot(self, square: Square) -> None:
        """Raise a `RuleError` unless this square may be fired at."""
        bit = square.bit
        if bit & self.rules.land:
            raise OffTheSeaError(Cause.ON_LAND.message(place=square))
        if not bit & self.rules.sea:
            raise OffTheSeaError(Cause.OFF_THE_SEA.message(place=square))
        if bit & self.cleared_mask:
            raise MarkedClearError(Cause.MARKED_CLEAR.message(square=square))
        if not bit & self.open_mask:
            raise AlreadyFiredError(Cause.ALREADY_FIRED.message(square=square))
        if self.all_sunk:
            raise BattleOverError(Cause.ALL_SUNK.message(square=square))

    def check_shots(self, squares: Sequence[Square], due: int) -> None:
        """Raise a `RuleError` unless these are so many different squares that may be fired at."""
        if not len(squares) == len(set(squares)) == due:
            raise SalvoError(Cause.SALVO_SIZE.message(due=due, given=" ".join(map(str, squares[:20]))))
        for square in squares:
            self.check_shot(square)

    def after(self, shot: Shot | SonarCount) -> "Chart":
        if isinstance(shot, SonarCount):
            return replace(self, sonar=shot)._with_box_settled()
        self.check_shot(shot.square)
        misses, hits, sunk, cleared = self.miss_mask, self.hit_mask, self.sunk_mask, self.cleared_mask
        wrecks = self.wrecks
        if shot.answer is Answer.MISS:
            misses |= shot.square.bit
        else:
            hits |= shot.square.bit
        if wreck := shot.ship:
            self._check_sinking(shot, wreck, hits)
            wrecks += (wreck,)
            hits &= ~wreck.mask
            sunk |= wreck.mask
            cleared |= self.rules.room_taken(wreck.mask) & ~(misses | sunk)
        return Chart(
            self.rules,
            shots=(*self.shots, shot),
            wrecks=wrecks,
            miss_mask=misses,
            hit_mask=hits,
            sunk_mask=sunk,
            cleared_mask=cleared,
            sonar=self.sonar,
        )._with_box_settled()

    def _with_box_settled(self) -> "Chart":
        """The chart with the rest of the sonar's box marked as clear, if its count is all found."""
        if not self.sonar:
            return self
        box, ships = self.unfound
        if not 0 <= ships <= box.bit_count():
            raise ImpossibleAnswerError(Cause.IMPOSSIBLE_COUNT.message())
        return replace(self, cleared_mask=self.cleared_mask | box) if box and not ships else self

    def _check_sinking(self, shot: Shot, wreck: Ship, hits: int) -> None:
        if wreck.kind not in self.afloat:
            raise ImpossibleAnswerError(Cause.NOT_AFLOAT.message(shot=shot))
        if not wreck.mask & shot.square.bit or wreck.mask & ~hits:
            raise ImpossibleAnswerError(Cause.SUNK_TOO_SOON.message(shot=shot))
        if self.rules.room_taken(wreck.mask) & hits & ~wreck.mask:
            raise ImpossibleAnswerError(Cause.WRECK_TOUCHES.message(shot=shot))
