"""The help's first page, which is written from the rules of the game on the screen."""

import re
from collections import Counter

from seabattle_qt.core import Rules
from seabattle_qt.core.sample import sample_layout
from seabattle_qt.gui.help.diagram import Diagram
from seabattle_qt.gui.text import weapon_words, words
from seabattle_qt.gui.text.words import translate

SAMPLE = "sample"


def sample_diagram(rules: Rules) -> Diagram:
    return Diagram(str(rules), str(sample_layout(rules).fleet()), in_sight="all")


def markdown(rules: Rules) -> str:
    first, *_, last = map(words.square, rules.grid.squares)
    sea = translate("ThisGame", "**A sea of {size} × {size} squares**, from {first} to {last}.")
    if rules.may_touch:
        touch = translate("ThisGame", "**Ships may touch.** The water round a sunk ship stays unmarked.")
    else:
        touch = translate(
            "ThisGame", "**Ships never touch**, not even at a corner. The water round a sunk ship is marked."
        )
    turn = {
        "one": translate("ThisGame", "**One shot a turn**, hit or miss."),
        "again": translate("ThisGame", "**Hit or sink a ship and you fire again.** A miss passes the turn."),
        "salvo": translate(
            "ThisGame", "**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire."
        ),
        "arsenal": translate(
            "ThisGame", "**One shot a turn, or a weapon.** Each miss earns a keg to pay for one."
        ),
    }[rules.turn]
    land = translate("ThisGame", "**The sea has land.** No ship lies there, and no shot goes there.")
    weapon_line = translate("ThisGame", "**{weapon}** ({ship}, {kegs}). {effect}")
    weapons = [
        weapon_line.format(
            weapon=weapon_words.name(weapon),
            ship=words.ship_name(weapon.ship),
            kegs=weapon_words.kegs(weapon.kegs),
            effect=weapon_words.line(weapon),
        )
        for weapon in rules.turn_kind.weapons
    ]
    caption = translate("ThisGame", "One way to lay out the fleet.")
    ships = Counter(rules.ships).items()
    lines = [
        "# " + translate("ThisGame", "This game"),
        f"## {_literal(words.breakable(words.rules_name(rules)))}",
        f"- {sea.format(size=rules.size, first=first, last=last)}",
        f"- {touch}",
        *[f"- {land}"] * bool(rules.land),
        f"- {turn}",
        *(f"- {line}" for line in weapons),
        "",
        f"![{caption}]({SAMPLE})",
        "",
        translate("ThisGame", "| Ship | Squares | How many |"),
        "|---|---|---|",
        *(f"| {words.ship_name(kind.name)} | {kind.length} | {count} |" for kind, count in ships),
        "",
        translate("ThisGame", "As text: {rules}").format(rules=rules),
    ]
    return "\n".join(lines)


def _literal(text: str) -> str:
    """Markdown that shows just this text."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"&#{ord(mark[0])};", text)
