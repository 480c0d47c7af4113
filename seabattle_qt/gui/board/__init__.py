"""The seas on screen: their models, their scene and the tools that act on them."""
