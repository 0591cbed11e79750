"""Brings a database to the present format, with Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from foxgeese._matches.errors import UnavailableError


def upgrade(connection: Connection) -> None:
    """Runs in the caller's transaction, so that it happens whole or not at all."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise UnavailableError(f"its format is that of a later release ({error})") from None
