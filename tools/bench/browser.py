"""Measurements in a real Chromium: the WebAssembly engine's speed, and a first visit's size."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from wsgiref.types import WSGIApplication

from flask import Response, request
from playwright.sync_api import Page, sync_playwright
from werkzeug.serving import make_server

from foxgeese.web import create_app
from tools.browser import system_chromium

_SEARCH = """async (searches) => {
    const main = document.querySelector("script[type=module]").src;
    const { createBackend } = await import(new URL("backend/index.js", main));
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
    with _visit(create_app()) as page:
        return Speed(*page.evaluate(_SEARCH, [list(search) for search in searches]))


def first_visit() -> list[tuple[str, int]]:
    """The path and compressed size of each body sent, until the game is ready to play offline."""
    app = create_app()
    sent = []

    @app.after_request
    def count(response: Response) -> Response:
        sent.append((request.path, 0 if response.status_code == 304 else len(response.get_data())))
        return response

    with _visit(app):
        return sent


@contextmanager
def _visit(app: WSGIApplication) -> Iterator[Page]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=system_chromium()).new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.wait_for_selector("#game[data-phase=ready]")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            yield page
    finally:
        server.shutdown()
