"""Who answers when the device cannot. tests/js/failover.test.js has servers in trouble."""

import pytest

from tests.browser.device.hosts import Workbench, in_workers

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
    assert bench.page.evaluate("[backend.mode, fallbacks]") == ["server", []]


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_broken_device_sends_nothing_until_the_player_chooses_the_server(bench, breakage):
    bench = bench("device", **BREAKAGES[breakage])
    assert bench.ask("state", {})["error"] == {"name": "UnavailableError", "mode": "device"}
    assert bench.sent == []

    bench.page.evaluate("backend.setMode('server')")
    assert bench.ask("best-move", {"level": "easy"})["reply"]["state"]["turn"] == "fox"


def test_when_both_fail_a_later_call_tries_both_again(bench):
    bench = bench(**BREAKAGES["no module"])
    bench.page.route("**/api/**", lambda route: route.abort())
    assert bench.ask("state", {})["error"] == {"name": "UnavailableError", "mode": "server"}

    bench.host.faults.clear()
    assert bench.ask("state", {})["reply"]["turn"] == "geese"
