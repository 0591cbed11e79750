"""Uses the page as a person would, and reads what it shows."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from foxgeese import Game

PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Tests store things as storage version 2 did, and the page takes them over as it starts.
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


WAIT = """([phase, patience]) => new Promise((resolve, reject) => {
    const now = () =>
        document.querySelector("#screen [data-phase]")?.dataset.phase ??
        (document.querySelector("#screen :is(.page-screen, .shown)") ? "ready" : "blank");
    const watcher = new MutationObserver(check);
    const timer = setTimeout(() => reject(new Error(`still ${now()}`)), patience);
    function check() {
        if (now() !== phase) return;
        watcher.disconnect();
        clearTimeout(timer);
        resolve();
    }
    watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
    check();
})"""

READ_STORE = """(store) => new Promise((resolve, reject) => {
    const opening = indexedDB.open("foxgeese");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
        const objects = opening.result.transaction(store).objectStore(store);
        const [keys, values] = [objects.getAllKeys(), objects.getAll()];
        opening.result.close();
        values.onsuccess = () =>
            resolve(Object.fromEntries(keys.result.map((key, n) => [key, values.result[n]])));
    };
})"""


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

    def back(self):
        self.page.go_back()
        return self.wait()

    def wait(self, phase="ready"):
        """Waits until a screen is up and its board, if it has one, is in the given phase."""
        self.page.evaluate(WAIT, [phase, PATIENCE_MS])
        return self

    @property
    def address(self):
        return self.page.evaluate("location.hash")

    def tab(self, name):
        """Follows a link of the header: play, learn, games, analysis or rules."""
        self.page.locator(f"[data-tab={name}]").click()
        return self.wait()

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
            self.page.locator(".message .answers button").first.click()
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
        """Presses a button of the status line or of the result card."""
        self.page.locator("#screen .answers").get_by_role("button", name=label, exact=True).click()
        return self.wait()

    def close_sheet(self, button="sheet-close"):
        """Presses a button that closes the sheet, and waits for that."""
        self[button].click()
        expect(self["sheet"]).to_be_hidden()
        return self

    def more(self, item):
        """Presses a button in the More sheet."""
        self["more"].click()
        self[item].click()
        return self

    def resign(self):
        return self.more("resign").close_sheet("confirm").wait()

    def new_game(self, *, side=None, opponent=None, wait=True):
        """Starts a game from the New game sheet. `opponent` is a level, "person" or "friend"."""
        if not self["start"].is_visible():
            self["new-game"].click()
        if opponent:
            self.choose("opponent", opponent if opponent in ("person", "friend") else "computer")
        if opponent and opponent not in ("person", "friend"):
            self.choose("level", opponent)
        if side:
            self.choose("side", side)
        self.close_sheet("start")
        return self.wait() if wait else self

    @contextmanager
    def settings(self):
        self["to-settings"].click()
        yield self
        self.close_sheet()

    def compute_on(self, mode):
        with self.settings():
            self.page.locator(f"input[name=mode][value={mode}]").click()

    def speak(self, language):
        with self.settings():
            self["language"].select_option(language)

    def second_tab(self):
        return Player(self.page.context.new_page()).open(self.page.url)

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

    def stored(self, store):
        """All the entries in one store of the page's database, by key."""
        return self.page.evaluate(READ_STORE, store)

    def saved(self):
        """The game on the Play screen, as it is stored."""
        return self.stored("games")[self.page.evaluate("history.state.memo.game")]

    def game(self):
        """The game in progress, replayed by the library."""
        saved = self.saved()
        return Game(saved["rules"], saved["position"], saved["moves"])

    def scores(self):
        """The stored scores, as {"easy geese": [wins, losses, draws]}."""
        rows = {}
        for score in self.stored("scores").values():
            side, opponent = score["side"], score["opponent"]
            name = opponent.get("level", opponent["kind"])
            row = rows.setdefault("human" if name == "person" else f"{name} {side}", [0, 0, 0])
            row[2 if score["winner"] is None else int(score["winner"] != side)] += 1
        return rows
