"""Who answers when the server or the device cannot."""

import pytest

from tests.browser.device.hosts import Workbench, in_workers

PROBLEM = {"content_type": "application/problem+json"}
TROUBLES = {
    "down": lambda route: route.abort(),
    "busy": lambda route: route.fulfill(status=503, json={"code": "busy"}, **PROBLEM),
    "broken": lambda route: route.fulfill(status=500, json={"code": "error"}, **PROBLEM),
    "a proxy's error page": lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"),
    "a captive portal": lambda route: route.fulfill(status=200, body="<h1>Log in</h1>"),
}
BREAKAGES = {
    "no module": {"faults": {".wasm": 500}},
    "a worker that fails": {"scripts": [in_workers("throw new Error();")]},
    "no WebAssembly": {"scripts": ["delete window.WebAssembly"]},
    "no workers": {"scripts": ["delete window.Worker"]},
}


@pytest.fixture
def bench(new_tab, start_host, exported, server):
    def open_bench(mode="server", scripts=(), faults=()):
        host = start_host(exported)
        host.faults.update(faults)
        opened = Workbench(new_tab(*scripts), host, mode, f"{server.url}/api/v1/")
        opened.host, opened.sent = host, []
        opened.page.on("request", lambda r: r.method == "POST" and opened.sent.append(r.url))
        return opened

    return open_bench


def standing(bench):
    return bench.page.evaluate("[backend.mode, fallbacks]")


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_device_answers_for_a_server_in_trouble(bench, trouble):
    bench = bench()
    on_server = bench.ask("move", {"move": "c3-c4"})
    assert standing(bench) == ["server", []]

    bench.page.route("**/api/**", TROUBLES[trouble])
    both = bench.settle("() => Promise.all([1, 2].map(() => backend.move({ move: 'c3-c4' })))")
    assert both["reply"] == [on_server["reply"]] * 2
    assert standing(bench) == ["device", [["server", "device"]]]

    bench.page.unroute("**/api/**")
    bench.sent.clear()
    bench.page.evaluate("backend.setMode('server')")
    assert bench.ask("move", {"move": "c3-c4"}) == on_server
    assert len(bench.sent) == 1


def test_a_silent_server_gets_its_thinking_time_and_no_more(bench):
    bench = bench()
    bench.page.clock.install()
    bench.page.route("**/api/**", lambda route: None)
    bench.page.evaluate("void (window.call = backend.bestMove({ time_ms: 10000, nodes: 50 }))")
    bench.page.clock.run_for(9_000)
    assert standing(bench) == ["server", []]
    bench.page.clock.run_for(6_000)
    assert bench.page.evaluate("call")["state"]["turn"] == "fox"
    assert standing(bench) == ["device", [["server", "device"]]]


def test_a_refusal_or_a_cancelled_call_is_no_reason_to_leave_the_server(bench):
    bench = bench()
    error = bench.ask("state", {"moves": ["c3-c4", "d4-d5", "c4-c3"]})["error"]
    assert (error["name"], error["reason"], error["index"]) == ("ApiError", "goose-moves-back", 2)
    cancel = """() => {
        const stop = new AbortController();
        const call = backend.state({}, stop);
        stop.abort();
        return call;
    }"""
    assert bench.settle(cancel)["error"]["name"] == "AbortError"
    assert standing(bench) == ["server", []]


def test_no_other_level_passes_for_perfect(bench):
    bench = bench()
    bench.page.route("**/api/**", TROUBLES["down"])
    assert bench.ask("best-move", {"level": "perfect"})["error"]["code"] == "no-tables"


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_broken_device_sends_nothing_until_the_player_chooses_the_server(bench, breakage):
    bench = bench("device", **BREAKAGES[breakage])
    assert bench.ask("state", {})["error"] == {"name": "UnavailableError", "mode": "device"}
    assert bench.sent == []

    bench.page.evaluate("backend.setMode('server')")
    assert bench.ask("best-move", {"level": "easy"})["reply"]["state"]["turn"] == "fox"


def test_when_both_fail_a_later_call_tries_both_again(bench):
    bench = bench(**BREAKAGES["no module"])
    bench.page.route("**/api/**", TROUBLES["down"])
    assert bench.ask("state", {})["error"] == {"name": "UnavailableError", "mode": "server"}

    bench.host.faults.clear()
    assert bench.ask("state", {})["reply"]["turn"] == "geese"


def test_the_server_takes_the_game_back_from_a_stand_in_that_fails(bench):
    bench = bench()
    bench.page.route("**/api/**", TROUBLES["busy"], times=1)
    bench.ask("state", {})
    bench.page.evaluate("Worker.prototype.postMessage = () => { throw new Error('No memory') }; 0")
    assert bench.ask("best-move", {"level": "easy"})["reply"]["state"]["turn"] == "fox"
    assert standing(bench) == ["server", [["server", "device"], ["device", "server"]]]
