"""All that differs between SQLite and PostgreSQL."""

from sqlalchemy import URL

from foxgeese._matches.dialects.base import Dialect
from foxgeese._matches.dialects.postgresql import PostgreSQL
from foxgeese._matches.dialects.sqlite import SQLite
from foxgeese._matches.urls import file_of


def dialect_of(url: URL) -> Dialect:
    """Connects to nothing yet."""
    return SQLite(file) if (file := file_of(url)) else PostgreSQL(url)
