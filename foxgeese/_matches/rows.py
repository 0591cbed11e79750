"""A match as a row of its table, and back."""

import sys
from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any, Final

from foxgeese._matches.clock import Clock
from foxgeese._matches.match import SIDES, Match, Offer, Result
from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules

_CLOCK_COLUMNS: Final = {f"clock_{field.name}": field.name for field in fields(Clock)}


def row_of(match: Match) -> dict[str, Any]:
    winner, reason = match.result or (None, None)
    offer_kind, offer_by = match.offer or (None, None)
    return {
        "id": match.id,
        "revision": match.revision,
        "rules": str(match.start.rules),
        "start": str(match.start),
        "moves": " ".join(match.moves),
        "position": str(match.position),
        "salt": match.salt,
        **{f"{side}_digest": match.seats.get(side) for side in SIDES},
        "winner": winner,
        "reason": reason,
        "offer_kind": offer_kind,
        "offer_by": offer_by,
        **{f"{side}_offers": match.offers_made.get(side, 0) for side in SIDES},
        "next": match.next,
        **{column: getattr(match.clock, name, None) for column, name in _CLOCK_COLUMNS.items()},
    }


def match_of(row: Mapping[Any, Any]) -> Match:
    start = _start_of(row["rules"], row["start"])
    clock = {name: row[column] for column, name in _CLOCK_COLUMNS.items()}
    return Match(
        id=row["id"],
        revision=row["revision"],
        start=start,
        moves=tuple(map(sys.intern, row["moves"].split())),  # the watcher holds many matches
        position=Position.parse(row["position"], start.rules),
        salt=row["salt"],
        seats={side: digest for side in SIDES if (digest := row[f"{side}_digest"])},
        result=Result(row["winner"], row["reason"]) if row["reason"] else None,
        offer=Offer(row["offer_kind"], row["offer_by"]) if row["offer_kind"] else None,
        offers_made={side: made for side in SIDES if (made := row[f"{side}_offers"])},
        next=row["next"],
        clock=Clock(**clock) if clock["seconds"] else None,
    )


@lru_cache(maxsize=64)
def _start_of(rules: str, position: str) -> Position:
    """Most matches begin alike."""
    return Position.parse(position, Rules.parse(rules))
