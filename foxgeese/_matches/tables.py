"""The tables as they are now. To change one, add a migration and raise FORMAT to its name."""

from typing import Final

from sqlalchemy import BigInteger, Column, Double, Integer, MetaData, String, Table, Text

FORMAT: Final = "2"

metadata: Final = MetaData()

# One row, in the form of Alembic's version table.
format_version: Final = Table(
    "foxgeese_format", metadata, Column("version_num", String(32), primary_key=True)
)

# Times are seconds since 1970. Rules, positions and moves are in the notation of records.
matches: Final = Table(
    "foxgeese_matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("start", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("position", Text, nullable=False),  # saves a replay at each read
    Column("salt", Text, nullable=False),
    Column("geese_digest", Text),
    Column("fox_digest", Text),
    Column("winner", Text),
    Column("reason", Text),
    Column("offer_kind", Text),
    Column("offer_by", Text),
    Column("geese_offers", Integer, nullable=False),
    Column("fox_offers", Integer, nullable=False),
    Column("next", Text),
    Column("expires_at", Double, nullable=False, index=True),
    Column("stamp", BigInteger, nullable=False, index=True),
    Column("idle_days", Integer, nullable=False, server_default="30"),  # set when it begins
    Column("clock_seconds", Integer),
    Column("clock_increment", Integer),
    Column("clock_geese_ms", Integer),
    Column("clock_fox_ms", Integer),
    Column("clock_running", Text),
    Column("clock_deadline", Double, index=True),  # in seconds of uptime
)

# One row, which counts the writes. Each locks it first, so they commit in the order of their
# stamps, and "what has changed since stamp N?" has an exact answer. uptime.py explains the rest.
counter: Final = Table(
    "foxgeese_counter",
    metadata,
    Column("stamp", BigInteger, nullable=False),
    Column("uptime", Double, nullable=False, server_default="0"),
    Column("grace_until", Double, nullable=False, server_default="0"),
    Column("written_at", Double, nullable=False, server_default="0"),
)

presence: Final = Table(
    "foxgeese_presence",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("side", Text, primary_key=True),
    Column("until", Double, nullable=False),
)

# A row for each match that was begun in the last day, for the limit on each address.
creations: Final = Table(
    "foxgeese_creations",
    metadata,
    Column("address_digest", Text, nullable=False, index=True),
    Column("at", Double, nullable=False, index=True),
)
