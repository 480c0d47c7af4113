"""Counts and samples the fleets that agree with a chart. The levels and the coach import only these names."""

from seabattle_qt.odds.chances import careful_odds, quick_odds, square_chances, usual_chances
from seabattle_qt.odds.counting import count_places, possible_places
from seabattle_qt.odds.masks import Flags, Floats, Integers, flags_of, mask_of
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.sampling import NoRoomError, draw_layouts, fleet_of, random_fleet

__all__ = [
    "Flags", "Floats", "Integers", "NoRoomError", "careful_odds", "count_places", "draw_layouts", "flags_of",
    "fleet_of", "mask_of", "placements", "possible_places", "quick_odds", "random_fleet", "square_chances",
    "usual_chances",
]  # fmt: skip
