"""The board, rule sets, notation, positions and games."""
