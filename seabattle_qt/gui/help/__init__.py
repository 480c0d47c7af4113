"""The help and the About box."""
