"""`foxgeese puzzles`."""

from dataclasses import asdict

import click

from foxgeese import _puzzles
from foxgeese._cli._answers import say
from foxgeese._cli._options import json_option


@click.command()
@json_option
def puzzles(as_json: bool) -> None:
    """List the puzzles.

    Each has its id, rating, goal, position and themes. Only --json gives the answers away.
    """
    for puzzle in _puzzles.puzzles().values():
        words = f"{puzzle.id:>4}  {puzzle.rating:>4}  {puzzle.goal:<6}  {puzzle.position:<43}"
        say(as_json, asdict(puzzle), f"{words}  {' '.join(puzzle.themes)}")
