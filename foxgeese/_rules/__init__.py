"""The board, rule sets, notation, positions and games."""

from foxgeese._rules.rules import Rules  # Pickles written by version 1.0.0 look for it here.

__all__ = ["Rules"]
