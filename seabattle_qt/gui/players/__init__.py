"""Adding, renaming, switching and removing players."""
