"""The popups that lie over the seas."""
