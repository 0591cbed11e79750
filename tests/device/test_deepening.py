"""Analysis as it deepens. tests/js/failover.test.js has streams that fail."""

import pytest

from tests.node import Node

WATCH = """async ([request, resume]) => {
    const seen = [];
    const last = await backend.analysis(request, { resume, onProgress: (one) => seen.push(one) });
    return { seen, last };
}"""
STOP_AT_SIX = """async () => {
    const stop = new AbortController();
    const seen = [];
    const onProgress = ({ depth }) => seen.push(depth) === 6 && stop.abort();
    const call = backend.analysis({ depth: 64 }, { signal: stop.signal, onProgress });
    const { error } = await settle(call);
    await backend.bestMove({ depth: 2 });
    return [error.name, seen];
}"""


def check_deepening(settle):
    def depths(request, resume=False):
        watched = settle(WATCH, [request, resume])["reply"]
        assert watched["last"] == watched["seen"][-1]
        return [reply["depth"] for reply in watched["seen"]]

    assert depths({"depth": 3}) == [1, 2, 3]
    assert depths({"depth": 5}, resume=True) == [3, 4, 5]
    assert depths({"depth": 2}) == [1, 2]
    assert depths({"depth": 2, "rules": "diagonals"}, resume=True) == [1, 2]
    assert settle(STOP_AT_SIX)["reply"] == ["AbortError", [1, 2, 3, 4, 5, 6]]
    assert depths({"nodes": 1}, resume=True)[0] >= 6
    assert settle(WATCH, [{"depth": 65}, False])["error"]["code"] == "bad-field"


@pytest.mark.parametrize("mode", ["server", "device"])
def test_each_depth_is_heard_and_a_stopped_analysis_can_go_on(require, start_server, mode):
    api = f"{start_server().url}/api/v1/" if mode == "server" else None
    with Node(require("node"), "delete WebAssembly.Suspending") as node:
        node.run(
            "(settings) => { backend = createBackend(settings) }", {"mode": mode, "apiUrl": api}
        )
        check_deepening(node.settle)
        assert node.run("() => backend.mode") == mode
