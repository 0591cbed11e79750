"""Uses the page as a person would, and reads what it shows."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from foxgeese import Game

PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def saved_game(**fields):
    """A game as the page stores it. It is scored, so that a test can begin near an ending."""
    usual = {
        "id": "saved",
        "rules": "classic",
        "position": None,
        "moves": [],
        "side": "geese",
        "opponent": "easy",
        "scoredAs": fields.get("opponent", "easy"),
        "ending": None,
        "tags": {},
        "comments": {},
        "finished": False,
    }
    return usual | fields


def stored_items(game=None, settings=None, stored=None):
    """The local storage of a browser that has been here before."""
    parts = {"games": game and [saved_game(**game)], "settings": settings}
    return {
        f"foxgeese.{name}": json.dumps({"version": 1, name: part})
        for name, part in parts.items()
        if part
    } | (stored or {})


def storage(address, game=None, settings=None, stored=None):
    """The same, as Playwright's `storage_state`."""
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(address))
    items = stored_items(game, settings, stored)
    entries = [{"name": name, "value": value} for name, value in items.items()]
    return {"origins": [{"origin": origin, "localStorage": entries}]} if entries else None


class Player:
    def __init__(self, page):
        self.page = page
        self.status = page.locator("#status")
        self.note = page.locator("#note")
        self.speech = page.locator("#speech")
        self.notices = page.locator(".notice")

    def __getitem__(self, element_id):
        return self.page.locator(f"#{element_id}")

    def open(self, address):
        self.page.goto(address)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self, phase="ready"):
        """Waits until a person is to move or the game is over, or else for the given phase."""
        self.page.evaluate(
            """([phase, patience]) => new Promise((resolve, reject) => {
                const game = document.getElementById("game");
                const check = () => game.dataset.phase === phase && resolve();
                new MutationObserver(check).observe(game, { attributes: true });
                setTimeout(() => reject(new Error(`still ${game.dataset.phase}`)), patience);
                check();
            })""",
            [phase, PATIENCE_MS],
        )
        return self

    def point(self, name):
        return self.page.locator(f"[data-point={name}]")

    def centre(self, name):
        box = self.point(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *points):
        """Clicks points with the real mouse, without Playwright's slow checks."""
        for name in points:
            self.page.mouse.click(
                *self.page.evaluate(
                    """(name) => {
                        const point = document.querySelector(`[data-point=${name}]`);
                        point.scrollIntoView({ block: "nearest" });
                        const { x, y, width } = point.getBoundingClientRect();
                        return [x + width / 2, y + width / 2];
                    }""",
                    name,
                )
            )

    def move(self, move):
        """Makes a move, and does not wait for the answer."""
        if move == "stop":
            self["note-action"].click()
        else:
            self.tap(move[:2], move[3:])

    def play(self, *moves):
        for move in moves:
            self.move(move)
            self.wait()

    def play_out(self, choose, move=None):
        """Plays `choose(position)` at every turn until the game ends, and returns the Game."""
        while not (game := self.game()).outcome:
            before = len(game.moves)
            (move or self.move)(choose(game.position))
            self.wait()
            assert len(self.saved()["moves"]) > before
        return game

    def press(self, element_id):
        self[element_id].click()
        return self.wait()

    def choose(self, name, value):
        """Checks a radio button: `side`, `mode`, `theme` and so on."""
        self.page.locator(f"input[name={name}][value='{value}']").check()

    def tool(self, name):
        self.page.locator(f"[data-opens={name}]").click()
        expect(self[f"{name}-panel"]).to_be_visible()

    def pieces(self):
        """The occupied points, as the board shows them: {"d4": "fox", ...}."""
        return self.page.evaluate(
            """() => Object.fromEntries(
                [...document.querySelectorAll("[data-point]:not([data-piece=none])")]
                    .map(({ dataset }) => [dataset.point, dataset.piece]))"""
        )

    def marked(self, selector):
        """The points that match a selector such as `.target`."""
        points = self.page.locator(f"[data-point]{selector}")
        return sorted(points.evaluate_all("(all) => all.map(({ dataset }) => dataset.point)"))

    def shows(self, position):
        return self.pieces() == dict.fromkeys(position.geese, "goose") | {position.fox: "fox"}

    def stored(self, name):
        text = self.page.evaluate("(key) => localStorage.getItem(key)", f"foxgeese.{name}")
        return text and json.loads(text)[name]

    def saved(self):
        return self.stored("games")[0]

    def game(self):
        """The game in progress, replayed by the library."""
        saved = self.saved()
        return Game(saved["rules"], saved["position"], saved["moves"])

    def scores(self):
        """The scoreboard's rows that are not all zero: {"easy geese": [wins, losses, draws]}."""
        if not self["scores-panel"].is_visible():
            self.tool("scores")
        rows = self.page.locator("[data-board]").evaluate_all(
            """(rows) => rows.map((row) =>
                [row.dataset.board, [...row.cells].slice(1).map((cell) => +cell.innerText)])"""
        )
        return {name: counts for name, counts in rows if any(counts)}
