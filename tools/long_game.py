"""A legal game of over 7,000 plies, for the tests and the load measurements."""

from functools import cache, partial
from typing import Any

from foxgeese import Game, Position


@cache
def long_game() -> dict[str, Any]:
    """As a request to the API."""
    game = Game("geese=17,min-geese=1,quiet-limit=200")
    while not game.outcome:
        game.play(max(game.legal_moves, key=partial(_prolongs, game.position)))
    return {"rules": str(game.rules), "moves": game.moves}


def _prolongs(position: Position, move: str) -> tuple[bool, bool, int]:
    """Both sides shuffle, and the geese advance only when the draw is near."""
    after = position.play(move)
    is_time_to_advance = position.turn == "geese" and position.quiet > 190
    return not after.outcome, (after.quiet == 0) == is_time_to_advance, len(after.legal_moves)
