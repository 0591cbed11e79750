"""The routes, as two players and their onlookers use them."""

import re
from functools import partial

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from foxgeese.web.api._match_shapes import Seat
from tests.matches.players import Player, apps_on, at_once

ONE_JUMP_WINS = {"rules": "min-geese=13", "position": "3/3/7/2GF3/GG1GGGG/GGG/GGG f 0"}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def workers(request, tmp_path_factory):
    """Two apps on one database. They are slow to make, so these tests share them."""
    url = f"sqlite:///{tmp_path_factory.mktemp('routes')}/matches.sqlite"
    if request.param == "postgresql":
        postgres = request.getfixturevalue("postgres")
        postgres.empty()
        url = postgres.url
    with apps_on(url) as start_app:
        yield [start_app(), start_app()]


@pytest.fixture
def api(workers):
    return workers[0]


def test_a_new_match_has_exactly_the_described_fields(api):
    reply = api.call("POST", "matches", {"side": "fox", "rules": "Diagonals, geese=15"})
    assert (reply.status, reply.headers["Cache-Control"]) == (201, "no-store")
    TypeAdapter(Seat).validate_json(to_json(reply.body), strict=True, extra="forbid")
    state = api.call("POST", "state", {"rules": "geese=15,diagonals"}).body
    assert reply.body["side"] == "fox"
    assert reply.body["match"] == {
        "id": reply.body["match"]["id"],
        "revision": 1,
        "rules": "geese=15,diagonals",
        "position": state["position"],
        "moves": [],
        "state": state,
        "result": None,
        "open_seat": "geese",
        "offers": [],
        "present": ["fox"],
        "next": None,
        "side": "fox",
        "clock": None,
    }


def test_sides_ids_and_tokens_are_random(api):
    hosts = [api.create("random") for _ in range(30)]
    assert {host.match["side"] for host in hosts} == {"geese", "fox"}
    assert len({host.id for host in hosts}) == len({host.token for host in hosts}) == 30
    assert all(re.fullmatch(r"[0-9a-f]{24} [\w-]{43}", f"{h.id} {h.token}") for h in hosts)


def test_a_match_and_its_rematch(api):
    geese, fox = api.pair(**ONE_JUMP_WINS)
    assert fox.plays("d4xb4")["result"] == {"winner": "fox", "reason": "too-few-geese"}
    assert geese.act("resign").problem == (422, "game-over")
    assert geese.does("offer-rematch")["offers"] == [{"kind": "rematch", "by": "geese"}]
    next_id = fox.does("accept")["next"]
    assert geese.match["next"] == next_id

    again = Player(api, next_id, geese.token)
    expected = ONE_JUMP_WINS | {"side": "fox", "open_seat": None, "moves": [], "result": None}
    assert again.match.items() >= expected.items()
    assert again.stranger.join().problem == (409, "match-full")
    assert Player(api, next_id, fox.token).does("resign")["result"] == {
        "winner": "fox",
        "reason": "resignation",
    }


def test_a_preview_takes_no_seat(api):
    host = api.create()
    client = api.host.test_client()
    for method in client.get, client.head, client.options:
        for path in "", "/join":
            method(f"/api/v1/matches/{host.id}{path}")
    assert (host.match["revision"], host.match["open_seat"]) == (1, "fox")


def test_the_host_keeps_their_own_seat_and_a_third_person_watches(api):
    host = api.create()
    again = host.join(key="another").body
    assert (again["side"], again["token"]) == ("geese", host.token)
    assert again["match"]["open_seat"] == "fox"
    assert api.call("POST", f"matches/{host.id}/join").body["side"] == "fox"
    assert host.stranger.join().problem == (409, "match-full")
    assert host.stranger.match == host.match | {"side": None}
    assert host.stranger.act("resign").problem == (401, "no-token")


def test_a_key_recovers_the_seat_after_a_lost_reply(workers):
    host, other_worker = workers[0].create(), workers[1]
    lost = host.stranger.join(key="secret").body
    host.plays("c3-c4")
    again = host.stranger.through(other_worker).join(key="secret").body
    assert (again["side"], again["token"], again["match"]["revision"]) == ("fox", lost["token"], 3)
    assert host.stranger.join(key="Secret").problem == (409, "match-full")
    assert other_worker.create().stranger.join(key="secret").body["token"] != lost["token"]


def test_of_those_who_join_at_once_one_gets_the_seat(workers):
    workers = workers * 4
    host = workers[0].create()
    replies = at_once([host.stranger.through(worker).join for worker in workers])
    assert sorted(reply.problem for reply in replies) == [(200, None), *[(409, "match-full")] * 7]

    guest = workers[0].create().stranger
    replies = at_once([partial(guest.through(worker).join, key="mine") for worker in workers])
    assert len({reply.body["token"] for reply in replies}) == 1


def test_of_moves_from_several_tabs_one_is_played(workers):
    workers = workers * 4
    geese, _ = workers[0].pair()
    moves = ["a3-a4", "a3-a4", "b3-b4", "c3-c4"] * 2
    replies = at_once(
        [
            partial(geese.through(worker).act, "move", move=move, revision=2)
            for worker, move in zip(workers, moves, strict=True)
        ]
    )
    played, *refused = sorted(replies, key=lambda reply: reply.status)
    assert [reply.problem for reply in refused] == [(409, "stale-revision")] * 7
    assert (geese.match["revision"], geese.match["moves"]) == (3, played.body["moves"])


def test_an_undo_lapses_when_the_board_moves_on(api):
    geese, fox = api.pair()
    geese.plays("a3-a4")
    offered_at = geese.does("offer-undo")["revision"]
    assert fox.plays("d4-d5")["offers"] == []
    assert fox.act("accept", revision=offered_at).problem == (409, "stale-revision")
    late = fox.act("accept")
    assert (late.problem, late.body["reason"]) == ((409, "action-not-allowed"), "no-offer")
    geese.does("offer-undo")
    assert fox.does("accept")["moves"] == []


def test_an_acceptance_that_names_its_offer_accepts_no_other(api):
    geese, fox = api.pair()
    geese.does("offer-draw")
    assert fox.act("accept", offer="undo").body["reason"] == "no-offer"
    assert fox.act("decline", offer="draw").problem == (422, "bad-field")
    assert fox.does("accept", offer="draw")["result"]["reason"] == "agreement"


def test_each_refusal_has_its_own_code_and_changes_nothing(api):
    geese, fox = api.pair()
    intruder = Player(api, geese.id, api.create().token)
    for reply in intruder.get(), intruder.get("?after=2"), intruder.join(), intruder.act("resign"):
        assert reply.problem == (403, "wrong-token")
    for unknown in "0" * 24, "x", "%00", "é" * 999:
        lost = Player(api, unknown, geese.token)
        for reply in lost.get(), lost.get("?after=1"), lost.join(), lost.act("resign", revision=1):
            assert reply.problem == (404, "match-not-found")
    assert fox.act("move", move="d4-d5").problem == (409, "not-your-turn")
    assert geese.act("move", move="d4-d5").body["reason"] == "wrong-side"
    assert geese.act("move", move="\0").problem == (422, "bad-move")
    assert geese.act("resign", revision=10**30).problem == (409, "stale-revision")
    for reply in (
        geese.act("move"),
        geese.act("resign", move="a3-a4"),
        geese.act("cheat"),
        geese.act("resign", revision="2"),
        geese.get("?after=soon"),
        geese.get("?since=1"),
        geese.get("?after=0&after=2"),
        geese.get("?after=1&present=all"),
        geese.stranger.join(key=""),
        geese.stranger.join(name="Ola"),
    ):
        assert reply.problem == (422, "bad-field")
    assert geese.match["revision"] == 2


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "bad-field"),
        ({"side": "fox", "moves": []}, "bad-field"),
        ({"side": "fox", "rules": "chess"}, "bad-rules"),
        ({"side": "fox", "position": "3/3"}, "bad-position"),
        ({"side": "fox", "position": "3/3/7/3F3/7/3/GGG g 0"}, "game-over"),
    ],
)
def test_a_match_that_cannot_be_played_is_not_begun(api, fields, code):
    assert api.call("POST", "matches", fields).problem == (422, code)


def test_a_token_may_come_in_either_header_and_beside_a_sites_password(api):
    def side(headers):
        return api.call("GET", f"matches/{host.id}", headers=headers).body["side"]

    host, basic = api.create(), {"Authorization": "Basic b2xhOmZveA=="}
    assert side({"Authorization": f"Bearer {host.token}"}) == "geese"
    assert side(basic) is None
    for password in basic, {"Authorization": "Bearer of the site"}:
        assert side(password | {"Seat-Token": host.token}) == "geese"
        assert side(password | {"Seat-Token": ""}) is None


def test_other_sites_may_send_a_token(api):
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "GET"}
    reply = api.host.test_client().options("/api/v1/matches/any", headers=asking)
    assert {"authorization", "seat-token"} <= reply.access_control_allow_headers.as_set()
