"""PostgreSQL as hosts offer it: behind a real PgBouncer, and with a standby that takes over."""

import os
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.hosts.programs import free_port, running
from tests.matches.players import Api, at_once
from tests.web.calls import wait_until
from tools.postgres import Postgres
from tools.server import PATIENCE_S

PGBOUNCER = """
[databases]
postgres = host=127.0.0.1 port={behind}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
"""


@pytest.fixture
def postgres():
    with Postgres() as primary:
        yield primary


@pytest.fixture
def pooled_url(postgres):
    port, user = free_port(), "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"foxgeese" "{postgres.password}"\n')
        (folder / "ini").write_text(PGBOUNCER.format(behind=postgres.port, port=port))
        with running("pgbouncer", "ini", port=port, folder=folder, user=user):
            yield postgres.url.replace(f":{postgres.port}/", f":{port}/")


def test_transaction_pooling_fails_no_request_and_gets_no_setting_of_ours(pooled_url, start_server):
    def play():
        geese, fox = Api(server).pair()
        waiting = fox.waits("?after=2")
        geese.plays("a3-a4")
        assert waiting.result(PATIENCE_S).body["moves"] == ["a3-a4"]
        fox.plays("d4-d5")

    server = start_server("--workers=2", "--database", f"{pooled_url}?pgbouncer=true")
    for _ in range(4):
        at_once([play] * 8)
    assert len(server.output.splitlines()) == 1
    with psycopg.connect(pooled_url) as one, psycopg.connect(pooled_url) as other:
        for connection in one, other:
            assert connection.execute("SHOW statement_timeout").fetchone() == ("0",)


def test_after_a_failover_writes_go_to_the_new_primary(postgres, start_server):
    """The old primary stays up, read-only, and keeps its connections open."""

    def ask(database, statement):
        with psycopg.connect(database.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchone()

    with Postgres(standby_of=postgres) as standby:
        hosts = "&".join(f"host=127.0.0.1:{each.port}" for each in (postgres, standby))
        url = f"postgresql://foxgeese:{postgres.password}@/postgres?{hosts}"
        geese, _ = Api(start_server("--database", url)).pair()
        wait_until(lambda: ask(standby, "SELECT to_regclass('foxgeese_matches')") != (None,))
        wait_until(lambda: ask(standby, "SELECT revision FROM foxgeese_matches") == (2,))
        ask(postgres, "ALTER SYSTEM SET default_transaction_read_only = on")
        ask(postgres, "SELECT pg_reload_conf()")
        ask(standby, "SELECT pg_promote()")

        first, second = (geese.act("move", move="a3-a4", revision=2) for _ in range(2))
        assert (first.problem, second.status) == ((503, "database-unavailable"), 200)
        assert ask(standby, "SELECT moves FROM foxgeese_matches") == ("a3-a4",)
