"""Puzzles that the game has made."""

SMALL = """Sea Battle puzzle 1
Rules: size=7 ships=4,3,2,2,1,1,1 touch=no turn=again
Rows: 3 0 3 2 2 3 1
Columns: 2 2 0 5 1 4 0
Given: A3 boat, D4 middle, F6 bottom
"""
SMALL_FLEET = "F3-F6 D3-D5 D1-E1 A6-B6 B1 A3 D7"

HARD = """Sea Battle puzzle 1
Rules: classic
Rows: 2 4 1 1 2 2 2 2 4 0
Columns: 0 5 3 0 3 2 1 2 1 3
Given: I2 right, C3 boat, J8 boat
"""

# Its counts allow a vast number of layouts, and rule them out only at the last ships.
ENDLESS = """Sea Battle puzzle 1
Rules: size=15 ships=2,2,2,2,2,2,2,2,2,2,2,2,2,2,1 touch=no turn=again
Rows: 3 1 3 1 3 1 3 1 3 1 3 1 3 1 1
Columns: 1 3 1 3 1 3 1 3 1 3 1 3 1 3 1
"""
