"""Keeps matches, and who is present at them, for every process that shares the database."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from sqlalchemy import (
    Connection,
    Double,
    Executable,
    RowMapping,
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from foxgeese._matches.database import Database
from foxgeese._matches.dialects.lists import ListParameter
from foxgeese._matches.errors import MatchError
from foxgeese._matches.limits import Limits
from foxgeese._matches.match import SIDES, Match
from foxgeese._matches.rows import match_of, row_of
from foxgeese._matches.tables import counter, creations, matches, presence
from foxgeese._matches.tokens import is_id, short_digest_of
from foxgeese._matches.uptime import CURRENT, Uptime
from foxgeese._matches.writer import Writer
from foxgeese._rules.position import Side
from foxgeese.errors import FoxGeeseError

DAY_S: Final = 24 * 60 * 60
PRESENCE_S: Final = 6  # how long a sign of life counts
_STALL_S: Final = 1

Seat = tuple[str, Side]  # a match's id, and a side

# Those that run for every move are built once, since building costs more than running.
_THE_MATCH: Final = matches.c.id == bindparam("match")
_THE_MATCHES: Final = matches.c.id.bool_op("IN")(ListParameter("ids"))
_UPTIME: Final = select(CURRENT["uptime"]).scalar_subquery()
_GRACE_UNTIL: Final = select(CURRENT["grace_until"]).scalar_subquery()
_WITH_PRESENCE: Final = select(
    matches,
    _UPTIME.label("uptime"),
    _GRACE_UNTIL.label("grace_until"),
    *(
        select(presence.c.until)
        .where(presence.c.match_id == matches.c.id, presence.c.side == side)
        .label(f"{side}_until")
        for side in SIDES
    ),
)
_UNEXPIRED: Final = _WITH_PRESENCE.where(matches.c.expires_at >= bindparam("now"))
_LOAD: Final = _UNEXPIRED.where(_THE_MATCH)
_LOAD_MANY: Final = _UNEXPIRED.where(_THE_MATCHES)
_STAMP: Final = select(counter.c.stamp)
_NEXT_STAMP: Final = update(counter).values(stamp=counter.c.stamp + 1, **CURRENT)
_INSERT: Final = insert(matches).values(stamp=_STAMP.scalar_subquery())
_RESTAMP: Final = update(matches).values(stamp=_STAMP.scalar_subquery())
_REVISE: Final = _RESTAMP.where(_THE_MATCH, matches.c.revision == bindparam("previous")).values(
    expires_at=bindparam("now", type_=Double) + matches.c.idle_days * float(DAY_S)
)
_RESTAMP_ARRIVALS: Final = _RESTAMP.where(
    _THE_MATCHES,
    ~exists().where(
        presence.c.match_id == matches.c.id,
        presence.c.side == bindparam("seat"),
        presence.c.until > bindparam("now"),
    ),
)
_MARK_PRESENT: Final = insert(presence).from_select(
    ["match_id", "side", "until"],
    select(matches.c.id, bindparam("seat", type_=Text), bindparam("end", type_=Double))
    .where(_THE_MATCHES)
    # Both databases read this, but Core has no common way to say it.
    .suffix_with("ON CONFLICT (match_id, side) DO UPDATE SET until = excluded.until"),
)
_CHANGES: Final = _WITH_PRESENCE.where(matches.c.stamp > bindparam("since"))
_NEXT_DEADLINE: Final = select(func.min(matches.c.clock_deadline) - _UPTIME)
_OUT_OF_TIME: Final = _WITH_PRESENCE.where(
    matches.c.clock_deadline <= _UPTIME, _GRACE_UNTIL <= _UPTIME
)


class DamagedError(Exception):
    """A stored match cannot be read."""


class Stored:
    """A match and who is present, as they were read. Most that a watcher reads concern nobody in
    its process, so the match is parsed only when it is asked for."""

    def __init__(self, row: RowMapping, now: float, is_lenient: bool = False) -> None:
        self._row = row
        self._match: Match | None = None
        self.stamp: int = row["stamp"]  # rises with each change to the match or to who is present
        self.uptime = Uptime(row["uptime"], row["grace_until"])
        untils = {side: until for side in SIDES if (until := row[f"{side}_until"])}
        left_s = {side: PRESENCE_S if is_lenient else until - now for side, until in untils.items()}
        self.present_for_s = {side: left for side, left in left_s.items() if left > 0}

    @property
    def match(self) -> Match:  # in Python 3.11, cached_property would make all threads take turns
        try:
            self._match = self._match or match_of(self._row)
        except FoxGeeseError as error:  # no fault of the request's
            raise DamagedError("the match is damaged, or of a later release") from error
        return self._match


class Store:
    def __init__(
        self, database: Database, limits: Limits, clock: Callable[[], float] = time.time
    ) -> None:
        self._database = database
        self._limits = limits
        self._clock = clock
        self._writer = Writer(self._transaction)
        # A stall makes every renewal late. If the seats lapsed, every long poll would be answered
        # and sent again at once, which would add to the load.
        self._lenient_until = 0.0

    def load(self, match_id: str) -> Stored:
        row, now = None, self._clock()
        if is_id(match_id):
            with self._database.reading_for_request() as connection:
                row = connection.execute(_LOAD, {"match": match_id, "now": now}).mappings().first()
        if not row:
            raise MatchError("match-not-found")
        return Stored(row, now, now < self._lenient_until)

    def load_many(self, match_ids: Iterable[str]) -> dict[str, Stored]:
        """Those that exist, by id."""
        ids = list(filter(is_id, match_ids))
        return self._select(_LOAD_MANY, ids=ids, now=self._clock()) if ids else {}

    def add(self, match: Match, address: str) -> None:
        def work(connection: Connection) -> None:
            self._require_room(connection, address)
            self._insert(connection, match, address)

        self._writer.write(work)

    def revise(self, match: Match, address: str = "") -> bool:
        """Replaces the revision before this one, unless another has. A rematch begins with it."""
        row, rematch = self._revision_of(match), match.rematch()

        def work(connection: Connection) -> bool:
            if rematch:
                self._require_room(connection, address)
            is_revised = bool(connection.execute(_REVISE, row).rowcount)
            if is_revised and rematch:
                self._insert(connection, rematch, address)
            return is_revised

        return self._writer.write(work)

    def next_deadline_s(self) -> float | None:
        """How long until a clock is out, unless none runs."""
        with self._database.reading() as connection:
            left_s: float | None = connection.scalar(_NEXT_DEADLINE)
        return left_s

    def keep_time(self) -> None:
        """Keeps the uptime going, and ends the matches whose time is out.

        That is decided inside the transaction, which knows whether it has waited out an outage.
        """

        def work(connection: Connection) -> None:
            for row in connection.execute(_OUT_OF_TIME).mappings().all():
                with suppress(FoxGeeseError):  # a damaged match must not hold up the others
                    connection.execute(_REVISE, self._revision_of(match_of(row).time_out()))

        self._writer.write(work)

    def mark_present(self, seats: Collection[Seat], *, sweep: bool = False) -> None:
        """Stamps the matches where somebody has arrived and, with `sweep`, where one has left."""

        def work(connection: Connection) -> None:
            now = self._clock()
            for side in SIDES:
                if ids := [match_id for match_id, own in seats if own == side]:
                    theirs = {"ids": ids, "seat": side}
                    connection.execute(_RESTAMP_ARRIVALS, theirs | {"now": now})
                    connection.execute(_MARK_PRESENT, theirs | {"end": now + PRESENCE_S})
            if sweep and now >= self._lenient_until:
                lapsed = presence.c.until <= now
                left = select(presence.c.match_id).where(lapsed)
                connection.execute(_RESTAMP.where(matches.c.id.in_(left)))
                connection.execute(delete(presence).where(lapsed))

        self._writer.write(work)

    def allow_for_a_stall(self) -> None:
        """No seat lapses until every process has had time to renew its own."""
        self._lenient_until = self._clock() + PRESENCE_S

    def latest_stamp(self) -> int:
        with self._database.reading() as connection:
            return int(connection.execute(_STAMP).scalar_one())

    def changes(self, since: int) -> dict[str, Stored]:
        """The matches that have a later stamp, by id."""
        return self._select(_CHANGES, since=since)

    def delete_expired(self) -> None:
        self._writer.write(self._delete_expired)

    def _revision_of(self, match: Match) -> dict[str, object]:
        """The parameters of _REVISE."""
        row = row_of(match)
        row["match"] = row.pop("id")
        return row | {"previous": match.revision - 1, "now": self._clock()}

    def _select(self, query: Executable, **parameters: object) -> dict[str, Stored]:
        now = self._clock()
        with self._database.reading() as connection:
            rows = connection.execute(query, parameters).mappings().all()
        return {row["id"]: Stored(row, now, now < self._lenient_until) for row in rows}

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        began, has_committed = time.monotonic(), False
        try:
            with self._database.writing() as connection:
                connection.execute(_NEXT_STAMP)
                yield connection
            has_committed = True
        finally:
            if not has_committed or time.monotonic() - began > _STALL_S:
                self.allow_for_a_stall()

    def _require_room(self, connection: Connection, address: str) -> None:
        now, limits, digest = self._clock(), self._limits, short_digest_of(address)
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

    def _insert(self, connection: Connection, match: Match, address: str) -> None:
        now, days = self._clock(), self._limits.idle_days
        connection.execute(
            insert(creations), {"address_digest": short_digest_of(address), "at": now}
        )
        connection.execute(
            _INSERT, row_of(match) | {"idle_days": days, "expires_at": now + days * DAY_S}
        )

    def _delete_expired(self, connection: Connection) -> None:
        now = self._clock()
        connection.execute(delete(matches).where(matches.c.expires_at < now))
        connection.execute(delete(presence).where(presence.c.until < now - DAY_S))
        connection.execute(delete(creations).where(creations.c.at <= now - DAY_S))
