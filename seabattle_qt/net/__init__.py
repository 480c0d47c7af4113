"""A friend on another machine. magic-wormhole, Twisted and zeroconf load only on threads of their own."""
