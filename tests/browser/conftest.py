"""One Chromium for all browser tests, and a fresh profile for each visitor."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PATIENCE_MS, Player, storage

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser(chromium_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path)
        yield browser
        browser.close()


@pytest.fixture
def new_context(browser):
    """Makes browser profiles from Playwright's options. A script error in one fails the test."""
    contexts, errors = [], []

    def watch_policy(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def create(**options):
        usual = {
            "viewport": {"width": 1100, "height": 800},
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        context.on("console", watch_policy)
        contexts.append(context)
        return context

    yield create
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(new_context, server):
    """Opens the page as a new visitor, and returns the Player once the game is ready.

    `game` and `settings` are what the browser holds from an earlier visit, `stored` is raw
    storage, and `script` runs before the page's own. Other options are Playwright's.
    """

    def open_page(
        path="/", *, url=None, game=None, settings=None, stored=None, script=None, **options
    ):
        address = (url or server.url) + path
        context = new_context(storage_state=storage(address, game, settings, stored), **options)
        if script:
            context.add_init_script(script)
        return Player(context.new_page()).open(address)

    return open_page
