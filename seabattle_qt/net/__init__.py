"""A friend on another machine. Only `wormholes` loads magic-wormhole and Twisted, on a thread of its own."""
