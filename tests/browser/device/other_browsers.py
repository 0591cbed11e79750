"""The page in Firefox and in WebKit. `make test-browsers` runs it; `make test` does not.

On Debian it needs firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on the PATH.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from foxgeese import Game, Record
from tests.browser.device.games import feed_the_fox
from tests.browser.player import READ_STORE
from tests.records.samples import DATA

# A control may be missing, redrawn, or covered for a moment by the guard against double taps.
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"{names[0]} is not on the PATH"
    )


@contextmanager
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)  # the folder that follows
    options.set_preference("browser.download.dir", str(downloads))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(downloads):
    """WebKitGTK has no headless mode, so it gets a screen of its own. It downloads to its home."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            environment = os.environ | {"DISPLAY": display, "HOME": str(downloads)}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Visitor:
    """Uses the page by its controls."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait_until(self, condition):
        return WebDriverWait(self.driver, 30, 0.05, NOT_YET).until(lambda _: condition())

    def wait_for_turn(self):
        self.wait_until(lambda: self.find("#game[data-phase=ready]"))

    def open(self, address):
        self.driver.get(address)  # its refresh() is a forced one, past the service worker
        self.wait_for_turn()

    def press(self, *selectors):
        for selector in selectors:
            self.wait_until(lambda selector=selector: self.find(selector).click() is None)

    def close_sheet(self, button="#sheet-close"):
        self.press(button)
        self.wait_until(lambda: not self.find("#sheet").is_displayed())

    @contextmanager
    def sharing(self):
        """Opens the Share sheet, and gives the record that it shows."""
        self.wait_for_turn()
        self.press("#more", "#share")
        yield self.wait_until(lambda: self.find("#record-text").get_property("value"))
        self.close_sheet()

    def game(self):
        """The game on the board, as it is stored."""
        self.wait_for_turn()
        script = f"return ({READ_STORE})('games').then((all) => all[history.state.memo.game])"
        saved = self.driver.execute_script(script)
        return Game(saved["rules"], saved["position"], saved["moves"])

    def import_file(self, file):
        self.press("[data-tab=games]", "#import")
        self.find("#import-file").send_keys(str(file))

    def move(self):
        move = feed_the_fox(self.game().position)
        self.press(f"[data-point={move[:2]}]", f"[data-point={move[3:]}]")

    def play(self):
        """Makes a move, and returns the game once it has been answered."""
        before = len(self.game().moves)
        self.move()
        self.wait_until(lambda: len(self.game().moves) > before)
        return self.game()


@pytest.fixture(params=[firefox, webkit])
def visitor(request, tmp_path):
    with request.param(downloads=tmp_path) as driver:
        driver.set_window_size(1200, 900)
        yield Visitor(driver)


def test_a_game_goes_from_the_server_to_the_device_and_on_offline(visitor, start_server):
    server = start_server()
    visitor.open(f"{server.url}/")
    visitor.press("#new-game", "label:has([name=level][value=hard])")
    visitor.close_sheet("#start")
    assert len(visitor.play().moves) == 2
    is_stored = "return navigator.serviceWorker.controller !== null"
    visitor.wait_until(lambda: visitor.driver.execute_script(is_stored))
    server.stop()

    visitor.move()
    visitor.wait_until(lambda: "on this device" in visitor.find("#notices").text)
    visitor.press("#undo")  # most likely in the middle of the search
    visitor.wait_until(lambda: len(visitor.game().moves) == 2)
    moves = visitor.play().moves
    assert len(moves) == 4

    visitor.open(f"{server.url}/")
    assert visitor.game().moves == moves
    while not visitor.play().outcome:
        pass

    visitor.press("[data-tab=learn]", "#puzzle-daily")
    visitor.wait_until(lambda: visitor.find(".drill.asking"))

    visitor.driver.get(f"{server.url}/tr/no/such/page")
    visitor.wait_until(lambda: visitor.driver.title == "Sayfa bulunamadı")
    visitor.press("[lang=tr] > main a")
    visitor.wait_until(lambda: visitor.driver.title == "Tilki ve Kazlar")


def test_a_record_is_opened_from_a_file_copied_and_opened_from_the_clipboard(visitor, server):
    files = [DATA / "records" / "version-1.fgn", DATA / "game.fgn"]
    first, second = (Record.parse(file.read_bytes()) for file in files)
    visitor.open(f"{server.url}/")
    visitor.import_file(files[0])
    with visitor.sharing() as text:
        assert text == str(first)
        visitor.press("#record-copy")

    visitor.import_file(files[1])
    assert visitor.game().moves == second.game.moves
    visitor.open(f"{server.url}/")
    visitor.press("[data-tab=games]", "#import")
    visitor.find("#import-text").send_keys(Keys.CONTROL, "v")
    visitor.wait_until(lambda: visitor.find("#import-text").get_property("value") == str(first))
    visitor.press("#import-open")
    with visitor.sharing() as text:
        assert text == str(first)


def test_a_record_is_saved(visitor, server, tmp_path):
    visitor.open(f"{server.url}/")
    visitor.play()
    with visitor.sharing() as text:
        visitor.press("#record-download")
        visitor.wait_until(lambda: [file.read_text() for file in tmp_path.rglob("*.fgn")] == [text])


def test_a_match_and_its_rematch_between_firefox_and_webkit(server, tmp_path):
    def says(visitor, text, selector="#status"):
        visitor.wait_until(lambda: text in visitor.find(selector).text)

    with firefox(tmp_path) as one, webkit(tmp_path) as other:
        host, guest = Visitor(one), Visitor(other)
        host.open(f"{server.url}/")
        host.press("#new-game", "label:has([name=opponent][value=friend])", "#start")
        link = host.wait_until(lambda: host.find("#invitation-link").get_property("value"))
        host.close_sheet()
        guest.open(link)
        guest.press(".answers button")
        says(host, "Your friend is here", "#presence")

        guest.press("[data-tab=games]")
        game = Game()
        while not game.outcome:
            position = game.position
            if position.turn == "geese":
                mover, move = host, feed_the_fox(position)
            else:
                mover, move = guest, max(position.legal_moves, key=lambda move: "x" in move)
            if len(game.moves) == 1:
                says(guest, "1", "#badge b")
                guest.open(f"{server.url}/")
            says(mover, "Your turn")
            mover.wait_for_turn()
            mover.press(f"[data-point={move[:2]}]", f"[data-point={move[3:]}]")
            game.play(move)
        says(guest, "You win!")
        says(host, "The fox wins")

        guest.press("#result .answers button")
        says(host, "offers a rematch", "#standing")
        host.press("#result .answers button")
        says(guest, "Your turn")
        says(host, "You have the fox", "#note")
