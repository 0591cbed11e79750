"""Mines, rates and verifies the puzzles. docs/puzzles.md has the method."""
