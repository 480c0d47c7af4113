"""A match as text: the stored snapshot, and the record that people pass round."""
