"""Clocks. A test lets time pass by adding to the database's uptime, so it never sleeps."""

import time

import pytest
from sqlalchemy import create_engine, select, update

from foxgeese import Position
from foxgeese._matches.clock import Clock
from foxgeese._matches.match import SIDES, Match, Offer
from foxgeese._matches.tables import counter, matches
from foxgeese._matches.uptime import GRACE_S, OUTAGE_S, Uptime
from foxgeese._matches.urls import read_url
from tests.matches.players import Api, Player
from tests.web.calls import wait_until

OPENING = ("a3-a4", "d4-d5")
TEN_MINUTES = {"seconds": 600, "increment": 3}
GEESE_LOST = {"winner": "fox", "reason": "timeout"}


class StillUptime(Uptime):
    now = property(lambda self: self.when_read)


class Table:
    """A match with a minute each and 2 s a turn, with no database and exact times."""

    def __init__(self, start=None):
        seats = {side: side for side in SIDES}
        self.match = Match.begin("id", "salt", seats, start or Position.start(), Clock.full(60, 2))
        self.uptime = StillUptime(1000)

    def after(self, *steps):
        """A step is a move, seconds of thought or a transition. Gives what the clocks show."""
        for step in steps:
            match = self.match
            if isinstance(step, int):
                self.uptime = StillUptime(self.uptime.now + step)
            else:
                new = step(match) if callable(step) else match.play(match.position.turn, step)
                self.match = new.timed_after(match, self.uptime)
        clock = self.match.clock
        return *(clock.left_ms(side, self.uptime) / 1000 for side in SIDES), clock.running


def offer(kind, side):
    return lambda match: match.propose(Offer(kind, side), 5, "next")


def test_clocks_start_once_both_have_moved_and_each_turn_earns_the_increment():
    table = Table()
    assert table.after(100, "a3-a4", 100) == (60, 60, None)
    assert table.after("d4-d5", 10) == (50, 60, "geese")
    assert table.after("g3-g4", 5) == (52, 55, "fox")
    assert table.after(offer("draw", "fox"), 1, Match.decline, 1) == (52, 53, "fox")
    assert table.after(lambda match: match.resign("geese"), 100) == (52, 53, None)


@pytest.mark.parametrize("end", ["d4xd2", "stop"])
def test_a_chain_is_one_turn(end):
    table = Table(Position.parse("3/1F1/3G3/7/GGGGGGG/G1G/GGG g 0", "chains"))
    assert table.after("a3-a4", "d6xd4", 9) == (60, 60, None)
    table = Table(table.match.start)
    table.after("a3-a4", "d6-c6", "a4-b4", "c6-d6", "g3-g4")
    assert table.after(5, "d6xd4", 5) == (64, 52, "fox")
    assert table.after(end) == (64, 54, "geese")


@pytest.mark.parametrize(
    ("rules", "turn"), [("fox-places", ["@c5"]), ("fox-first,fox-places", ["@c5", "c5-c6"])]
)
def test_the_placing_belongs_to_the_foxs_first_turn(rules, turn):
    table = Table(Position.start(rules))
    assert table.after(100, *turn, 100) == (60, 60, None)
    assert table.after("a3-a4", 10) == (60, 50, "fox")


def test_an_undo_gives_no_time_back():
    table, undo = Table(), (offer("undo", "geese"), lambda match: match.accept("fox", "next"))
    table.after(*OPENING, 10, "g3-g4", 5)
    assert table.after(*undo, 1) == (51, 55, "geese")
    assert table.after(*undo, 100) == (51, 55, None)
    assert table.after(*OPENING, 1) == (50, 55, "geese")


class Time:
    def __init__(self, engine):
        self.engine = engine

    def passes(self, seconds):
        self._change(uptime=counter.c.uptime + seconds)

    def passes_with_no_write(self, seconds):
        self._change(written_at=counter.c.written_at - seconds)

    def read(self, column):
        with self.engine.connect() as connection:
            return connection.scalar(select(column))

    def _change(self, **values):
        with self.engine.begin() as connection:
            connection.execute(update(counter).values(values))
        self.engine.dispose()  # a test may stop the database


@pytest.fixture
def database_time(database):
    engine = create_engine(read_url(database.url))
    yield Time(engine)
    engine.dispose()


def under_way(api):
    """Gives the players, and a check of a time that allows for what the test itself has taken."""
    geese, fox = api.pair(clock=TEN_MINUTES)
    geese.plays(OPENING[0])
    began = time.monotonic()
    fox.plays(OPENING[1])

    def is_near(ms, seconds):
        # A stall counts as an outage, which gives back the time since the last write.
        return seconds - (time.monotonic() - began) <= ms / 1000 <= seconds + OUTAGE_S

    return geese, fox, is_near


def test_only_a_clock_within_the_limits_is_taken(api):
    assert api.create().match["clock"] is None
    for seconds, increment in (10, 0), (10_800, 180):
        asked = {"seconds": seconds, "increment": increment}
        full = {"geese_ms": seconds * 1000, "fox_ms": seconds * 1000, "running": None}
        assert api.create(clock=asked).match["clock"] == asked | full
    wrong = {"seconds": [9, 10_801, 60.5, "60", None], "increment": [-1, 181, True], "delay": [1]}
    for name, values in wrong.items():
        for value in values:
            clock = TEN_MINUTES | {name: value}
            reply = api.call("POST", "matches", {"side": "fox", "clock": clock})
            assert (reply.body["code"], f"clock.{name}" in reply.body["detail"]) == (
                "bad-field",
                True,
            )
    reply = api.call("POST", "matches", {"side": "fox", "clock": 300})
    assert reply.body["detail"] == "clock should be an object"


def test_each_reply_has_the_times_of_its_own_moment(api, database_time):
    geese, fox, is_near = under_way(api)
    for left_s in 500, 400:
        database_time.passes(100)
        for match in geese.match, fox.get("?after=1").body, fox.join().body["match"]:
            assert (match["revision"], match["clock"]["fox_ms"]) == (4, 600_000)
            assert is_near(match["clock"]["geese_ms"], left_s)
    clock = geese.plays("g3-g4")["clock"]
    assert (is_near(clock["geese_ms"], 403), clock["running"]) == (True, "fox")


def test_a_late_move_loses_and_the_rematch_has_the_same_clock(api, database_time):
    api.host.matches._housekeeper._keep_time = lambda: 1  # the request itself has to notice
    geese, fox, _ = under_way(api)
    offered = fox.does("offer-draw")
    database_time.passes(610)
    late = geese.act("move", move="g3-g4", revision=offered["revision"])
    assert late.problem == (409, "stale-revision")
    match = geese.match
    assert (match["result"], match["offers"], match["moves"]) == (GEESE_LOST, [], [*OPENING])
    assert match["clock"] == TEN_MINUTES | {"geese_ms": 0, "fox_ms": 600_000, "running": None}
    geese.does("offer-rematch")
    rematch = Player(api, fox.does("accept")["next"], fox.token).match
    assert rematch["clock"] == match["clock"] | {"geese_ms": 600_000}


@pytest.mark.slow
def test_readers_on_two_servers_hear_of_one_timeout(serve, database_time):
    first, second = Api(serve()), Api(serve("--workers=2"))
    geese, fox, is_near = under_way(first)
    waiting = [geese.waits("?after=4"), fox.through(second).waits("?after=4")]
    database_time.passes(300)
    assert is_near(fox.through(second).match["clock"]["geese_ms"], 300)
    wait_until(lambda: len(geese.stranger.match["present"]) == 2)
    database_time.passes(310)
    for reply in waiting:
        assert reply.result().body.items() >= {"revision": 5, "result": GEESE_LOST}.items()


@pytest.mark.slow
def test_time_passes_and_runs_out_with_nobody_looking(api, database_time):
    damaged, geese = under_way(api)[0], under_way(api)[0]
    with database_time.engine.begin() as connection:
        connection.execute(update(matches).where(matches.c.id == damaged.id).values(rules="later"))
    uptime = database_time.read(counter.c.uptime)
    wait_until(lambda: database_time.read(counter.c.uptime) > uptime + 0.5)
    database_time.passes(610)
    reason = select(matches.c.reason).where(matches.c.id == geese.id).scalar_subquery()
    wait_until(lambda: database_time.read(reason) == "timeout")


def test_no_time_passes_while_the_servers_are_away(start_app, database_time):
    api = start_app()
    geese, _, is_near = under_way(api)
    api.host.matches.close()
    database_time.passes_with_no_write(3600)
    geese = geese.through(start_app())
    assert is_near(geese.stranger.match["clock"]["geese_ms"], 600)
    assert is_near(geese.plays("g3-g4")["clock"]["geese_ms"], 603)


@pytest.mark.slow
def test_time_passes_again_once_the_database_is_back(api, database, database_time):
    geese, _, _ = under_way(api)
    database.stop()
    wait_until(lambda: geese.get().status == 503)
    database.start()
    wait_until(lambda: geese.get().status == 200)
    uptime = database_time.read(counter.c.uptime)
    wait_until(lambda: database_time.read(counter.c.uptime) > uptime + 0.5)


@pytest.mark.slow
def test_a_player_with_no_time_to_spare_can_reconnect_after_an_outage(start_app, database_time):
    api = start_app()
    geese, _, _ = under_way(api)
    api.host.matches.close()
    deadline = database_time.read(matches.c.clock_deadline)
    database_time.passes(deadline - database_time.read(counter.c.uptime) - 0.001)
    database_time.passes_with_no_write(60)
    api = start_app()
    database_time.passes_with_no_write(60)  # however long that took
    match = geese.through(api).match
    assert match["result"] is None
    assert 1000 < match["clock"]["geese_ms"] <= GRACE_S * 1000
    database_time.passes(GRACE_S)
    wait_until(lambda: geese.through(api).match["result"] == GEESE_LOST)


def test_a_server_whose_own_clock_is_wrong_keeps_the_same_time(clock, api):
    geese, _, is_near = under_way(api)
    clock.now += 3600
    assert is_near(geese.plays("g3-g4")["clock"]["geese_ms"], 603)
