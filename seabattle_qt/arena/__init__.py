"""Seeded games between shooters, away from the window: ``python -m seabattle_qt.arena``."""
