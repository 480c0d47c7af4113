"""The screen on which a fleet is placed."""
