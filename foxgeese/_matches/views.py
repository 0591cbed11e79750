"""A match as one client sees it, and what a client has seen already."""

from collections.abc import Iterable, Mapping, Set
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
    is_exact: bool = False  # whether a lower revision, as from a restored backup, is news too

    def is_current(self, view: View) -> bool:
        revision = view.match.revision
        is_known = revision == self.revision if self.is_exact else revision <= self.revision
        return is_known and self.present in (None, view.present)


class Watch(NamedTuple):
    """One of the matches that a request asks about."""

    match_id: str
    token: str | None
    client: ClientState


class Changes(NamedTuple):
    views: list[View]
    problems: dict[str, str]  # for each match that cannot be read, the code of the cause


def changes_among(watches: Iterable[Watch], views: Mapping[str, View]) -> list[View]:
    seen = ((watch.client, views.get(watch.match_id)) for watch in watches)
    return [view for client, view in seen if view and not client.is_current(view)]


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
