"""Alembic runs this file for `upgrade`."""

from alembic import context

from foxgeese._matches.tables import format_version

context.configure(context.config.attributes["connection"], version_table=format_version.name)
context.run_migrations()
