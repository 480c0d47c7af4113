"""The saved games and the results. The home screen reads them without SQLAlchemy, which is slow to import."""
