"""The voyage: its stops, and how far a player has come. It loads neither Qt nor numpy."""
