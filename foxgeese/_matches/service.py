"""What a client can do with matches: the transitions, the store and long polls, together."""

import secrets
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Final, Literal, NamedTuple

from foxgeese._matches.clock import Clock
from foxgeese._matches.database import Database
from foxgeese._matches.errors import MatchError, UnavailableError
from foxgeese._matches.housekeeping import Housekeeper
from foxgeese._matches.limits import Limits
from foxgeese._matches.match import SIDES, Match, Offer, OfferKind
from foxgeese._matches.store import DamagedError, Store, Stored
from foxgeese._matches.tokens import digest_of, new_id, new_secret, token_for
from foxgeese._matches.uptime import Uptime
from foxgeese._matches.views import (
    Changes,
    ClientState,
    View,
    Watch,
    changes_among,
    seat_of,
    view_of,
)
from foxgeese._matches.watcher import LongPoll, Watcher
from foxgeese._rules.position import Position, Side

Action = Literal["move", "resign", "offer-draw", "offer-undo", "offer-rematch", "accept", "decline"]

_RETRY_S: Final = 2
# Every reply leaves a seat this long to ask again, so that it does not flicker between requests.
_GRACE_S: Final = 3.5
_OFFERS: Final[dict[Action, OfferKind]] = {
    "offer-draw": "draw",
    "offer-undo": "undo",
    "offer-rematch": "rematch",
}


class Request(NamedTuple):
    action: Action
    move: str = ""
    offer: OfferKind | None = None  # the only kind that `accept` may accept


class Matches:
    def __init__(self, store: Store, database: Database, limits: Limits) -> None:
        self.limits = limits
        self.location = database.location
        self._store = store
        self._watcher = Watcher(store, limits.long_polls)
        self._housekeeper = Housekeeper(store, database)

    def create(
        self, start: Position, side: Side | None, clock: Clock | None, address: str
    ) -> tuple[View, str]:
        """Gives the host's token too. Without a side, chance picks one."""
        side, token = side or secrets.choice(SIDES), new_secret()
        match = Match.begin(new_id(), new_secret(), {side: digest_of(token)}, start, clock)
        self._store.add(match, address)
        return self._attend(match, token), token

    def join(self, match_id: str, token: str | None, key: str | None) -> tuple[View, str]:
        """Gives the seat that the token or the key already has, or else the open one."""
        while True:
            stored = self._load(match_id)
            match = stored.match
            if token is not None:
                return self._attend(match, token, stored), token
            own = token_for(key, match.salt) if key else new_secret()
            if not match.seat_of(digest_of(own)):
                match = match.join(digest_of(own))
                if not self._store.revise(match):
                    continue  # the host has moved, or somebody else has joined
            return self._attend(match, own, stored), own

    def act(self, match_id: str, token: str, revision: int, request: Request, address: str) -> View:
        stored = self._load(match_id)
        side = seat_of(stored.match, token)
        if revision == stored.match.revision:
            match = self._after(stored.match, side, request)
            match = match.timed_after(stored.match, stored.uptime)
            if self._store.revise(match, address):
                return self._attend(match, token, stored)
        raise MatchError("stale-revision")

    def read(self, match_id: str, token: str | None, client: ClientState | None = None) -> View:
        """With `client`, it stands in for a long poll that cannot wait, and so requires news."""
        stored = self._load(match_id)
        view = self._attend(stored.match, token, stored)
        if client and client.is_current(view):
            raise MatchError("too-many-readers", retry_s=_RETRY_S)
        return view

    def read_changes(self, watches: Sequence[Watch], requires_news: bool) -> Changes:
        """As `read`, but for many. A match that cannot be read does not hold up the others."""
        found = self._store.load_many(watch.match_id for watch in watches)
        views, problems = {}, {}
        for match_id, token, _ in watches:
            try:
                if not (stored := found.get(match_id)):
                    raise MatchError("match-not-found")
                stored = self._timed(stored)
                views[match_id] = self._attend(stored.match, token, stored)
            except UnavailableError:
                raise
            except MatchError as error:
                problems[match_id] = error.code
            except DamagedError:
                problems[match_id] = "internal-error"
        changes = Changes(changes_among(watches, views), problems)
        if requires_news and not (changes.views or problems):
            raise MatchError("too-many-readers", retry_s=_RETRY_S)
        return changes

    def long_poll(
        self, match_id: str, token: str | None, client: ClientState
    ) -> Future[View | None]:
        """Never blocks. The result is the match, once there is news or after WAIT_S.

        It is None if there is no room to wait, or anything is wrong: `read` then has the answer or
        the error. Cancel the future when the client leaves.
        """
        poll = LongPoll(match_id, token, client)
        self._watcher.add(poll)
        return poll.reply

    def start_housekeeping(self) -> None:
        """Call it in the process that serves, after any fork. It may be called again."""
        self._housekeeper.start()

    def end_long_polls(self) -> None:
        self._watcher.close()

    def close(self) -> None:
        self._watcher.close()
        self._housekeeper.stop()

    def _load(self, match_id: str) -> Stored:
        return self._timed(self._store.load(match_id))

    def _timed(self, stored: Stored) -> Stored:
        """A request never finds a match going on with its time out."""
        if (clock := stored.match.clock) and clock.is_out(stored.uptime):
            self._store.keep_time()
            return self._store.load(stored.match.id)
        return stored

    def _after(self, match: Match, side: Side, request: Request) -> Match:
        match action := request.action:
            case "move":
                return match.play(side, request.move)
            case "resign":
                return match.resign(side)
            case "accept":
                return match.accept(side, new_id(), request.offer)
            case "decline":
                return match.decline()
            case _:
                return match.propose(Offer(_OFFERS[action], side), self.limits.offers, new_id())

    def _attend(self, match: Match, token: str | None, stored: Stored | None = None) -> View:
        """Makes the view, and marks its seat as present."""
        present_for_s, uptime = (stored.present_for_s, stored.uptime) if stored else ({}, Uptime())
        view = view_of(match, token, present_for_s, uptime)
        if view.side and present_for_s.get(view.side, 0) < _GRACE_S:
            with suppress(UnavailableError):  # what was asked for is done, and must be answered
                self._store.mark_present([(match.id, view.side)])
        return view
