"""What a first visit costs, and what a visitor sees when a file or an address fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.device.games import stored_offline, until
from tests.browser.player import Player
from tools.bench.browser import MAX_VISIT_BYTES, MAX_VISIT_REQUESTS, first_visit


def test_a_first_visit_is_small(browser, server):
    exchanges = first_visit(browser.browser_type, server.url)
    names = {exchange.path.rpartition("/")[2] for exchange in exchanges}
    assert {"main.js", "simd.wasm", "best-move"} <= names
    assert len(exchanges) <= MAX_VISIT_REQUESTS, exchanges
    assert sum(exchange.size for exchange in exchanges) <= MAX_VISIT_BYTES, exchanges


@pytest.mark.parametrize("files", ["main.js", "page.css", "*"])
def test_a_file_that_fails_gives_an_error_and_retry_keeps_the_link(new_tab, server, files):
    page = new_tab()
    page.route(f"**/bundle/{files}", lambda route: route.fulfill(status=503))
    page.goto(f"{server.url}/nb/#learn")
    expect(page.get_by_text("Spillet kunne ikke lastes inn.")).to_be_visible()
    expect(page.locator("#learn")).to_be_hidden()

    page.unroute_all()
    with page.expect_navigation():
        page.locator("#broken a").click()
    Player(page).wait()
    expect(page.locator("#learn")).to_be_visible()
    expect(page.locator("#broken")).to_be_hidden()
    assert page.url.endswith("/nb/#learn")


def test_the_element_tells_its_host_when_its_styles_fail(new_tab, start_host, exported):
    host = start_host(exported)
    host.faults["element.css"] = 503
    page = new_tab()
    page.goto(f"{host.url}/blank.html")
    script = """async () => {
        await import("./fox-and-geese.js");
        const board = document.body.appendChild(document.createElement("fox-and-geese"));
        board.addEventListener("error", ({ detail }) => { window.heard = detail; });
    }"""
    page.evaluate(script)
    until(page, "window.heard")
    assert page.evaluate("heard.code") == "unavailable"


def test_an_export_plays_where_inline_scripts_are_forbidden(browser, start_host, exported):
    host = start_host(exported)
    host.headers["Content-Security-Policy"] = "script-src 'self' 'wasm-unsafe-eval' blob:"
    with browser.new_context(service_workers="block") as context:
        player = Player(context.new_page()).open(host.url)
        expect(player.point("d4")).to_be_visible()


def assert_leads_back(page, address, language, home):
    assert page.goto(address).status == 404
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page).to_have_title(page.get_by_role("heading", level=2).inner_text())
    expect(page.locator("html")).to_have_css("background-color", "rgb(246, 241, 231)")
    assert page.get_by_role("link").bounding_box()["height"] >= 44
    with page.expect_navigation():
        page.get_by_role("link").click()
    Player(page).wait()
    assert page.url == home


@pytest.mark.parametrize("where", ["server", "file host", "offline"])
def test_an_unknown_address_leads_back(new_tab, start_server, site, where):
    host = site if where == "file host" else start_server("--prefix", "/games/fox")
    home = f"{site.url}/games/fox/" if host is site else f"{host.url}/"
    site.not_found_page = site.folder / "games" / "fox" / "404.html"
    page = new_tab(locale="nn-NO", service_workers="allow" if where == "offline" else "block")
    if where == "offline":
        stored_offline(Player(page).open(home))
        host.stop()
    assert_leads_back(page, f"{home}no/such/page", "nb", home)
    assert_leads_back(page, f"{home}tr/nothing", "tr", f"{home}tr/")
