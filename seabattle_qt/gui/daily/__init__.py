"""The daily challenge: its calendar and its screen."""
