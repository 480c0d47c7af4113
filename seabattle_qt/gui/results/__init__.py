"""The popup at the end of a battle."""
