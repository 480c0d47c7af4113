"""What each opponent says. No line speaks of where a ship lies, or of which one was hit."""

from enum import Enum, auto

from PySide6.QtCore import QObject

from seabattle_qt.match import Level


class Occasion(Enum):
    GREETING = auto()
    SCORED = auto()
    WAS_HIT = auto()
    LOST_A_SHIP = auto()
    WON = auto()
    DEFEATED = auto()


class Lines(QObject):
    def of(self, level: Level) -> dict[Occasion, tuple[str, ...]]:
        """The lines for each occasion. They stand here in the order of the occasions."""
        by_level = {
            Level.EASY: (
                (self.tr("Ahoy! I made this hat myself."), self.tr("Ready? I've been practising!")),
                (self.tr("I hit something! Did you see?"), self.tr("Wow, that was lucky!")),
                (self.tr("Eek! You found me!"), self.tr("Hey, good shot!")),
                (self.tr("Glug, glug, glug…"), self.tr("Everybody swim!")),
                (self.tr("I won? Let's play again!"), self.tr("That was fun! One more?")),
                (self.tr("You're great! Will you teach me?"), self.tr("You won! Hooray for you!")),
            ),
            Level.NORMAL: (
                (self.tr("Fair winds, sailor!"), self.tr("A fine day for a battle.")),
                (self.tr("Steady does it."), self.tr("Right on the nose!")),
                (self.tr("Oof! Nicely aimed."), self.tr("Fetch the buckets, lads!")),
                (self.tr("Into the lifeboats!"), self.tr("And I had just painted that one.")),
                (self.tr("Well sailed, shipmate."), self.tr("A good scrap! Another?")),
                (self.tr("Hats off to you, sailor!"), self.tr("Beaten fair and square!")),
            ),
            Level.HARD: (
                (self.tr("Welcome aboard. Let's begin."), self.tr("Show me what you can do.")),
                (self.tr("Right on course."), self.tr("Patience pays.")),
                (self.tr("Sharp eyes!"), self.tr("A clean shot. Well done.")),
                (self.tr("That was well hunted."), self.tr("All hands safe. Carry on!")),
                (self.tr("You kept me busy. Again?"), self.tr("You would do well on my bridge.")),
                (self.tr("I salute you."), self.tr("Superb command. The sea is yours.")),
            ),
            Level.CRAZY: (
                (self.tr("An experiment! How exciting!"), self.tr("Now, where are my glasses?")),
                (self.tr("Eureka!"), self.tr("Oh, I do love sums!")),
                (self.tr("Goodness, my tea!"), self.tr("Fascinating! How did you know?")),
                (self.tr("Oh! A new submarine!"), self.tr("Back to the drawing board!")),
                (
                    self.tr("Marvellous data! Shall we repeat it?"),
                    self.tr("You gave me lots to think about!"),
                ),
                (self.tr("Brilliant! I must write this down."), self.tr("You are a genius, my dear!")),
            ),
            Level.ADMIRAL: (
                (self.tr("It is an honour to face you."), self.tr("Ah, a worthy opponent.")),
                (self.tr("An old sailor's hunch."), self.tr("There is life in the old dog yet.")),
                (self.tr("By my beard, a hit!"), self.tr("I could not have aimed better.")),
                (self.tr("Farewell, old friend."), self.tr("Masterfully done.")),
                (self.tr("Bravely fought. Come again."), self.tr("I shall remember this battle fondly.")),
                (self.tr("My hat is yours. Bravo!"), self.tr("A battle for the history books!")),
            ),
        }
        return dict(zip(Occasion, by_level[level], strict=True))
