"""examples/match_player.py, with nothing but the standard library."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from foxgeese import Game
from tests.matches.players import Api, Player
from tools.server import PATIENCE_S

EXAMPLE = Path(__file__).parents[2] / "examples" / "match_player.py"


@contextmanager
def computer(*arguments):
    command = [sys.executable, "-I", "-S", EXAMPLE, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.slow
def test_two_computers_play_a_whole_match(server):
    with computer(f"--server={server.url}/", "--level=1") as host:
        link = host.stdout.readline().split()[-1]
        match_id = link.removeprefix(f"{server.url}/#match=")
        with computer("--level=5", link) as guest:
            endings = {player.stdout.readlines()[-1] for player in (host, guest)}
    outcome = Game(moves=Player(Api(server), match_id, None).match["moves"]).outcome
    assert endings == {f"winner: {outcome.winner} {outcome.reason}\n"}


@pytest.mark.slow
def test_it_begins_a_timed_match_and_hurries_when_time_is_short(server):
    with computer(f"--server={server.url}", "--level=hard", "--seconds=10") as host:
        api, match_id = Api(server), host.stdout.readline().split("=")[-1].strip()
        person = Player(api, match_id, Player(api, match_id, None).join().body["token"])
        match = person.match
        while len(match["moves"]) < 8:
            if match["state"]["turn"] == match["side"]:
                match = person.plays(match["state"]["legal_moves"][0])
            else:
                match = person.get(f"?after={match['revision']}").body
            assert match["result"] is None
    assert match["clock"].items() >= {"seconds": 10, "increment": 0}.items()


def test_a_wrong_level_leaves_the_seat_open(server):
    person = Api(server).create()
    with computer("--level=11", f"{server.url}/?lang=nb#match={person.id}") as process:
        assert process.wait(PATIENCE_S) == 1
    assert person.match["open_seat"] == "fox"


def test_it_answers_offers_and_outlasts_a_restart(start_server, tmp_path):
    def answered(match):
        return person.get(f"?after={match['revision']}").body

    database = f"--database=sqlite:///{tmp_path}/matches"
    server = start_server(database)
    person = Api(server).create()
    with computer(f"--server={server.url}", person.id) as process:
        assert answered({"revision": 1})["open_seat"] is None
        server.stop()
        start_server(database, port=server.port)
        assert len(answered(person.plays("a3-a4"))["moves"]) == 2
        assert answered(person.does("offer-draw")).items() >= {"offers": [], "result": None}.items()
        assert answered(person.does("offer-undo"))["moves"] == []
        person.does("resign")
        assert process.communicate(timeout=PATIENCE_S)[0].endswith("winner: fox resignation\n")
