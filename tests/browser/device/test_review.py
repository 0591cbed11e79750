"""A browser reviews a game as the library does."""

import json
from dataclasses import asdict
from itertools import islice

import pytest

from foxgeese import Engine, Game
from tests.browser.device.hosts import Workbench
from tests.engine.test_review import EXCUSED, FAULTS
from tests.web.test_review import GAME
from tools.bench.reviews import RULE_SETS, model_games

REVIEW = """async (game) => {
    const lengths = [];
    const moves = await review(backend, game, { onProgress: (some) => lengths.push(some.length) });
    return { moves, lengths, standings: moves.map(standingOf) };
}"""
TRY_ALL = """async ({ moves, ...before }) => {
    const [marked] = await review(backend, { ...before, moves });
    const good = [];
    for (const move of (await backend.state(before)).legal_moves) {
        if (await isAsGood(backend, before, marked, move)) good.push(move);
    }
    return good;
}"""


def request_for(game):
    return {"rules": str(game.rules), "position": str(game.start), "moves": game.moves}


def natively(game):
    return [asdict(move) for move in Engine("c").review(game)]


def short_game(rules):
    games = model_games("tests in a browser", (rules,))
    return next(game for game in islice(games, 100) if len(game.moves) < 70)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_gets_the_librarys_review(device, rules):
    game = short_game(rules)
    reply = device.settle(REVIEW, request_for(game))["reply"]
    assert reply["moves"] == natively(game)
    assert reply["lengths"] == list(range(1, len(game.moves) + 1))
    assert reply["standings"][-1] == {"geese": 1, None: 0, "fox": -1}[game.outcome.winner]
    assert len({round(standing, 2) for standing in reply["standings"]}) > 10


def test_each_fault_gets_the_librarys_mark(device):
    for rules, position, move, _ in FAULTS:
        game = Game(rules, position, [move])
        [marked] = device.settle(REVIEW, request_for(game))["reply"]["moves"]
        assert [marked] == natively(game)
        starts_before = device.page.evaluate("(move) => lineStartsBefore(move)", marked)
        assert starts_before == (marked["line"][0] == marked["best"])


@pytest.mark.parametrize(("position", "move"), EXCUSED)
def test_the_same_faults_are_excused(device, position, move):
    game = Game(position=position, moves=[move])
    assert device.settle(REVIEW, request_for(game))["reply"]["moves"] == natively(game)


def test_moves_may_be_spelt_in_any_way_that_the_api_takes(device):
    moves = ["C3C4", "d4\N{EN DASH}b4"]
    assert device.settle(REVIEW, {"moves": moves})["reply"]["moves"] == natively(Game(moves=moves))


def test_an_illegal_move_is_refused_with_its_index(device):
    error = device.settle(REVIEW, {"moves": ["c3-c4", "d4-d5", "c4-c3"]})["error"]
    assert (error["code"], error["index"]) == ("illegal-move", 2)


def test_a_review_can_be_abandoned(device):
    script = """(game) => {
        const run = new AbortController();
        return review(backend, game, { signal: run.signal, onProgress: () => run.abort() });
    }"""
    assert device.settle(script, {"moves": ["c3-c4", "d4-d5"]})["error"]["name"] == "AbortError"


def test_any_move_that_is_as_good_is_accepted(device):
    # Any of several geese can fill d2, to save the one on d3.
    game = Game("diagonals", "3/3/7/3F3/GGGGGGG/G1G/GGG g 0", ["a3-a4"])
    good = set(device.settle(TRY_ALL, request_for(game))["reply"])
    assert len(good) > 1
    assert not any(game.start.play(move).captures for move in good)


def test_after_a_missed_trap_a_slower_win_is_not_as_good(device):
    game = Game(position="FGG/1G1/2G4/7/GGGGGGG/3/3 g 0", moves=["a3-a4"])
    assert device.settle(TRY_ALL, request_for(game))["reply"] == ["d6-c6"]


@pytest.fixture
def online(new_tab, shared_host, server):
    bench = Workbench(new_tab(), shared_host, "server", f"{server.url}/api/v1/")
    bench.routes = []
    bench.page.on(
        "request",
        lambda sent: sent.method == "POST" and bench.routes.append(sent.url.split("/")[-1]),
    )
    return bench


def test_the_server_reviews_a_game_in_one_stream(online):
    reply = online.settle(REVIEW, GAME)["reply"]
    assert (reply["moves"], online.routes) == (natively(Game(**GAME)), ["review"])
    assert reply["lengths"] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("ending", "mode"), [("", "server"), ('{"moves": [', "device")])
def test_a_stream_that_is_cut_short_or_broken_is_made_good(online, ending, mode):
    expected = natively(Game(**GAME))
    line = json.dumps({"moves": expected[:3], "complete": False, "engine": "c"})
    headers = {"Access-Control-Allow-Origin": "*"}
    online.page.route(
        "**/api/v1/review", lambda route: route.fulfill(body=f"{line}\n{ending}", headers=headers)
    )
    reply = online.settle(REVIEW, GAME)["reply"]
    assert (reply["moves"], reply["lengths"]) == (expected, [3, 4, 5, 6])
    assert online.page.evaluate("backend.mode") == mode
