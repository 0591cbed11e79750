"""Measurements in a real Chromium: the WebAssembly engine's speed, and a first visit's size."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from tools.bench.wire import tap
from tools.browser import system_chromium
from tools.modules import expose_modules
from tools.server import Server

_SEARCH = """async (searches) => {
    const backend = createBackend({ mode: "device", apiUrl: null });
    const run = ([rules, position, nodes]) => backend.bestMove({ rules, position, nodes, seed: 0 });
    await run(searches[0]); // not timed: the browser optimises the module while it runs
    let [nodes, milliseconds] = [0, 0];
    for (const search of searches) {
        const start = performance.now();
        nodes += (await run(search)).nodes;
        milliseconds += performance.now() - start;
    }
    return [nodes, milliseconds / 1000];
}"""


class Speed(NamedTuple):
    nodes: int
    seconds: float


def wasm_speed(searches: Iterable[tuple[str, str, int]]) -> Speed:
    """Runs a hard search with seed 0 for each (rules, position, nodes), as the page would."""
    with Server() as server, _visit(server.url) as page:
        expose_modules(page, beside=page.evaluate("document.querySelector('[type=module]').src"))
        return Speed(*page.evaluate(_SEARCH, [list(search) for search in searches]))


def first_visit() -> list[tuple[str, int]]:
    """The bytes sent for each path, headers included, until the game is ready to play offline."""
    sent: list[tuple[str, int]] = []
    with Server() as server, tap(server.url, sent) as url, _visit(url):
        return sent


@contextmanager
def _visit(url: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=system_chromium()).new_page()
        page.goto(url)
        page.wait_for_selector("#game[data-phase=ready]")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        yield page
