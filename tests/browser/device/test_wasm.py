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
from tests.browser.device.hosts import WITHOUT_SIMD, Workbench, in_workers
from tests.records.samples import play_at_random
from tests.web.cases import CASES, check
from tools.bench.variants import without_networks

RULE_SETS = sorted({row["rules"] for row in samples.rows("perft")})
LONG_SEARCH = "{ time_ms: 10000, rules: 'traditional' }"


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.fixture(scope="module")
def native():
    return Engine("c")


@pytest.fixture(scope="module", params=["simd", "plain"])
def each_build(request, browser, shared_host):
    with browser.new_context() as context:
        if request.param == "plain":
            context.add_init_script(WITHOUT_SIMD)
        fetched = []
        context.on("request", lambda sent: fetched.append(sent.url.rpartition("/")[2]))
        bench = Workbench(context.new_page(), shared_host)
        bench.ask("info")
        assert [name for name in fetched if name.endswith(".wasm")] == [f"{request.param}.wasm"]
        yield bench


@pytest.mark.parametrize("rules", RULE_SETS)
def test_searches_match_the_native_engine(each_build, native, rules):
    dice = random.Random(rules)
    positions = [at for at in play_at_random(Game(rules), 40, dice).positions if not at.outcome]
    for position in dice.sample(positions, 3):
        request = {"rules": rules, "position": str(position), "nodes": 20_000}
        for level in LEVELS:
            seed = dice.randrange(2**32)
            reply = each_build.ask("best-move", request | {"level": level, "seed": seed})["reply"]
            found = native.search(position, level, nodes=20_000, seed=seed)
            untimed = {"time_ms": 0}
            assert reply | untimed == as_json(describe_search(position, found)) | untimed
        *_, last = native.deepen(position, nodes=20_000)
        assert each_build.ask("analysis", request)["reply"] | untimed == asdict(last) | untimed


def test_a_network_is_fetched_once_when_its_rules_are_chosen(new_tab, shared_host):
    page, fetched = new_tab(), []
    page.on("request", lambda sent: fetched.append(sent.url.rpartition("/")[2]))
    bench = Workbench(page, shared_host)
    for rules in ("classic", "fox-first", "traditional", "no such rules", "diagonals"):
        assert "error" not in bench.settle("(rules) => backend.prefetch(rules)", rules)
    assert [name for name in fetched if name.endswith(".bin")] == ["diagonals.bin"]
    assert bench.ask("best-move", {"rules": "diagonals,chains", "depth": 2})["reply"]["move"]
    assert fetched.count("diagonals.bin") == 1


@pytest.mark.parametrize("fault", ["offline", "a page"])
def test_without_its_network_the_device_judges_by_hand(new_tab, shared_host, native, fault):
    page = new_tab()
    bench = Workbench(page, shared_host)
    page.route(
        "**/*.bin",
        lambda r: (
            r.abort() if fault == "offline" else r.fulfill(body="<p>", content_type="text/html")
        ),
    )
    start, request = Position.start("diagonals"), {"rules": "diagonals", "depth": 4, "seed": 1}
    by_hand = without_networks("diagonals").search(start, "hard", Budget(depth=4), 1).score
    by_network = native.search(start, depth=4, seed=1).score
    assert bench.ask("best-move", request)["reply"]["score"] == by_hand != by_network
    page.unroute("**/*.bin")
    assert bench.ask("best-move", request)["reply"]["score"] == by_network


@pytest.mark.parametrize("rules", RULE_SETS)
def test_states_match_the_library_through_a_game(device, rules):
    game = play_at_random(Game(rules), 150, random.Random(rules))
    script = """async ({ rules, moves }) => {
        const states = [await backend.state({ rules })];
        for (const move of moves) {
            states.push(await backend.move({ rules, position: states.at(-1).position, move }));
        }
        return JSON.stringify(states);
    }"""
    states = json.loads(device.settle(script, {"rules": rules, "moves": game.moves})["reply"])
    assert states == as_json([describe(position) for position in game.positions])


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_the_api_cases_hold_on_the_device(device, case):
    method = "bestMove" if case["route"] == "best-move" else case["route"]
    script = f"(text) => backend.{method}(JSON.parse(text) ?? undefined)"
    answer = device.settle(script, json.dumps(case.get("request")))
    if "error" in answer:
        check(case, answer["error"].get("status"), answer["error"])
    else:
        check(case, 200, answer["reply"])


def test_info_is_the_servers(device, server):
    with urlopen(f"{server.url}/api/v1/info") as response:
        assert device.ask("info")["reply"] | {"matches": True, "solved": []} == json.load(response)


def test_a_request_over_the_size_limit_is_refused(device):
    answer = device.settle("() => backend.state({ moves: Array(40000).fill('c3-c4') })")
    assert (answer["error"]["status"], answer["error"]["code"]) == (413, "too-large")


def test_thinking_time_replaces_the_levels_budget(new_tab, shared_host):
    # A clock that ticks when it is read makes this the same on any machine, however busy.
    ticking = in_workers("let ticks = 0; performance.now = () => ticks++;")
    bench = Workbench(new_tab(ticking), shared_host)
    replies = {
        time_ms: bench.ask("best-move", {"rules": "traditional", "time_ms": time_ms})["reply"]
        for time_ms in (30, 300)
    }
    for time_ms, reply in replies.items():
        # A search may stop once it cannot hope to finish another ply.
        assert time_ms / 2 <= reply["time_ms"] <= time_ms + 10
    assert replies[300]["nodes"] > 3 * replies[30]["nodes"]


def test_a_search_holds_up_neither_the_page_nor_other_calls(device):
    script = f"""async () => {{
        const stop = new AbortController();
        const search = settle(backend.bestMove({LONG_SEARCH}, stop));
        const others = (async () => {{
            await new Promise(requestAnimationFrame);
            await backend.state({{}});
            await backend.analysis({{ nodes: 100 }});
            return "the other calls";
        }})();
        const first = await Promise.race([search, others]);
        stop.abort();
        return [first, (await search).error.name];
    }}"""
    assert device.settle(script)["reply"] == ["the other calls", "AbortError"]


@pytest.mark.parametrize("prelude", ["", "delete WebAssembly.Suspending;"], ids=["told", "ended"])
def test_cancelled_searches_stop_and_leave_no_queue(new_tab, shared_host, prelude):
    watch_workers = """
        window.searching = new Set();
        window.searched = [];
        window.Worker = class extends Worker {
            postMessage(message) {
                super.postMessage(message);
                if (!message.job) return;
                searching.add(this);
                const start = performance.now();
                this.addEventListener("message", () => {
                    searching.delete(this);
                    searched.push(performance.now() - start);
                }, { once: true });
            }
            terminate() { super.terminate(); searching.delete(this); }
        };"""
    script = f"""async () => {{
        const endings = [];
        for (let round = 0; round < 5; round++) {{
            const stop = new AbortController();
            const three = [1, 2, 3].map(() => settle(backend.bestMove({LONG_SEARCH}, stop)));
            while (!searching.size) await new Promise(requestAnimationFrame);
            stop.abort();
            endings.push(...(await Promise.all(three)).map(({{ error }}) => error.name));
        }}
        const next = await Promise.all([1, 2].map(() => backend.bestMove({{ nodes: 5000 }})));
        while (searching.size) await new Promise(requestAnimationFrame);
        return [[...new Set(endings)], next.map(({{ nodes }}) => nodes), Math.max(...searched)];
    }}"""
    page = new_tab(watch_workers, in_workers(prelude))
    endings, nodes, longest_ms = Workbench(page, shared_host).settle(script)["reply"]
    assert endings == ["AbortError"]
    assert min(nodes) > 2500  # no stale "stop" reached a later search
    assert longest_ms < 5000  # half of what each cancelled search was given
