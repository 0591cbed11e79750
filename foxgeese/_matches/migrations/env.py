"""Alembic runs this file for `upgrade`."""

from alembic import context

from foxgeese._matches.tables import FORMAT_TABLE

context.configure(context.config.attributes["connection"], version_table=FORMAT_TABLE)
context.run_migrations()
