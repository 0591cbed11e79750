"""The whole page, with the game computed on the device by choice or by need."""

import pytest
from playwright.sync_api import expect

from tests.browser.device.games import ON_DEVICE, SHORT_GAME, feed_the_fox
from tests.browser.device.hosts import in_workers
from tests.browser.player import PRIVATE, Player, storage

PLAIN_HTTP = """
    for (const name of ["serviceWorker", "clipboard", "locks"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    delete window.caches;"""


def test_a_game_on_the_device_requests_only_the_engines_data(new_context, server):
    settings = ON_DEVICE | {"rules": SHORT_GAME["rules"]}
    stored = storage(server.url, game={"opponent": "hard"}, settings=settings)
    context = new_context(storage_state=stored)
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    player = Player(context.new_page()).open(f"{server.url}/")
    player.page.wait_for_load_state("networkidle")
    assert not [url for url in requests if "/api/" in url]
    assert any(url.endswith(".wasm") for url in requests)
    with player.settings():
        expect(player["mode-detail"]).to_have_text(PRIVATE)
    requests.clear()

    player.move("c3-c4")
    player.press("undo")  # cancels the search
    player.new_game(opponent="medium")["hint"].click()
    assert player.play_out(feed_the_fox).outcome
    assert player.scores()
    assert sorted(url.rsplit("/")[-1] for url in requests) == ["book.bin", "distance.bin"]


def test_the_game_is_finished_after_the_server_stops_even_on_plain_http(visit, start_server):
    server = start_server()
    two_captures = SHORT_GAME | {"rules": "min-geese=12"}
    player = visit(url=server.url, game=two_captures, script=PLAIN_HTTP)
    player.play("a3-a4")
    player.page.wait_for_load_state("networkidle")
    before = player.game().moves
    server.stop()

    player.play(feed_the_fox(player.game().position))
    expect(player.notices).to_have_count(1)
    expect(player.notices).to_contain_text("on this device")
    with player.settings():
        expect(player.page.locator("input[name=mode][value=device]")).to_be_checked()
    game = player.play_out(feed_the_fox)
    assert game.moves[:2] == before
    assert player.shows(game.position)
    assert sum(player.scores()["medium geese"]) == 1


@pytest.mark.parametrize("button", ["Retry", "Use the server"])
def test_an_engine_that_fails_to_load_leaves_a_way_on(new_context, server, button):
    stored = storage(server.url, game=SHORT_GAME, settings=ON_DEVICE)
    page = new_context(storage_state=stored).new_page()
    calls = []
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    page.route("**/*.wasm", lambda route: route.fulfill(status=500))
    page.goto(f"{server.url}/")
    player = Player(page).wait("failed")
    assert calls == []

    page.unroute("**/*.wasm")
    player.answer(button)
    assert player.play_out(feed_the_fox).outcome
    assert bool(calls) == (button == "Use the server")


def test_a_worker_that_cannot_run_is_an_error_and_not_a_wait(new_context, server):
    page = new_context(storage_state=storage(server.url, settings=ON_DEVICE)).new_page()
    page.add_init_script(in_workers("<not a script>"))
    page.goto(f"{server.url}/")
    expect(Player(page).wait("failed").note).to_contain_text("did not start on this device")


@pytest.mark.parametrize(("locale", "language"), [("nn-NO", "nb"), ("tr-TR", "tr")])
def test_an_export_speaks_the_browsers_language(visit, shared_host, locale, language):
    player = visit(url=shared_host.url, locale=locale)
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    with player.settings():
        expect(player["mode-detail"]).to_be_visible()
        expect(player.page.locator("input[name=mode]")).to_have_count(0)
