import os

# For all that runs from here, and every program that it starts: play nearby stays within this computer.
# Only `tests/net/namespaces.py` lifts this, in a network namespace of its own.
os.environ["SEABATTLE_LOOPBACK_ONLY"] = "1"
