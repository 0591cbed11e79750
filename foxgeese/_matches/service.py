"""What a client can do with matches: the transitions, the store and the waiting, put together."""

import secrets
import time
from collections.abc import Callable, Set
from contextlib import suppress
from typing import Final, Literal, NamedTuple

from foxgeese._matches.errors import MatchError, UnavailableError
from foxgeese._matches.limits import Limits
from foxgeese._matches.match import SIDES, Match, Offer, OfferKind
from foxgeese._matches.store import Store, Stored
from foxgeese._matches.tokens import digest_of, new_id, new_secret, token_for
from foxgeese._matches.watcher import Reader, Watcher
from foxgeese._rules.position import Position, Side

Action = Literal["move", "resign", "offer-draw", "offer-undo", "offer-rematch", "accept", "decline"]

WAIT_S: Final = 25
_LOOK_UP_S: Final = 1  # how often a reader looks whether its client and the server are still there
_RETRY_S: Final = 2
# Every reply leaves a seat this long to ask again, so that it does not flicker between requests.
_GRACE_S: Final = 3.5
_OFFERS: Final[dict[Action, OfferKind]] = {
    "offer-draw": "draw",
    "offer-undo": "undo",
    "offer-rematch": "rematch",
}


class View(NamedTuple):
    """A match, as the holder of one seat or a spectator finds it."""

    match: Match
    side: Side | None
    present: Set[Side]


class Known(NamedTuple):
    """What a reader has already, and waits to see changed."""

    revision: int
    present: Set[Side] | None = None  # None: it does not care

    def is_all_of(self, view: View) -> bool:
        return view.match.revision <= self.revision and self.present in (None, view.present)


class Matches:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.limits = limits
        self._store = store
        self._watcher = Watcher(store, limits.waiting)
        self._closed = False

    def create(self, start: Position, side: Side | None, address: str) -> tuple[View, str]:
        """Gives the host's token too. Without a side, chance picks one."""
        side, token = side or secrets.choice(SIDES), new_secret()
        match = Match.begin(new_id(), new_secret(), {side: digest_of(token)}, start)
        self._store.add(match, address)
        return self._attend(Stored(match, {}, 0), side), token

    def join(self, match_id: str, token: str | None, key: str | None) -> tuple[View, str]:
        """Gives the seat that the token or the key already has, or else the open one."""
        while True:
            stored = self._store.load(match_id)
            match = stored.match
            if token is not None:
                return self._attend(stored, _seat_of(match, token)), token
            own = token_for(key, match.salt) if key else new_secret()
            if not match.seat_of(digest_of(own)):
                match = match.join(digest_of(own))
                if not self._store.revise(match):
                    continue  # the host has moved, or somebody else has joined
            return self._attend(stored._replace(match=match), _seat_of(match, own)), own

    def act(
        self, match_id: str, token: str, revision: int, action: Action, move: str, address: str
    ) -> View:
        stored = self._store.load(match_id)
        side = _seat_of(stored.match, token)
        if revision == stored.match.revision:
            match = self._after(stored.match, side, action, move)
            if self._store.revise(match, address):
                return self._attend(stored._replace(match=match), side)
        raise MatchError("stale-revision")

    def read(self, match_id: str, token: str | None) -> View:
        return self._look(Reader(match_id), token)

    def wait(
        self, match_id: str, token: str | None, known: Known, abandoned: Callable[[], bool]
    ) -> View:
        """Gives the match once there is news of it, or as it is after WAIT_S."""
        reader, deadline = Reader(match_id), time.monotonic() + WAIT_S
        with self._watcher.watching(reader) as has_room:
            while known.is_all_of(view := self._look(reader, token)):
                if not has_room:
                    raise no_room_to_wait(self.limits.waiting)
                while not reader.woken.wait(min(_LOOK_UP_S, deadline - time.monotonic())):
                    if self._closed or time.monotonic() >= deadline or abandoned():
                        return view
                reader.woken.clear()
            return view

    def close(self) -> None:
        """Has the readers answered within a second. It takes no lock, so a signal may call it."""
        self._closed = True

    def _after(self, match: Match, side: Side, action: Action, move: str) -> Match:
        match action:
            case "move":
                return match.play(side, move)
            case "resign":
                return match.resign(side)
            case "accept":
                return match.accept(side, new_id())
            case "decline":
                return match.decline()
            case _:
                return match.propose(Offer(_OFFERS[action], side), self.limits.offers, new_id())

    def _look(self, reader: Reader, token: str | None) -> View:
        stored = self._store.load(reader.match_id)
        reader.stamp = stored.stamp
        reader.side = None if token is None else _seat_of(stored.match, token)
        return self._attend(stored, reader.side)

    def _attend(self, stored: Stored, side: Side | None) -> View:
        if side and stored.present.get(side, 0) < _GRACE_S:
            with suppress(UnavailableError):  # what was asked for is done, and must be answered
                self._store.mark_present([(stored.match.id, side)])
        return View(stored.match, side, {*stored.present, side} if side else {*stored.present})


def no_room_to_wait(most: int) -> MatchError:
    detail = f"at most {most} readers may wait in each of the server's processes"
    return MatchError("too-many-readers", detail, retry_s=_RETRY_S)


def _seat_of(match: Match, token: str) -> Side:
    if not (side := match.seat_of(digest_of(token))):
        raise MatchError("wrong-token")
    return side
