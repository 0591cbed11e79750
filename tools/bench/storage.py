"""What a browser full of games and puzzle attempts costs the page, against an empty one."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from foxgeese import Record
from tools.bench.context import Context
from tools.bench.figures import Figure
from tools.browser import system_chromium
from tools.server import Server

GAMES = 10_000
ATTEMPTS = 20_000
ROUNDS = 9
MAX_RATIO = 2

_DATA = Path(__file__).parents[2] / "tests" / "data"
# Two people move, with no animation, so that nothing but the page's own work is timed.
_SETTINGS = {"opponent": {"kind": "person"}, "motion": False, "mode": "device"}

# With no last game at all, the page would take one from the keys of version 2.
_FORGET_LAST_GAME = """() => {
    sessionStorage.clear();
    localStorage.setItem("foxgeese.v3.last-played", JSON.stringify("no such game"));
}"""
_UNTIL_READY = """window.ready = new Promise((resolve) => {
    const check = () => document.querySelector("[data-phase=ready]") && resolve(performance.now());
    const changes = { subtree: true, childList: true, attributeFilter: ["data-phase"] };
    new MutationObserver(check).observe(document, changes);
});"""
# The page tells its other tabs of a move once that has been saved.
_UNTIL_SAVED = """() => {
    let start;
    addEventListener("pointerdown", ({ timeStamp }) => { start = timeStamp; }, true);
    window.saved = new Promise((resolve, reject) => {
        setTimeout(reject, 60_000, "the move was not saved");
        window.tabs = new BroadcastChannel("foxgeese");
        tabs.onmessage = () => resolve(performance.now() - start);
    });
}"""


def full_browser(_context: Context) -> Iterator[Figure]:
    export = _export()
    # Version 2 kept 200 games, and its keys stay. This is about all that fits there.
    old_keys = {
        f"{kind}.{name}": value
        for kind, values in [
            ("game", {game["id"]: game for game in export["games"][:200]}),
            ("score", export["scores"]),
            ("attempt", export["attempts"]),
        ]
        for name, value in values.items()
    }
    with Server() as server, sync_playwright() as playwright, ExitStack() as stack:
        pages = {}
        for name in ("empty", "full", "full, with the keys of version 2"):
            folder = stack.enter_context(TemporaryDirectory())
            profile = playwright.chromium.launch_persistent_context(
                folder, executable_path=system_chromium(), service_workers="block"
            )
            pages[name] = stack.enter_context(profile).pages[0]
            keys = old_keys if "keys" in name else {}
            _fill(pages[name], server.url, keys, None if name == "empty" else export)
        # In turns, so that a drift in the machine's speed falls on all alike.
        rounds = [
            {name: _time(page, server.url) for name, page in pages.items()} for _ in range(ROUNDS)
        ]

    for measure in ("start-up", "a move", "the Games screen"):
        times = {name: median(each[name][measure] for each in rounds) for name in pages}
        empty = times.pop("empty")
        for name, time in times.items():
            text = f"{time:.1f} ms against {empty:.1f} ms, {time / empty:.2f} times"
            met = measure == "the Games screen" or time / empty <= MAX_RATIO
            yield Figure(f"{measure}, {name}", text, met)


def _export() -> dict[str, Any]:
    """The frozen sample's finished game, its score and its attempt, many times over."""
    sample = json.loads((_DATA / "browser-version-4" / "backup.json").read_bytes())
    game = next(game for game in sample["games"] if game["finished"])
    game["moves"] = Record.parse((_DATA / "game.fgn").read_text(encoding="utf-8")).game.moves
    attempt = {"rating": 700, "solved": True}
    return {
        **sample,
        "settings": {},
        "games": [game | {"id": f"g{n}", "updated": n} for n in range(GAMES)],
        "scores": {f"g{n}": sample["scores"][game["id"]] for n in range(GAMES)},
        "attempts": {
            f"{n % 2000}.{n}": attempt | {"puzzle": f"{n % 2000}", "at": n} for n in range(ATTEMPTS)
        },
    }


def _fill(page: Page, url: str, old_keys: dict[str, Any], export: dict[str, Any] | None) -> None:
    keys = old_keys | {f"setting.{name}": value for name, value in _SETTINGS.items()}
    page.set_default_timeout(120_000)
    page.add_init_script(_UNTIL_READY)
    page.goto(f"{url}/healthz")
    page.evaluate(
        """(text) => Object.entries(JSON.parse(text)).forEach(([key, value]) =>
            localStorage.setItem(`foxgeese.v2.${key}`, JSON.stringify(value)))""",
        json.dumps(keys),
    )
    page.goto(f"{url}/en/#games")
    if export:
        page.click("#import")
        content = json.dumps(export).encode()
        page.set_input_files("#import-file", {"name": "all", "mimeType": "", "buffer": content})
        page.wait_for_selector(f"#import-report:has-text('Games: {GAMES}.')")


def _time(page: Page, url: str) -> dict[str, float]:
    """In milliseconds: until a new game can be played, its first move is saved, and Games is up."""
    page.goto(f"{url}/healthz")
    page.evaluate(_FORGET_LAST_GAME)
    page.goto(f"{url}/en/")
    start_up = page.evaluate("ready")
    page.click("[data-point=a3]")
    page.evaluate(_UNTIL_SAVED)
    page.click("[data-point=a4]")
    move = page.evaluate("saved")
    page.goto(f"{url}/healthz")
    page.goto(f"{url}/en/#games")
    return {"start-up": start_up, "a move": move, "the Games screen": page.evaluate("ready")}
