"""The seas as graphics items. They follow the models, and own only what is passing."""
