"""A match has clocks and its own expiry, and only 16 bits of an address's hash are kept."""

from alembic import context, op
from sqlalchemy import Column, Double, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    # Format 1 does not say what its matches were promised. It was the default of 30 days, or most
    # likely this server's setting, and the longer of the two loses no match early.
    days = max(30, int(context.config.attributes["idle_days"]))
    op.drop_index("ix_foxgeese_matches_active_at")
    op.alter_column("foxgeese_matches", "active_at", new_column_name="expires_at")
    op.add_column(
        "foxgeese_matches", Column("idle_days", Integer, nullable=False, server_default="30")
    )
    op.execute(
        f"UPDATE foxgeese_matches SET idle_days = {days}, expires_at = expires_at + {days * 86400}"
    )
    op.create_index("ix_foxgeese_matches_expires_at", "foxgeese_matches", ["expires_at"])
    op.execute("UPDATE foxgeese_creations SET address_digest = substr(address_digest, 1, 4)")

    for name in ("seconds", "increment", "geese_ms", "fox_ms"):
        op.add_column("foxgeese_matches", Column(f"clock_{name}", Integer))
    op.add_column("foxgeese_matches", Column("clock_running", Text))
    op.add_column("foxgeese_matches", Column("clock_deadline", Double, index=True))
    for name in ("uptime", "grace_until", "written_at"):
        op.add_column("foxgeese_counter", Column(name, Double, nullable=False, server_default="0"))
