"""What only a browser shows of the device's backend. tests/device has its answers."""

import pytest

from foxgeese import Engine, Position
from tests.browser.device.hosts import WITHOUT_SIMD, Workbench, in_workers

LONG_SEARCH = "{ time_ms: 10000, rules: 'traditional' }"


@pytest.mark.parametrize(("script", "build"), [("", "simd"), (WITHOUT_SIMD, "plain")])
def test_a_browser_fetches_one_build_and_searches_with_it(new_tab, shared_host, script, build):
    page, fetched = new_tab(script), []
    page.on("request", lambda sent: fetched.append(sent.url.rpartition("/")[2]))
    request = {"rules": "diagonals", "depth": 4, "seed": 1}
    reply = Workbench(page, shared_host).ask("best-move", request)["reply"]
    found = Engine("c").search(Position.start("diagonals"), depth=4, seed=1)
    assert (reply["score"], reply["nodes"]) == (found.score, found.nodes)
    assert [name for name in fetched if name.endswith(".wasm")] == [f"{build}.wasm"]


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
