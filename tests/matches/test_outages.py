"""Servers and databases that die, and come back."""

import os
import signal

import pytest
from sqlalchemy import create_engine, text

from foxgeese._matches.urls import read_url
from foxgeese.web import create_app
from tests.matches.players import Api, long_polls
from tests.web.calls import get, post, wait_until
from tools.load.players import Players
from tools.server import PATIENCE_S

UNAVAILABLE = (503, "database-unavailable")


def test_an_acknowledged_move_survives_kill_9(serve, database):
    server = serve()
    geese, fox = Api(server).pair()
    geese.plays("a3-a4")
    server.stop()
    database.stop()
    database.start()
    assert fox.through(Api(serve())).plays("d4-d5")["moves"] == ["a3-a4", "d4-d5"]


def test_play_on_two_servers_loses_nothing_to_killed_workers_and_an_outage(serve, database):
    def play_on():
        before = [match.revision for match in players.matches]
        wait_until(
            lambda: all(t.revision > r + 1 for t, r in zip(players.matches, before, strict=True))
        )

    servers = serve("--workers=2"), serve()
    with Players([server.port for server in servers], matches=6, move_every_s=0.3) as players:
        play_on()
        assert players.errors == []
        for server in servers:
            os.kill(server.workers()[0], signal.SIGKILL)
        play_on()
        database.stop()
        wait_until(lambda: any("database-unavailable" in error for error in players.errors))
        database.start()
        play_on()
        assert players.finish() == 0
        assert len(players.delays_s) == players.moves


def test_while_the_database_is_away_only_matches_fail(serve, database):
    server = serve()
    api = Api(server)
    geese, fox = api.pair()
    database.stop()
    for reply in (
        fox.get("?after=2"),
        geese.get(),
        geese.join(),
        geese.act("move", move="a3-a4", revision=2),
        api.call("POST", "matches", {"side": "fox"}),
    ):
        assert (reply.problem, reply.headers["Retry-After"]) == (UNAVAILABLE, "2")
        assert reply.body["detail"] == "the server cannot reach its database of matches"
    assert all(
        reply.ok for reply in (get(server, "/"), get(server, "/healthz"), post(server, "state"))
    )

    database.start()
    waiting = fox.waits("?after=2")
    geese.plays("a3-a4")
    assert waiting.result(PATIENCE_S).body["moves"] == ["a3-a4"]
    _serving, *log = server.output.splitlines()
    assert [line.partition(":")[0] for line in log] == [
        "The database of matches is unavailable",
        "The database of matches answers again.",
    ]


def test_a_long_poll_outlasts_a_short_outage_and_is_told_of_a_long_one(api, database, caplog):
    def waiting(after):
        reply = fox.waits(f"?after={after}")
        wait_until(lambda: any(poll.seat for poll in long_polls(api)))
        return reply

    geese, fox = api.pair()
    reply = waiting(2)
    database.stop()
    wait_until(lambda: "unavailable" in caplog.text)
    database.start()
    geese.plays("a3-a4")
    assert reply.result(PATIENCE_S).body["moves"] == ["a3-a4"]

    reply = waiting(3)
    database.stop()
    [poll] = long_polls(api)
    poll.deadline = 0
    assert reply.result(PATIENCE_S).problem == UNAVAILABLE


def test_a_restart_between_requests_goes_unnoticed(api, database):
    host = api.create()
    database.stop()
    database.start()
    assert host.plays("a3-a4")["revision"] == 2


def test_a_server_may_start_before_its_postgresql(postgres, start_server):
    postgres.empty()
    postgres.stop()
    server = start_server("--database", postgres.url)
    assert "The database of matches is unavailable: connection failed" in server.output
    assert Api(server).call("POST", "matches", {"side": "fox"}).problem == UNAVAILABLE
    postgres.start()
    assert Api(server).create().match["revision"] == 1
    assert postgres.password not in server.output


@pytest.mark.slow
def test_a_writer_that_never_finishes_costs_a_refusal_and_no_move(api, database):
    host, engine = api.create(), create_engine(read_url(database.url))
    with engine.connect() as frozen:
        frozen.execute(text("UPDATE foxgeese_counter SET stamp = stamp"))
        assert host.stranger.match["revision"] == 1
        assert host.act("move", move="a3-a4").problem == UNAVAILABLE
    engine.dispose()
    assert host.plays("b3-b4")["moves"] == ["b3-b4"]


def test_no_move_is_acknowledged_into_a_deleted_file(tmp_path):
    host = Api(create_app(database=f"sqlite:///{tmp_path}/matches")).create()
    for file in tmp_path.iterdir():
        file.unlink()
    assert host.act("move", move="a3-a4", revision=1).problem == UNAVAILABLE
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("damage", ["rules = 'from-a-later-release'", "position = ''"])
def test_a_damaged_match_harms_no_other_and_is_kept(api, database, damage):
    damaged, sound, engine = api.create(), api.create(), create_engine(read_url(database.url))
    with engine.begin() as connection:
        connection.execute(text(f"UPDATE foxgeese_matches SET {damage} WHERE id = '{damaged.id}'"))
    engine.dispose()
    assert sound.plays("a3-a4")["revision"] == 2
    assert damaged.get().problem == (500, "internal-error")
