"""The coach: hints, and the review of a finished game. Only `findings` loads without numpy."""
