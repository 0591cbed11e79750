"""Positions and searches in the shapes of the JSON API, which the command line prints too."""

from functools import lru_cache
from typing import Any

from foxgeese import Position, Rules, SearchResult
from foxgeese._definitions import Options


def describe(position: Position) -> dict[str, Any]:
    """All that a client needs to draw and explain the game."""
    rules, outcome = position.rules, position.outcome
    return {
        "rules": str(rules),
        "options": _options(rules).copy(),
        "position": str(position),
        "pieces": {"fox": position.fox, "geese": position.geese},
        "turn": position.turn,
        "legal_moves": position.legal_moves,
        "captures": position.captures,
        "threatened": position.threatened,
        "lines": rules.lines,
        "quiet": position.quiet,
        "stalled": position.stalled,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
    }


def describe_search(position: Position, found: SearchResult) -> dict[str, Any]:
    return {
        "move": found.move,
        "score": found.score,
        "win_in": found.win_in,
        "depth": found.depth,
        "nodes": found.nodes,
        "time_ms": found.time_ms,
        "pv": found.pv,
        "engine": found.engine,
        "state": describe(position.play(found.move)),
    }


@lru_cache(maxsize=64)
def _options(rules: Rules) -> dict[str, int]:
    return {name: getattr(rules, name) for name in Options._fields}
