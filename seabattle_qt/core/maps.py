"""Ready-made arrangements of land, for a sea of any size."""

from random import Random

from seabattle_qt.core.grid import SIDES, grid_of
from seabattle_qt.core.square import squares_in

# Each is ten rows from the top, with # for land.
MAPS = {
    "isle": ".......... .......... .......... ....##.... ...####... ...####... ....##.... .......... "
    ".......... ..........",
    "twins": ".......... .......... ..##...... .###...... ..#....... .......#.. ......###. ......##.. "
    ".......... ..........",
    "archipelago": ".......... .##....#.. .......#.. .......... ....#..... ....##.... .......... .#......#. "
    ".#.....##. ..........",
    "strait": "....###... ....##.... ....#..... .......... .......... .......... .......... .....#.... "
    "....##.... ...###....",
    "lagoon": "###....### ##......## #........# .......... .......... .......... .......... #........# "
    "##......## ###....###",
    "coast": "#####..... ###....... ##........ ##.....#.. #......#.. #......... #......... ##........ "
    "###....... ####......",
}
_SHARE_OF_LAND, _SQUARES_TO_AN_ISLAND = 0.11, 3


def land_of(picture: str, size: int) -> int:
    """The mask of a map's land, stretched to this size. Its rows are parted by white space."""
    rows = picture.split()

    def nearest(line: int) -> int:
        return (2 * line + 1) * len(rows) // (2 * size)

    return sum(at.bit for at in grid_of(size).squares if rows[nearest(at.row)][nearest(at.column)] == "#")


def random_land(size: int, random: Random) -> int:
    """A few islands, each grown from one square."""
    grid, wanted = grid_of(size), round(_SHARE_OF_LAND * size * size)
    land = sum(square.bit for square in random.sample(grid.squares, wanted // _SQUARES_TO_AN_ISLAND))
    while land.bit_count() < wanted:
        land |= grid.beside(random.choice([*squares_in(land)]), *random.choice(SIDES))
    return land
