"""More rules: the list of rule sets, and the editor of house rules."""
