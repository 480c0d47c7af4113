"""Compiled from the Designer files in ui/ by packaging/tools/generate.py."""
