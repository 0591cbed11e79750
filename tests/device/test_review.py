"""The page reviews a game as the library does."""

import json
from dataclasses import asdict
from itertools import islice

import pytest

from foxgeese import Engine, Game
from tests.engine.test_review import EXCUSED, FAULTS, SLOW_LOSS
from tests.web.test_review import GAME
from tools.bench.reviews import RULE_SETS, model_games

REVIEW = """async (game) => {
    const lengths = [];
    const moves = await review(backend, game, { onProgress: (some) => lengths.push(some.length) });
    return { moves, lengths, standings: moves.map(standingOf) };
}"""
# With `lines`, the server's stream of a review is replaced by that text.
REVIEW_ONLINE = f"""async ([apiUrl, game, lines]) => {{
    const [realFetch, routes] = [fetch, []];
    globalThis.fetch = async (url, options) => {{
        if (options.method === "POST") routes.push(String(url).split("/").at(-1));
        const isReplaced = lines && String(url).endsWith("/review");
        return isReplaced ? new Response(lines) : realFetch(url, options);
    }};
    const backend = createBackend({{ mode: "server", apiUrl }});
    const reply = await ({REVIEW})(game).finally(() => {{ globalThis.fetch = realFetch; }});
    return {{ ...reply, routes, mode: backend.mode }};
}}"""


def request_for(game):
    return {"rules": str(game.rules), "position": str(game.start), "moves": game.moves}


def natively(game):
    return [asdict(move) for move in Engine("c").review(game)]


def short_game(rules):
    games = model_games("tests in a browser", (rules,))
    return next(game for game in islice(games, 100) if len(game.moves) < 70)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*RULE_SETS, "fox-first,fox-places,breakthrough"])
def test_a_game_gets_the_librarys_review(node, rules):
    game = short_game(rules)
    reply = node.run(REVIEW, request_for(game))
    assert reply["moves"] == natively(game)
    assert reply["lengths"] == list(range(1, len(game.moves) + 1))
    assert reply["standings"][-1] == {"geese": 1, None: 0, "fox": -1}[game.outcome.winner]
    assert len({round(standing, 2) for standing in reply["standings"]}) > 10


def test_each_fault_gets_the_librarys_mark(node):
    for rules, position, move, _ in FAULTS:
        game = Game(rules, position, [move])
        [marked] = node.run(REVIEW, request_for(game))["moves"]
        assert [marked] == natively(game)
        starts_before = node.run("(move) => lineStartsBefore(move)", marked)
        assert starts_before == (marked["line"][0] == marked["best"])


@pytest.mark.parametrize(("position", "move"), EXCUSED)
def test_the_same_faults_are_excused(node, position, move):
    game = Game(position=position, moves=[move])
    assert node.run(REVIEW, request_for(game))["moves"] == natively(game)


def test_moves_may_be_spelt_in_any_way_that_the_api_takes(node):
    moves = ["C3C4", "d4\N{EN DASH}b4"]
    assert node.run(REVIEW, {"moves": moves})["moves"] == natively(Game(moves=moves))


@pytest.mark.slow
def test_a_slow_loss_gets_the_librarys_mark(node):
    game = Game("quiet-limit=62", moves=SLOW_LOSS.split())
    assert node.run(REVIEW, request_for(game))["moves"] == natively(game)


def test_the_server_reviews_a_game_in_one_stream(node, server):
    reply = node.run(REVIEW_ONLINE, [f"{server.url}/api/v1/", GAME])
    assert (reply["moves"], reply["routes"]) == (natively(Game(**GAME)), ["review"])
    assert reply["lengths"] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("ending", "mode"), [("", "server"), ('{"moves": [', "device")])
def test_a_stream_that_is_cut_short_or_broken_is_made_good(node, server, ending, mode):
    expected = natively(Game(**GAME))
    line = json.dumps({"moves": expected[:3], "complete": False, "engine": "c"})
    reply = node.run(REVIEW_ONLINE, [f"{server.url}/api/v1/", GAME, f"{line}\n{ending}"])
    assert (reply["moves"], reply["lengths"], reply["mode"]) == (expected, [3, 4, 5, 6], mode)
