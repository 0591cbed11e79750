"""A match as one client sees it, and what a client has seen already."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from foxgeese._matches.errors import MatchError
from foxgeese._matches.match import Match
from foxgeese._matches.tokens import digest_of
from foxgeese._matches.uptime import Uptime
from foxgeese._rules.position import Side


class View(NamedTuple):
    match: Match
    side: Side | None  # None for a spectator
    present: Set[Side]
    uptime: Uptime


class ClientState(NamedTuple):
    """What a long poll waits to see changed."""

    revision: int
    present: Set[Side] | None = None  # None: the client does not care

    def is_current(self, view: View) -> bool:
        return view.match.revision <= self.revision and self.present in (None, view.present)


def view_of(match: Match, token: str | None, present: Iterable[Side], uptime: Uptime) -> View:
    """Whoever sends a seat's token is present."""
    if token is None:
        return View(match, None, {*present}, uptime)
    side = seat_of(match, token)
    return View(match, side, {*present, side}, uptime)


def seat_of(match: Match, token: str) -> Side:
    if not (side := match.seat_of(digest_of(token))):
        raise MatchError("wrong-token")
    return side
