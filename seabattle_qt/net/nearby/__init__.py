"""Play on the local network: the host is its own relay, and announces itself by multicast DNS."""
