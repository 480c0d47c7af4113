"""What the player is told would be lost by quitting while saving fails."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.storage.contents import Changes, Kind

translate = QCoreApplication.translate


def warning(unsaved: Changes) -> str:
    """The text lists each kind of work that is waiting. It is empty if there is none."""
    kinds = {id.kind for id, text in unsaved.entries.items() if text is not None}
    waiting = (
        (any(unsaved.games.values()), translate("Unsaved", "The latest moves of a battle")),
        (unsaved.results, translate("Unsaved", "The results of %n battle(s)", "", len(unsaved.results))),
        (Kind.DAILY in kinds, translate("Unsaved", "Shots in the daily challenge")),
        (kinds & {Kind.PUZZLE, Kind.SOLVED_PUZZLE, Kind.DRAFT}, translate("Unsaved", "Work on a puzzle")),
        (Kind.DRILL in kinds, translate("Unsaved", "Answers to drills")),
        (Kind.VOYAGE in kinds, translate("Unsaved", "Progress on the voyage")),
        (Kind.RULE_SET in kinds, translate("Unsaved", "Your own rules")),
        (unsaved.new_players or unsaved.new_names, translate("Unsaved", "A new player or a new name")),
    )
    lines = [f"• {line}" for is_waiting, line in waiting if is_waiting]
    heading = translate("Unsaved", "Saving is not working. If you quit now, this will be lost:")
    return "\n".join([heading, *lines]) if lines else ""
