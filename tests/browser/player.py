"""Uses the page as a person would, and reads what it shows."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from foxgeese import Game

PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PREFIX = "foxgeese.v2."
PRIVATE = (
    "No move, position or score leaves this browser. "
    "The one exception is a match with a friend: the server keeps its moves."
)
PERSON = {"kind": "person"}


def seat(opponent):
    return PERSON if opponent == "human" else {"kind": "computer", "level": opponent}


def saved_game(side="geese", opponent="easy", **fields):
    """A game as the page stores it. It is scored, so that a test can begin near an ending."""
    usual = {
        "id": "saved",
        "revision": 0,
        "started": 1_800_000_000_000,
        "updated": 1_000_000_000_000,
        "origin": "new",
        "rules": "classic",
        "position": None,
        "moves": [],
        "inherited": 0,
        "seats": {name: PERSON if name == side else seat(opponent) for name in ("geese", "fox")},
        "roster": [],
        "finished": "result" in fields,
        "result": None,
        "tags": {},
        "comments": {},
    }
    game = usual | fields
    turns = ["fox", "geese"] if " f " in (game["position"] or "") else ["geese", "fox"]
    for since, name in enumerate(turns[: len(game["moves"])]):
        game["roster"].append({"side": name, "seat": game["seats"][name], "since": since})
    return game


def saved_score(opponent, side, winner, rules="classic", date=None):
    return {
        "rules": rules,
        "side": side,
        "opponent": seat(opponent),
        "winner": winner,
        "date": date,
    }


def entries(kind, values):
    """Storage that holds these values of one kind, by name."""
    return {f"{PREFIX}{kind}.{name}": json.dumps(value) for name, value in values.items()}


def stored_games(*games):
    return entries("game", {game["id"]: saved_game(**game) for game in games})


def stored_items(game=None, settings=None, stored=None):
    """The local storage of a browser that has been here before."""
    settings = {
        name: seat(value) if name == "opponent" else value
        for name, value in (settings or {}).items()
    }
    items = entries("setting", settings)
    if game:
        items |= stored_games({"id": "saved"} | game) | entries("list", {"open": ["saved"]})
    return items | (stored or {})


def storage(address, game=None, settings=None, stored=None):
    """The same, as Playwright's `storage_state`."""
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(address))
    items = stored_items(game, settings, stored)
    pairs = [{"name": name, "value": value} for name, value in items.items()]
    return {"origins": [{"origin": origin, "localStorage": pairs}]} if pairs else None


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

    def answer(self, label):
        """Presses one of the buttons beside the note."""
        self.page.locator(".remark").get_by_role("button", name=label, exact=True).click()
        return self.wait()

    @contextmanager
    def settings(self):
        self["settings-open"].click()
        yield self
        self["settings-close"].click()

    def compute_on(self, mode):
        with self.settings():
            self.page.locator(f"input[name=mode][value={mode}]").click()

    def speak(self, language):
        with self.settings():
            self["language"].select_option(language)

    def second_tab(self):
        return Player(self.page.context.new_page()).open(self.page.url)

    def close_tool(self):
        self.page.locator("[data-opens][aria-expanded=true]").click()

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

    def stored(self, kind):
        """All the stored entries of a kind, by name."""
        return self.stored_together(kind)[0]

    def stored_together(self, *kinds):
        items = self.page.evaluate("({ ...localStorage })").items()
        prefixes = [f"{PREFIX}{kind}." for kind in kinds]
        return [
            {key[len(prefix) :]: json.loads(text) for key, text in items if key.startswith(prefix)}
            for prefix in prefixes
        ]

    def saved(self):
        """This tab's game, as it is stored."""
        return self.page.evaluate(
            """(prefix) => JSON.parse(
                localStorage[`${prefix}game.${sessionStorage[`${prefix}game`]}`])""",
            PREFIX,
        )

    def game(self):
        """The game in progress, replayed by the library."""
        saved = self.saved()
        return Game(saved["rules"], saved["position"], saved["moves"])

    def scores(self, rules=None):
        """The rows of one scoreboard, or of all: {"easy geese": [wins, losses, draws]}."""
        if not self["scores-panel"].is_visible():
            self.tool("scores")
        board = f"[data-rules='{rules}']" if rules else ""
        rows = self.page.locator(f"{board} [data-board]").evaluate_all(
            """(rows) => rows.map((row) =>
                [row.dataset.board, [...row.cells].slice(1).map((cell) => +cell.innerText)])"""
        )
        return dict(rows)
