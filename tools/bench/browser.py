"""Measurements in a real Chromium: the WebAssembly engine's speed, and a first visit's size."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from playwright.sync_api import BrowserType, sync_playwright

from foxgeese import Game, Position
from tools.bench.wire import Exchange, counting_proxy
from tools.browser import system_chromium
from tools.modules import expose_modules
from tools.server import Server

MAX_VISIT_REQUESTS = 20
MAX_VISIT_BYTES = 300_000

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
_REVIEW = """async ([game, positions]) => {
    const backend = createBackend({ mode: "device", apiUrl: null });
    const hard = (position) => backend.bestMove({ rules: game.rules, position, seed: 0 });
    await hard(positions[0]); // not timed
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    let firstMark;
    const onProgress = (moves) => moves.some(({ mark }) => mark) && (firstMark ??= seconds());
    onProgress(await review(backend, game, { onProgress }));
    const whole = seconds();
    for (const position of positions) await hard(position);
    return [firstMark, whole, (seconds() - whole) / positions.length];
}"""


class ReviewTiming(NamedTuple):
    """In seconds."""

    first_mark: float
    whole: float
    hard_move: float


class Speed(NamedTuple):
    nodes: int
    seconds: float


def wasm_speed(searches: Iterable[tuple[str, str, int]]) -> Speed:
    """Runs a hard search with seed 0 for each (rules, position, nodes), as the page would."""
    return Speed(*_on_device(_SEARCH, [list(search) for search in searches]))


def review_timing(game: Game, positions: Iterable[Position]) -> ReviewTiming:
    """Reviews a game from the start, and times hard's move in some of its positions."""
    request = {"rules": str(game.rules), "moves": game.moves}
    return ReviewTiming(*_on_device(_REVIEW, [request, list(map(str, positions))]))


def _on_device(script: str, argument: object) -> Any:
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        page = browser.new_page(service_workers="block")  # it would not know the modules' address
        page.goto(server.url)
        page.wait_for_selector("#game[data-phase=ready]")
        expose_modules(page, beside=page.evaluate("document.querySelector('[type=module]').src"))
        return page.evaluate(script, argument)


def first_visit(chromium: BrowserType, server_url: str) -> list[Exchange]:
    """All that a new browser asks of the server until its first move is answered.

    That includes the engine for the device, and leaves out the offline copy.
    """
    exchanges: list[Exchange] = []
    # With a profile on disk, since a private window would not fetch what installing the app needs.
    launch = partial(chromium.launch_persistent_context, "", executable_path=system_chromium())
    with counting_proxy(server_url, exchanges) as url, launch(service_workers="block") as profile:
        page = profile.new_page()
        page.goto(url)
        page.wait_for_selector("#game[data-phase=ready]")
        with page.expect_response("**/best-move"):
            for point in "c3", "c4":
                page.click(f"[data-point={point}]")
        page.wait_for_selector("#game[data-phase=ready]")
        page.wait_for_load_state("networkidle")
    return exchanges
