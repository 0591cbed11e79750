"""The first tables."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "foxgeese_matches",
        Column("id", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        *(
            Column(name, Text, nullable=False)
            for name in ("rules", "start", "moves", "position", "salt")
        ),
        *(
            Column(name, Text)
            for name in ("geese_digest", "fox_digest", "winner", "reason", "offer_kind", "offer_by")
        ),
        *(Column(name, Integer, nullable=False) for name in ("geese_offers", "fox_offers")),
        Column("next", Text),
        Column("active_at", Double, nullable=False, index=True),
        Column("stamp", BigInteger, nullable=False, index=True),
    )
    op.create_table("foxgeese_counter", Column("stamp", BigInteger, nullable=False))
    op.execute("INSERT INTO foxgeese_counter VALUES (0)")
    op.create_table(
        "foxgeese_presence",
        Column("match_id", Text, primary_key=True),
        Column("side", Text, primary_key=True),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "foxgeese_creations",
        Column("address_digest", Text, nullable=False, index=True),
        Column("at", Double, nullable=False, index=True),
    )
