"""The start popup."""
