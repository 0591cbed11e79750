"""Keeps matches, and who is present at them, for every process that shares the database."""

import math
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from foxgeese._matches.database import Database
from foxgeese._matches.errors import MatchError
from foxgeese._matches.limits import Limits
from foxgeese._matches.match import SIDES, Match
from foxgeese._matches.rows import match_of, row_of
from foxgeese._matches.tables import counter, creations, matches, presence
from foxgeese._matches.tokens import digest_of, is_id
from foxgeese._rules.position import Side
from foxgeese.errors import FoxGeeseError

DAY_S: Final = 24 * 60 * 60
PRESENCE_S: Final = 6  # how long a sign of life counts

# Those that run for every move are built once, since building costs more than running.
_THE_MATCH: Final = matches.c.id == bindparam("match")
_LOAD: Final = select(
    matches,
    *(
        select(presence.c.until)
        .where(presence.c.match_id == matches.c.id, presence.c.side == side)
        .label(f"{side}_until")
        for side in SIDES
    ),
).where(_THE_MATCH)
_STAMP: Final = select(counter.c.stamp)
_NEXT_STAMP: Final = update(counter).values(stamp=counter.c.stamp + 1)
_INSERT: Final = insert(matches).values(stamp=_STAMP.scalar_subquery())
_RESTAMP: Final = update(matches).where(_THE_MATCH).values(stamp=_STAMP.scalar_subquery())
_REVISE: Final = _RESTAMP.where(matches.c.revision == bindparam("previous"))
_CHANGES: Final = select(matches.c.id, matches.c.stamp).where(matches.c.stamp > bindparam("since"))


class Stored(NamedTuple):
    match: Match
    present: Mapping[Side, float]  # the seconds for which each will still count as present
    stamp: int  # rises with each change to either


class Store:
    def __init__(
        self, database: Database, limits: Limits, clock: Callable[[], float] = time.time
    ) -> None:
        self._database = database
        self._limits = limits
        self._clock = clock

    def load(self, match_id: str) -> Stored:
        row, now = None, self._clock()
        if is_id(match_id):
            with self._database.reading() as connection:
                row = connection.execute(_LOAD, {"match": match_id}).mappings().first()
        if not row or row["active_at"] < now - self._limits.idle_days * DAY_S:
            raise MatchError("match-not-found")
        try:
            match = match_of(row)
        except FoxGeeseError as error:  # no fault of the request's
            raise RuntimeError(f"match {match_id} is damaged, or of a later release") from error
        left = {side: (row[f"{side}_until"] or 0) - now for side in SIDES}
        return Stored(match, {side: s for side, s in left.items() if s > 0}, row["stamp"])

    def add(self, match: Match, address: str) -> None:
        with self._writing() as connection:
            self._add(connection, match, address)

    def revise(self, match: Match, address: str = "") -> bool:
        """Replaces the revision before this one, unless another has. A rematch begins with it."""
        row = row_of(match) | {"previous": match.revision - 1, "active_at": self._clock()}
        row["match"] = row.pop("id")
        with self._writing() as connection:
            if not connection.execute(_REVISE, row).rowcount:
                return False
            if rematch := match.rematch():
                self._add(connection, rematch, address)
        return True

    def mark_present(self, seats: Collection[tuple[str, Side]]) -> None:
        """Also notes who has left. A match is stamped only if somebody came or went."""
        now = self._clock()
        with self._writing() as connection:
            changed = set()
            for side in SIDES:
                ids = {match_id for match_id, own in seats if own == side}
                changed |= _renew(connection, side, ids, now) if ids else set()
            lapsed = presence.c.until <= now
            if gone := connection.scalars(select(presence.c.match_id).where(lapsed)).all():
                connection.execute(delete(presence).where(lapsed))
            if changed := changed.union(gone):
                connection.execute(_RESTAMP, [{"match": match_id} for match_id in changed])

    def latest_stamp(self) -> int:
        with self._database.reading() as connection:
            return int(connection.execute(_STAMP).scalar_one())

    def changes(self, since: int) -> dict[str, int]:
        """The stamp of each match that has a later one than `since`."""
        with self._database.reading() as connection:
            return {row.id: row.stamp for row in connection.execute(_CHANGES, {"since": since})}

    def delete_expired(self) -> None:
        with self._writing() as connection:
            self._delete_expired(connection)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.writing() as connection:
            connection.execute(_NEXT_STAMP)
            yield connection

    def _add(self, connection: Connection, match: Match, address: str) -> None:
        now, limits, digest = self._clock(), self._limits, digest_of(address)
        self._delete_expired(connection)
        by_address = select(func.count(), func.min(creations.c.at))
        count, first = connection.execute(
            by_address.where(creations.c.address_digest == digest)
        ).one()
        if count >= limits.per_address:
            detail = f"one address may begin {limits.per_address} matches a day"
            raise MatchError("too-many-matches", detail, retry_s=math.ceil(first + DAY_S - now))
        kept = connection.execute(select(func.count()).select_from(matches)).scalar_one()
        if kept >= limits.matches:
            detail = f"the server keeps at most {limits.matches} matches"
            raise MatchError("server-full", detail, retry_s=3600)
        connection.execute(insert(creations), {"address_digest": digest, "at": now})
        connection.execute(_INSERT, row_of(match) | {"active_at": now})

    def _delete_expired(self, connection: Connection) -> None:
        now, idle_s = self._clock(), self._limits.idle_days * DAY_S
        connection.execute(delete(matches).where(matches.c.active_at < now - idle_s))
        connection.execute(delete(creations).where(creations.c.at <= now - DAY_S))


def _renew(connection: Connection, side: Side, ids: set[str], now: float) -> set[str]:
    """Gives the matches at which this side has just arrived."""
    theirs = (presence.c.side == side) & presence.c.match_id.in_(ids)
    there, until = theirs & (presence.c.until > now), now + PRESENCE_S
    if connection.execute(update(presence).where(there).values(until=until)).rowcount == len(ids):
        return set()
    arrived = ids.difference(connection.scalars(select(presence.c.match_id).where(there)))
    connection.execute(delete(presence).where(theirs, presence.c.until <= now))
    rows = [{"match_id": match_id, "side": side, "until": until} for match_id in arrived]
    connection.execute(insert(presence), rows)
    return arrived
