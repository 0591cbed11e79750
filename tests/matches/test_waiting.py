"""Long polls: their news, their presence, their threads and their end."""

import json
import os
import select
import signal
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch

import pytest

from foxgeese._matches import watcher
from foxgeese._matches.store import Store
from foxgeese._matches.watcher import WAIT_S
from tests.matches.players import Api, long_polls
from tests.web.calls import NO_GUNICORN, WITHOUT_GUNICORN, foxgeese_after, get, post, wait_until
from tools.server import PATIENCE_S

SHORT_LEASES = (
    "from foxgeese._matches import store, watcher; store.PRESENCE_S = 2; watcher.HEARTBEAT_S = 0.2"
)
BOTH = pytest.mark.parametrize(
    "program",
    [foxgeese_after(SHORT_LEASES), foxgeese_after(f"{SHORT_LEASES}; {NO_GUNICORN}")],
    ids=["gunicorn", "alone"],
)


def wait_for_polls(api, count):
    wait_until(lambda: len(long_polls(api)) == count)


def test_news_from_another_worker_reaches_only_its_own_readers(start_app, monkeypatch):
    monkeypatch.setattr(watcher, "WAIT_S", 2 * PATIENCE_S)
    here, there = start_app(), start_app()
    (geese, fox), other = here.pair(), here.create()
    readers = [player.through(there).waits("?after=2") for player in (fox, fox.stranger)]
    unconcerned = other.through(there).waits("?after=1")
    wait_for_polls(there, 3)
    geese.plays("a3-a4")
    found = [reader.result(PATIENCE_S).body for reader in readers]
    assert [(each["moves"], each["side"]) for each in found] == [
        (["a3-a4"], s) for s in ("fox", None)
    ]
    assert not unconcerned.done()
    other.stranger.join()
    assert unconcerned.result(PATIENCE_S).body["open_seat"] is None


def test_a_wait_without_news_gives_the_match_and_leaves_no_thread(api, monkeypatch):
    monkeypatch.setattr(watcher, "WAIT_S", 0.3)
    host, began = api.create(), time.monotonic()
    assert host.get("?after=1").body == host.match
    assert time.monotonic() - began >= 0.3
    wait_until(lambda: "matches" not in [thread.name for thread in threading.enumerate()])


def test_presence_lasts_between_requests_and_leaves_the_revision_alone(clock, api):
    geese, fox = api.pair()
    for _ in range(10):
        clock.now += 3
        assert "geese" in geese.stranger.match["present"]
        geese.get()
    assert geese.stranger.match["present"] == ["geese"]
    assert (fox.match["present"], fox.match["revision"]) == (["geese", "fox"], 2)
    clock.now += 7
    assert geese.stranger.match["present"] == []


def test_presence_ends_a_wait_only_for_a_reader_who_says_what_it_knows(
    clock, start_app, monkeypatch
):
    here, there = start_app(), start_app()
    geese, fox = here.pair()
    monkeypatch.setattr(watcher, "HEARTBEAT_S", 0.1)
    curious = geese.through(there).waits("?after=2&present=geese,fox")
    indifferent = geese.through(there).waits("?after=2")
    wait_for_polls(there, 2)
    clock.now += 7
    assert curious.result(PATIENCE_S).body["present"] == ["geese"]
    curious = geese.through(there).waits("?after=2&present=geese")
    wait_for_polls(there, 2)
    arriving = fox.waits("?after=2")
    assert curious.result(PATIENCE_S).body["present"] == ["geese", "fox"]
    assert not indifferent.done()
    fox.does("resign")
    assert [each.result(PATIENCE_S).body["revision"] for each in (indifferent, arriving)] == [3, 3]


@BOTH
def test_a_closed_tab_leaves_and_frees_its_place_while_an_open_one_stays(start_server, program):
    geese, fox = Api(start_server("--max-readers=3", program=program)).pair()
    tabs = [player.opens_tab("?after=2") for player in (geese, geese, fox, fox)]
    [refused], _, _ = select.select([tab.sock for tab in tabs], [], [], PATIENCE_S)
    [extra] = [tab for tab in tabs if tab.sock is refused]
    assert json.load(extra.getresponse())["code"] == "too-many-readers"

    began = time.monotonic()
    staying = next(tab for tab in tabs[:2] if tab is not extra)
    for tab in set(tabs) - {staying}:
        tab.close()
    wait_until(lambda: geese.stranger.match["present"] != ["geese", "fox"])
    assert time.monotonic() - began < WAIT_S - 5, "nobody saw the tab close"
    assert geese.stranger.match["present"] == ["geese"]
    reply = fox.waits("?after=2")
    wait_until(lambda: "fox" in geese.stranger.match["present"])
    geese.plays("a3-a4")
    assert reply.result(PATIENCE_S).body["moves"] == json.load(staying.getresponse())["moves"]
    staying.close()


# More readers than the 1,024 files that a shell allows would need the same of the tests.
FEW_FILES = ("sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", sys.executable, "-m", "foxgeese")


@pytest.mark.parametrize(
    ("program", "readers"), [(FEW_FILES, 600), (WITHOUT_GUNICORN, 250)], ids=["gunicorn", "alone"]
)
def test_hundreds_wait_without_threads_while_all_else_is_served(start_server, program, readers):
    server = start_server(program=program)
    geese, fox = Api(server).pair()
    with ExitStack() as stack:
        tabs = [stack.enter_context(closing(fox.opens_tab("?after=2"))) for _ in range(readers)]
        assert get(server, "/").ok
        assert post(server, "state").ok
        assert post(server, "best-move", nodes=100).ok
        pids = [server.process.pid, *server.workers()]
        assert sum(len(list(Path(f"/proc/{pid}/task").iterdir())) for pid in pids) < 40
        geese.plays("a3-a4")
        assert [json.load(tab.getresponse())["moves"] for tab in tabs] == [["a3-a4"]] * readers


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_no_reader_holds_up_a_shutdown(start_server, stop):
    """SIGKILL is for the main process alone, which leaves its worker to notice."""
    server = start_server("--time-limit-ms=600000", "--max-readers=1")  # ten minutes of grace
    host = Api(server).create()
    with closing(host.opens_tab("?after=1")) as one, closing(host.opens_tab("?after=1")) as two:
        [refused], _, _ = select.select([one.sock, two.sock], [], [], PATIENCE_S)
        waiting, began = two if refused is one.sock else one, time.monotonic()
        os.kill(server.process.pid, stop)
        assert json.load(waiting.getresponse())["revision"] == 1
    assert server.process.wait(PATIENCE_S) == (-stop if stop == signal.SIGKILL else 0)
    assert time.monotonic() - began < WAIT_S - 5, "it waited for the wait to end"
    assert "Traceback" not in server.output


def test_no_seat_lapses_because_the_database_was_away(clock, api, database):
    geese, _ = api.pair()
    database.stop()
    clock.now += 30
    assert api.call("POST", "matches", {"side": "fox"}).status == 503
    database.start()
    assert geese.stranger.match["present"] == ["geese", "fox"]
    clock.now += 7
    assert geese.stranger.match["present"] == []


def test_a_client_that_asks_again_after_news_costs_no_query(api):
    geese, fox = api.pair()
    spectator = geese.stranger.waits("?after=3")
    news = geese.waits("?after=2")
    wait_for_polls(api, 2)
    geese.plays("a3-a4")
    assert news.result(PATIENCE_S).body["revision"] == 3
    with (
        patch.object(Store, "load", autospec=True, side_effect=Store.load) as load,
        patch.object(Store, "load_many", autospec=True, side_effect=Store.load_many) as load_many,
    ):
        again = geese.waits("?after=3")
        wait_until(lambda: any(poll.seat for poll in long_polls(api)))
    assert not load.called
    assert not any(call.args[1] for call in load_many.call_args_list)
    fox.plays("d4-d5")
    for reply in again, spectator:
        assert reply.result(PATIENCE_S).body["moves"] == ["a3-a4", "d4-d5"]
