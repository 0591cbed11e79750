"""The device's backend answers as the native engine and the server do."""

import json
import random
from dataclasses import asdict
from urllib.request import urlopen

import pytest

from foxgeese import Engine, Game, Position
from foxgeese._ladder import LEVELS
from foxgeese._state import describe, describe_search
from foxgeese.engine._core import Budget
from tests import samples
from tests.node import Node
from tests.records.samples import play_at_random
from tests.web.cases import CASES, check
from tools.bench.variants import without_networks

BEST_MOVE = "(request) => backend.bestMove(request)"


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.fixture(scope="module")
def native():
    return Engine("c")


@pytest.fixture(scope="module", params=["simd", "plain"])
def each_build(request, require):
    prelude = "WebAssembly.validate = () => false" if request.param == "plain" else ""
    with Node(require("node"), prelude) as node:
        assert node.run("() => backend.info().then(() => fetched)") == [f"{request.param}.wasm"]
        yield node


@pytest.mark.parametrize("rules", samples.RULE_SETS)
@pytest.mark.slow
def test_searches_match_the_native_engine(each_build, native, rules):
    dice = random.Random(rules)
    positions = [at for at in play_at_random(Game(rules), 40, dice).positions if not at.outcome]
    for position in dice.sample(positions, 3):
        request = {"rules": rules, "position": str(position), "nodes": 20_000}
        for level in LEVELS:
            seed = dice.randrange(2**32)
            reply = each_build.run(BEST_MOVE, request | {"level": level, "seed": seed})
            found = native.search(position, level, nodes=20_000, seed=seed)
            untimed = {"time_ms": 0}
            assert reply | untimed == as_json(describe_search(position, found)) | untimed
        *_, last = native.deepen(position, nodes=20_000)
        analysis = each_build.run("(request) => backend.analysis(request)", request)
        assert analysis | untimed == asdict(last) | untimed


@pytest.mark.parametrize(
    "fault",
    ['throw new TypeError("offline")', 'return new Response(new Blob([], { type: "text/html" }))'],
    ids=["offline", "a page"],
)
def test_without_its_network_the_device_judges_by_hand(require, native, fault):
    script = f"""async (request) => {{
        await backend.info();
        const realFetch = fetch;
        globalThis.fetch = async () => {{ {fault}; }};
        const without = await backend.bestMove(request);
        globalThis.fetch = realFetch;
        return [without.score, (await backend.bestMove(request)).score];
    }}"""
    start, request = Position.start("diagonals"), {"rules": "diagonals", "depth": 4, "seed": 1}
    by_hand = without_networks("diagonals").search(start, "hard", Budget(depth=4), 1).score
    by_network = native.search(start, depth=4, seed=1).score
    assert by_hand != by_network
    with Node(require("node")) as node:
        assert node.run(script, request) == [by_hand, by_network]


@pytest.mark.parametrize("rules", [*samples.RULE_SETS, *samples.MIXED_RULES])
def test_states_match_the_library_through_a_game(node, rules):
    game = play_at_random(Game(rules), 150, random.Random(rules))
    script = """async ({ rules, moves }) => {
        const states = [await backend.state({ rules })];
        for (const move of moves) {
            states.push(await backend.move({ rules, position: states.at(-1).position, move }));
        }
        return states;
    }"""
    states = node.run(script, {"rules": rules, "moves": game.moves})
    assert states == as_json([describe(position) for position in game.positions])


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_the_api_cases_hold_on_the_device(node, case):
    method = "bestMove" if case["route"] == "best-move" else case["route"]
    script = f"(text) => backend.{method}(JSON.parse(text) ?? undefined)"
    answer = node.settle(script, json.dumps(case.get("request")))
    if "error" in answer:
        check(case, answer["error"].get("status"), answer["error"])
    else:
        check(case, 200, answer["reply"])


def test_info_is_the_servers(node, server):
    with urlopen(f"{server.url}/api/v1/info") as response:
        info = node.run("() => backend.info()")
        assert info | {"matches": True, "solved": []} == json.load(response)
