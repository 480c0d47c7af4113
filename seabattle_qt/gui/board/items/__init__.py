"""Graphics items. They follow the models, and own only their animations."""
