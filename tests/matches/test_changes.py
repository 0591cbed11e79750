"""One request that reads many matches, or waits for any of them."""

import json
import threading
from concurrent.futures import Future
from http.client import HTTPConnection
from urllib.parse import urlsplit

from sqlalchemy import create_engine, text

from foxgeese._matches import watcher
from tests.matches.players import Api, long_polls
from tests.web.calls import wait_until
from tools.server import PATIENCE_S

UNKNOWN = "0" * 24


def ask(api, *matches, **fields):
    return api.call("POST", "matches/changes", {"matches": list(matches), **fields})


def known(player, revision, **fields):
    return {"id": player.id, "revision": revision, **fields}


def waits(api, *matches):
    reply = Future()
    threading.Thread(target=lambda: reply.set_result(ask(api, *matches, wait=True))).start()
    wait_until(lambda: len(long_polls(api)) == len(matches))
    return reply


def test_only_what_differs_is_sent(api):
    same, moved, new, restored = (api.create() for _ in range(4))
    moved.plays("a3-a4")
    reply = ask(api, known(same, 1), known(moved, 1), {"id": new.id}, known(restored, 5)).body
    matches = [player.stranger.match for player in (moved, new, restored)]
    assert reply == {"matches": matches, "problems": {}}
    assert ask(api, known(same, 1)).body == {"matches": [], "problems": {}}


def test_a_change_in_another_worker_ends_the_whole_wait(start_app):
    here, there = start_app(), start_app()
    quiet, (geese, fox) = here.create(), here.pair()
    reply = waits(there, known(quiet, 1), known(fox, 2, token=fox.token))
    geese.plays("a3-a4")
    [match] = reply.result(PATIENCE_S).body["matches"]
    assert (match["id"], match["moves"], match["side"]) == (fox.id, ["a3-a4"], "fox")
    assert long_polls(there) == set()


def test_a_wait_without_news_is_empty(api, monkeypatch):
    monkeypatch.setattr(watcher, "WAIT_S", 0.1)
    reply = ask(api, known(api.create(), 1), known(api.create(), 1), wait=True)
    assert reply.body == {"matches": [], "problems": {}}


def test_only_a_token_marks_a_seat_and_presence_is_news_on_request(clock, api):
    (geese, fox), other = api.pair(), api.create()
    clock.now += 7
    reply = waits(api, known(other, 1), known(geese, 2, token=geese.token, present=["geese"]))
    fox.get()
    [match] = reply.result(PATIENCE_S).body["matches"]
    assert (match["present"], other.stranger.match["present"]) == (["geese", "fox"], [])


def test_a_match_that_cannot_be_read_holds_up_no_other(api, database):
    whole, wrong, damaged = (api.create() for _ in range(3))
    engine = create_engine(database.url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        damage = text("UPDATE foxgeese_matches SET rules = 'later' WHERE id = :id")
        connection.execute(damage, {"id": damaged.id})
    engine.dispose()
    entries = [{"id": each} for each in (whole.id, damaged.id, UNKNOWN, "\0")]
    assert ask(api, entries[2], known(whole, 1), wait=True).body["problems"].keys() == {UNKNOWN}
    reply = ask(api, *entries, known(wrong, 1, token=whole.token)).body
    assert [match["id"] for match in reply["matches"]] == [whole.id]
    assert reply["problems"] == {
        damaged.id: "internal-error",
        wrong.id: "wrong-token",
        UNKNOWN: "match-not-found",
        "\0": "match-not-found",
    }


def test_each_match_takes_a_readers_place(start_app):
    api = start_app(max_readers=1)
    first, second = api.create(), api.create()
    entries = known(first, 1), known(second, 1)
    assert ask(api, *entries, wait=True).problem == (503, "too-many-readers")
    assert long_polls(api) == set()
    second.plays("a3-a4")
    assert ask(api, *entries, wait=True).body["matches"] == [second.stranger.match]


def test_a_bad_request_names_its_fault(server):
    for entries, detail in [
        ([], "at least 1"),
        ([{"id": UNKNOWN}] * 101, "at most 100"),
        ([{"revision": 1}], "matches[0].id is required"),
        ([{"id": UNKNOWN, "revision": -1}], "matches[0].revision should be"),
        ([{"id": UNKNOWN, "after": 1}], "after"),
    ]:
        reply = ask(Api(server), *entries, wait=True)
        assert reply.problem == (422, "bad-field")
        assert detail in reply.body["detail"]


def test_the_real_server_waits_for_more_readers_than_it_has_threads(start_server):
    server = start_server("--workers=1")
    first, second = Api(server).create(), Api(server).create()
    body = json.dumps({"matches": [known(first, 1), known(second, 1)], "wait": True})
    tabs = [HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE_S) for _ in range(60)]
    for tab in tabs:
        tab.request("POST", "/api/v1/matches/changes", body, {"Content-Type": "application/json"})
    second.plays("a3-a4")
    for tab in tabs:
        assert [match["moves"] for match in json.load(tab.getresponse())["matches"]] == [["a3-a4"]]
        tab.close()
