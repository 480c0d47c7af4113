"""The saved games and the results. Only `store` and `schema` load SQLAlchemy, which is slow to import."""
