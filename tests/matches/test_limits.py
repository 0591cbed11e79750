"""Each limit holds across workers, can be set, and is refused in its own words."""

from functools import partial

import pytest
from sqlalchemy import create_engine, func, select

from foxgeese._matches.store import DAY_S
from foxgeese._matches.tables import creations, matches, presence
from foxgeese._matches.urls import read_url
from tests.matches.players import at_once


def create_from(api, address):
    return api.call("POST", "matches", {"side": "fox"}, headers={"X-Forwarded-For": address})


def test_a_classroom_behind_one_address_fits(api):
    """Each of 35 pupils invites four times."""
    for _ in range(4):
        assert len({host.id for host in at_once([api.create] * 35)}) == 35


def test_an_address_has_its_share_of_each_day(clock, start_app):
    workers = [start_app(matches_per_address=3, proxies=1) for _ in range(2)]
    replies = at_once([partial(create_from, worker, "192.0.2.1") for worker in workers * 3])
    assert sorted(reply.status for reply in replies) == [201] * 3 + [429] * 3
    clock.now += DAY_S - 59.5
    refusal = create_from(workers[0], "192.0.2.1")
    assert (refusal.body["code"], refusal.headers["Retry-After"]) == ("too-many-matches", "60")
    assert "3 matches a day" in refusal.body["detail"]
    assert create_from(workers[0], "192.0.2.2").status == 201
    clock.now += 60
    assert create_from(workers[1], "192.0.2.1").status == 201


def test_the_addresses_of_one_network_count_as_one(start_app):
    api = start_app(matches_per_address=1, proxies=1)
    tries = {"2001:db8::1": 201, "2001:db8::2": 429, "2001:db8:0:1::1": 201}
    tries |= {"192.0.2.1": 201, "::ffff:192.0.2.1": 429, "::ffff:192.0.2.2": 201, "unknown": 201}
    tries |= {"192.0.2.1:5000": 429, "[2001:db8::3]:5000": 429}
    assert {address: create_from(api, address).status for address in tries} == tries


def test_only_a_proxy_may_name_the_address(start_app):
    api = start_app(matches_per_address=1)
    assert [create_from(api, f"192.0.2.{n}").status for n in (1, 2)] == [201, 429]


@pytest.mark.parametrize(
    ("limit", "problem"),
    [("max_matches", (503, "server-full")), ("matches_per_address", (429, "too-many-matches"))],
)
def test_at_a_limit_play_goes_on_but_no_match_or_rematch_begins(start_app, limit, problem):
    api = start_app(**{limit: 1})
    geese, fox = api.pair()
    assert create_from(api, "").problem == problem
    geese.does("resign")
    before = geese.does("offer-rematch")
    assert fox.act("accept").problem == problem
    after = geese.match
    assert (after["revision"], after["next"]) == (before["revision"], None)


def test_offers_are_limited(start_app):
    geese, fox = start_app(max_offers=1).pair()
    geese.does("offer-draw")
    fox.does("decline")
    assert geese.act("offer-draw").problem == (429, "too-many-offers")


def test_without_room_to_wait_a_reader_still_gets_the_news(start_app):
    geese, fox = start_app(max_readers=0).pair()
    refusal = fox.get("?after=2")
    assert (refusal.problem, refusal.headers["Retry-After"]) == ((503, "too-many-readers"), "2")
    geese.plays("a3-a4")
    assert fox.get("?after=2").body["moves"] == ["a3-a4"]


@pytest.mark.parametrize(("days", "settings"), [(30, {}), (2, {"match_days": 2})])
def test_an_idle_match_expires_and_makes_room(clock, start_app, days, settings):
    api = start_app(max_matches=2, **settings)
    idle, active = api.create(), api.create()
    clock.now += days * DAY_S - 1
    assert idle.get().status == 200
    active.plays("a3-a4")
    clock.now += 2
    assert idle.get().problem == idle.stranger.join().problem == (404, "match-not-found")
    assert active.get().status == 200
    assert create_from(api, "").status == 201


def test_what_has_expired_is_deleted_when_a_server_starts(clock, start_app, database):
    def rows():
        with engine.connect() as connection:
            tables = matches, presence, creations
            return [connection.scalar(select(func.count()).select_from(each)) for each in tables]

    engine = create_engine(read_url(database.url))
    start_app().create()
    assert rows() == [1, 1, 1]
    clock.now += 31 * DAY_S
    start_app()
    assert rows() == [0, 0, 0]
    engine.dispose()
