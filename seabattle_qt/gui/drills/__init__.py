"""Drills: the positions of earlier mistakes, asked again."""
