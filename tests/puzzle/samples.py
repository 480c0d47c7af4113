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

EXPERT = """Sea Battle puzzle 1
Rules: size=8 ships=4,3,3,2,2,1,1,1 touch=no turn=again
Rows: 1 3 ? 1 3 1 ? 0
Columns: ? 2 1 2 ? 3 4 0
Given: A2 left
"""

# As other programs write them.
ADDRESS = "https://puzz.link/p?battleship/10/10/2g514j11h2g11h2j6k354q34r343554r6q6i1o5g1h6j2g2k//d"
ADDRESS_FLEET = "A5-D5 A2-C2 C8-C10 E3-F3 I4-J4 E9-E10 E1 G6 I7 H9"
TALL_ID = "10x12f5,5,4,3,2,1:5,3,2,4,4,5,2,5,3,2,3,3,3,1,4,2,2,1,5,3,3,5,gCpCdSdCgRqStRcCiCgCaCgBcLC"
TALL_FLEET = "F8-F12 E2-E5 D9-D12 G1-I1 A5-C5 H12-J12 A2-B2 H6-I6 A9-B9 H9-H10 G3 J3 A7 C7 A11"
