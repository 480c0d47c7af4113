"""What a player has achieved, worked out from stored results. It needs only the standard library."""
