"""A short game in Firefox and in WebKit. `make test-browsers` runs it; `make test` does not.

On Debian it needs firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on the PATH.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from foxgeese import Game
from tests.browser.device.games import feed_the_fox
from tests.records.samples import FROZEN, FROZEN_FIELDS


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"{names[0]} is not on the PATH"
    )


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait_until(self, condition):
        WebDriverWait(self.driver, 30, 0.05).until(
            lambda d: d.execute_script(f"return {condition}")
        )

    def game(self):
        """Waits for the player's turn or the end, and replays what the page has saved."""
        self.wait_until("document.querySelector('#game[data-phase=ready]') !== null")
        script = "return JSON.parse(localStorage['foxgeese.games']).games[0].moves"
        return Game(moves=self.driver.execute_script(script))

    def move(self):
        move = feed_the_fox(self.game().position)
        for point in (move[:2], move[3:]):
            self.find(f"[data-point={point}]").click()


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_a_game_goes_from_the_server_to_the_device_and_on_offline(open_browser, start_server):
    server = start_server()
    with open_browser() as driver:
        visitor = Visitor(driver)
        driver.set_window_size(1200, 900)
        driver.get(f"{server.url}/")
        visitor.game()
        visitor.move()
        assert len(visitor.game().moves) == 2
        visitor.wait_until("navigator.serviceWorker.controller !== null")
        server.stop()

        Select(visitor.find("#opponent")).select_by_value("hard")
        visitor.move()
        visitor.find("#undo").click()  # most likely in the middle of the search
        assert len(visitor.game().moves) == 2
        visitor.move()
        moves = visitor.game().moves
        assert len(moves) == 4

        driver.get(f"{server.url}/")  # its refresh() is a forced one, past the service worker
        assert visitor.game().moves == moves
        Select(visitor.find("#opponent")).select_by_value("medium")
        while not (game := visitor.game()).outcome:
            visitor.move()
            assert len(visitor.game().moves) > len(game.moves)
        assert "over" in visitor.find("#game").get_attribute("class")

        # The reader leans on regular expressions, in which engines differ.
        read = """const [text, done] = arguments;
            const main = document.querySelector("script[type=module]").src;
            const load = (name) => import(new URL(`${name}/index.js`, main));
            Promise.all([load("record"), load("backend")])
                .then(([{ readRecord }, { createBackend }]) =>
                    readRecord(text, createBackend({ mode: "device", apiUrl: null })))
                .then(done, (error) => done(String(error)));"""
        assert driver.execute_async_script(read, FROZEN) == FROZEN_FIELDS
