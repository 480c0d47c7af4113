"""The saved games and the results. The start popup reads them without SQLAlchemy, which is slow to import."""
