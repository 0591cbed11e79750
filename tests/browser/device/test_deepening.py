"""Analysis as it deepens, through the backend: on the device, on the server, and between them."""

import json

import pytest

from tests.browser.device.hosts import Workbench, in_workers

PLACES = {
    "server": ("server", ""),
    "device": ("device", ""),
    "device without suspension": ("device", "delete WebAssembly.Suspending;"),
}
WATCH = """async ([request, resume]) => {
    const seen = [];
    const last = await backend.analysis(request, { resume, onProgress: (one) => seen.push(one) });
    return { seen, last };
}"""


@pytest.fixture
def open_bench(new_tab, shared_host, start_server):
    def open_one(mode, prelude=""):
        api = mode == "server" and f"{start_server('--workers', '1').url}/api/v1/"
        return Workbench(new_tab(in_workers(prelude)), shared_host, mode, api or None)

    return open_one


def depths(bench, request, resume=False):
    watched = bench.settle(WATCH, [request, resume])["reply"]
    assert watched["last"] == watched["seen"][-1]
    return [reply["depth"] for reply in watched["seen"]]


@pytest.mark.parametrize("place", PLACES)
def test_each_depth_is_heard_and_a_stopped_analysis_can_go_on(open_bench, place):
    bench = open_bench(*PLACES[place])
    assert depths(bench, {"depth": 3}) == [1, 2, 3]
    assert depths(bench, {"depth": 5}, resume=True) == [3, 4, 5]
    assert depths(bench, {"depth": 2}) == [1, 2]
    assert depths(bench, {"depth": 2, "rules": "diagonals"}, resume=True) == [1, 2]

    stop_at_six = """async () => {
        const stop = new AbortController();
        const seen = [];
        const onProgress = ({ depth }) => seen.push(depth) === 6 && stop.abort();
        const call = backend.analysis({ depth: 64 }, { signal: stop.signal, onProgress });
        const { error } = await settle(call);
        await backend.bestMove({ depth: 2 });
        return [error.name, seen];
    }"""
    assert bench.settle(stop_at_six)["reply"] == ["AbortError", [1, 2, 3, 4, 5, 6]]
    assert depths(bench, {"nodes": 1}, resume=True)[0] >= 6
    assert bench.settle(WATCH, [{"depth": 65}, False])["error"]["code"] == "bad-field"
    assert bench.page.evaluate("fallbacks") == []


def test_the_device_takes_over_a_stream_that_breaks(open_bench):
    bench = open_bench("server")
    first = json.dumps(bench.ask("analysis", {"depth": 1})["reply"])
    bench.page.route("**/analysis", lambda route: route.fulfill(body=f"{first}\n{first[:40]}"))
    assert depths(bench, {"depth": 3}) == [1, 1, 2, 3]
    assert bench.page.evaluate("fallbacks") == [["server", "device"]]


def test_a_stream_is_too_slow_only_once_it_falls_silent(open_bench):
    bench = open_bench("server")
    bench.ask("info")
    bench.page.clock.install()
    bench.page.evaluate("""() => {
        const realFetch = fetch;
        window.fetch = async (url, options) => {
            if (!options.body) return realFetch(url, options);
            const start = (stream) => {
                window.send = () => stream.enqueue(new TextEncoder().encode('{"depth": 0}\\n'));
                options.signal.onabort = () => stream.error(options.signal.reason);
            };
            return new Response(new ReadableStream({ start }));
        };
        window.heard = 0;
        window.call = backend.analysis({ depth: 2 }, { onProgress: () => heard++ });
    }""")
    for count in range(1, 6):
        bench.page.clock.fast_forward(2000)
        bench.page.evaluate("send()")
        assert bench.page.evaluate("Promise.resolve().then(() => heard)") == count
    assert bench.page.evaluate("fallbacks") == []
    bench.page.clock.fast_forward(7000)
    assert bench.page.evaluate("call")["depth"] == 2
    assert bench.page.evaluate("fallbacks") == [["server", "device"]]
