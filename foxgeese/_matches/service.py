"""What a client can do with matches: the transitions, the store and the waiting, put together."""

import secrets
import time
from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from queue import Empty
from typing import Final, Literal, NamedTuple

from foxgeese._matches.errors import MatchError, UnavailableError
from foxgeese._matches.limits import Limits
from foxgeese._matches.match import SIDES, Match, Offer, OfferKind
from foxgeese._matches.store import Store, Stored
from foxgeese._matches.tokens import digest_of, new_id, new_secret, token_for
from foxgeese._matches.watcher import Known, Reader, Watcher
from foxgeese._rules.position import Position, Side

Action = Literal["move", "resign", "offer-draw", "offer-undo", "offer-rematch", "accept", "decline"]

WAIT_S: Final = 25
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


class Matches:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.limits = limits
        self._store = store
        self._watcher = Watcher(store, limits.waiting)

    def create(self, start: Position, side: Side | None, address: str) -> tuple[View, str]:
        """Gives the host's token too. Without a side, chance picks one."""
        side, token = side or secrets.choice(SIDES), new_secret()
        match = Match.begin(new_id(), new_secret(), {side: digest_of(token)}, start)
        self._store.add(match, address)
        return self._attend(match, side, {}), token

    def join(self, match_id: str, token: str | None, key: str | None) -> tuple[View, str]:
        """Gives the seat that the token or the key already has, or else the open one."""
        while True:
            stored = self._store.load(match_id)
            match = stored.match
            if token is not None:
                return self._view(stored, token), token
            own = token_for(key, match.salt) if key else new_secret()
            if not match.seat_of(digest_of(own)):
                match = match.join(digest_of(own))
                if not self._store.revise(match):
                    continue  # the host has moved, or somebody else has joined
            return self._attend(match, _seat_of(match, own), stored.present_for_s), own

    def act(
        self, match_id: str, token: str, revision: int, action: Action, move: str, address: str
    ) -> View:
        stored = self._store.load(match_id)
        side = _seat_of(stored.match, token)
        if revision == stored.match.revision:
            match = self._after(stored.match, side, action, move)
            if self._store.revise(match, address):
                return self._attend(match, side, stored.present_for_s)
        raise MatchError("stale-revision")

    def read(self, match_id: str, token: str | None, known: Known | None = None) -> View:
        """With `known`, it is for a reader who would wait but cannot, and refuses old news."""
        stored = self._store.load(match_id)
        view = self._view(stored, token)
        if known and known.is_all_of(stored, view.side):
            raise MatchError("too-many-readers", retry_s=_RETRY_S)
        return view

    def wait(
        self, match_id: str, token: str | None, known: Known, has_left: Callable[[], bool]
    ) -> View:
        """Gives the match once there is news of it, or as it is after WAIT_S."""
        reader, deadline = Reader(match_id, known, has_left), time.monotonic() + WAIT_S
        with self._watcher.watching(reader) as has_room:
            if not has_room:
                return self.read(match_id, token, known)
            stored = self._watcher.just_seen(match_id, known.revision) or self._store.load(match_id)
            side = reader.side = None if token is None else _seat_of(stored.match, token)
            while known.is_all_of(stored, side) and time.monotonic() < deadline:
                reader.stamp = stored.stamp
                reader.is_arriving = _is_fading(side, stored.present_for_s)
                if not (news := self._next_news(reader, deadline)):
                    return _view_of(stored.match, side, stored.present_for_s)
                stored = news
        return self._attend(stored.match, side, stored.present_for_s)

    def close(self) -> None:
        """Answers the readers, and lets no more wait. A signal's handler may call it."""
        self._watcher.close()

    def _next_news(self, reader: Reader, deadline: float) -> Stored | None:
        """None if the reader or the server is leaving."""
        with suppress(Empty):
            while True:
                news = reader.inbox.get(timeout=max(0, deadline - time.monotonic()))
                if news == "give up":
                    return None
                if news == "look again":
                    break
                if reader.wants(news):
                    return news
        return self._store.load(reader.match_id)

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

    def _view(self, stored: Stored, token: str | None) -> View:
        side = None if token is None else _seat_of(stored.match, token)
        return self._attend(stored.match, side, stored.present_for_s)

    def _attend(self, match: Match, side: Side | None, present_for_s: Mapping[Side, float]) -> View:
        if side and _is_fading(side, present_for_s):
            with suppress(UnavailableError):  # what was asked for is done, and must be answered
                self._store.mark_present([(match.id, side)])
        return _view_of(match, side, present_for_s)


def _view_of(match: Match, side: Side | None, present: Iterable[Side]) -> View:
    return View(match, side, {*present, side} if side else {*present})


def _is_fading(side: Side | None, present_for_s: Mapping[Side, float]) -> bool:
    return side is not None and present_for_s.get(side, 0) < _GRACE_S


def _seat_of(match: Match, token: str) -> Side:
    if not (side := match.seat_of(digest_of(token))):
        raise MatchError("wrong-token")
    return side
