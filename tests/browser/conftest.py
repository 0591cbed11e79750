"""One Chromium for all browser tests. A script error or a breach of the CSP fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PATIENCE_MS, Player, storage, stored_items

expect.set_options(timeout=PATIENCE_MS)

USUAL = {
    "viewport": {"width": 1100, "height": 800},
    "locale": "en-GB",
    "reduced_motion": "reduce",
    "service_workers": "block",
}

# Chromium's own toolbar is made of web pages, which cost more to open than ours.
UNWANTED_FEATURES = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,Translate"
)


@pytest.fixture(scope="package")
def browser(chromium_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path, args=[f"--disable-features={UNWANTED_FEATURES}"]
        )
        yield browser
        browser.close()


# Tests tap faster than people do, and would wait out every guard against double taps.
NO_TAP_GUARDS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".tap-shield { display: none } .answers > * { animation: none }");
    document.adoptedStyleSheets = [sheet];
}"""

CLEAR_STORAGE = """(items) => new Promise((resolve) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, items);
    indexedDB.deleteDatabase("foxgeese").onsuccess = () => resolve();
})"""

HAS_ASKED_API = "performance.getEntriesByType('resource').some(({ name }) => /api.v1/.test(name))"


def watched_context(browser, errors, options, tap_guards=False):
    def watch_policy(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    context = browser.new_context(**USUAL | options)
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
    context.on("console", watch_policy)
    if not tap_guards:
        context.add_init_script(NO_TAP_GUARDS)
    return context


@pytest.fixture
def new_context(browser):
    """Makes fresh browser profiles from Playwright's options."""
    contexts, errors = [], []

    def create(tap_guards=False, **options):
        contexts.append(watched_context(browser, errors, options, tap_guards))
        return contexts[-1]

    yield create
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="package")
def warm_profile(browser):
    """A profile that tests take turns with: its tab loads the page in a third of the time."""
    errors = []
    with watched_context(browser, errors, {}) as context:
        yield context, errors


@pytest.fixture
def visit(new_context, warm_profile, server):
    """Opens the page with nothing stored but what is given, and returns the Player once ready.

    `game` and `settings` are from an earlier visit, `stored` is raw storage, and `script` runs
    before the page's own. `viewport` is the window's size. Other options are Playwright's, or
    `tap_guards=True`, and get a fresh profile, which is slower.
    """
    warm, errors = warm_profile
    blank = f"{server.url}/healthz"
    borrowed = []

    def open_page(
        path="/", *, url=None, game=None, settings=None, stored=None, script=None, **options
    ):
        address = (url or server.url) + path
        items = stored_items(game, settings, stored)
        if url or script or options.keys() - {"viewport"} or borrowed:
            context = new_context(storage_state=storage(address, stored=items), **options)
            if script:
                context.add_init_script(script)
            return Player(context.new_page()).open(address)
        page = warm.pages[0] if warm.pages else warm.new_page()
        borrowed.append(page)
        if page.url != blank:
            page.goto(blank)
        page.evaluate(CLEAR_STORAGE, items)
        if options:
            page.set_viewport_size(options["viewport"])
        return Player(page).open(address)

    yield open_page
    for page in borrowed:
        for other in warm.pages:
            if other is not page:
                other.close()
        warm.unroute_all(behavior="ignoreErrors")
        warm.set_offline(False)
        if not page.is_closed():
            page.unroute_all(behavior="ignoreErrors")
            page.set_viewport_size(USUAL["viewport"])
            page.goto(blank)
    seen, errors[:] = errors[:], []
    assert seen == []


@pytest.fixture(params=["server", "device"])
def visit_both(request, visit):
    """`visit`, once with the game computed on the server and once on the device."""

    def open_page(*path, settings=None, **options):
        player = visit(*path, settings={"mode": request.param} | (settings or {}), **options)
        assert player.page.evaluate(HAS_ASKED_API) == (request.param == "server")
        return player

    return open_page
