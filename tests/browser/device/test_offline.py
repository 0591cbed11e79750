"""The service worker: playing with no network, in sub-folders, and through updates."""

import os
import signal
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from foxgeese.web.site._assets import Assets
from tests.browser.device.games import SHORT_GAME, WIN_IN_ONE, feed_the_fox, stored_offline, until
from tests.browser.device.hosts import WITHOUT_SIMD
from tests.browser.drills import asks, solve
from tests.browser.player import Player
from tests.browser.positions import RECORD_MOVES

# An empty custom section named "2", which makes another module that works the same.
MARK = b"\x00\x02\x012"

RUNNING_ENGINE = """async () => {
    const [{ name }] = performance.getEntriesByType("resource").filter((r) => /wasm$/.test(r.name));
    return [...new Uint8Array(await (await fetch(name)).arrayBuffer()).slice(-4)];
}"""
NETWORKS_FETCHED = "performance.getEntriesByType('resource').filter((r) => /bin$/.test(r.name))"


@pytest.fixture
def visit_once(visit):
    return lambda *path, **options: stored_offline(visit(*path, service_workers="allow", **options))


def with_new_engine():
    assets = Assets.read()
    modules = {path: code + MARK for path, code in assets.static.items() if path.endswith(".wasm")}
    return replace(assets, static={**assets.static, **modules})


def look_for_update(player):
    """Returns once a new release, if there is one, is in charge or has been turned down."""
    player.page.evaluate("async () => { window.app = await navigator.serviceWorker.ready; }")
    player.page.evaluate("app.update().then(() => {})")
    until(player.page, "!app.installing && !app.waiting && app.active.state === 'activated'")


def runs_new_engine(player):
    return bytes(player.page.evaluate(RUNNING_ENGINE)) == MARK


@pytest.mark.parametrize("address", ["", "/tr/"])
def test_after_one_visit_it_plays_without_the_server(visit_once, start_server, address):
    server = start_server("--prefix", "/games/fox")
    player = visit_once(address, url=server.url, game={"opponent": "medium"})
    with player.page.expect_response(f"{server.url}/api/v1/best-move") as reply:
        player.play("a3-a4")
    assert reply.value.ok
    position = player.game().position
    policy = player.page.request.get(player.page.url).headers["content-security-policy"]
    server.stop()

    with player.page.expect_response(player.page.url) as stored_page:
        player.reload()
    assert stored_page.value.headers["content-security-policy"] == policy
    assert player.shows(position)
    player.play(feed_the_fox(position))
    expect(player.page.locator(".move-list [data-ply]")).to_have_count(4)


def test_an_export_opens_offline_at_every_address(visit_once, site):
    player = visit_once("/games/fox", url=site.url, game=SHORT_GAME)
    site.stop()
    for address, language in {"nb/": "nb", "tr": "tr", "index.html?from=home": "en"}.items():
        player.open(f"{site.url}/games/fox/{address}")
        expect(player.page.locator("html")).to_have_attribute("lang", language)
    assert player.play_out(feed_the_fox).outcome


def test_the_language_can_be_changed_offline_and_the_installed_app_keeps_it(visit_once, site):
    player = visit_once("/games/fox/", url=site.url)
    page = player.page
    player.speak("tr")
    expect(page).to_have_title("Tilki ve Kazlar")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    site.stop()

    player.speak("nb")
    expect(page).to_have_title("Reven og gjessene")
    player.open(manifest["startUrl"])
    expect(page).to_have_title("Tilki ve Kazlar")


def test_only_the_build_that_the_browser_needs_is_fetched(visit_once, site):
    player = visit_once("/games/fox/", url=site.url, game=SHORT_GAME, script=WITHOUT_SIMD)
    assert {path.rpartition("/")[2] for path in site.requests if "/wasm/" in path} == {"plain.wasm"}
    site.stop()
    assert player.reload().play_out(feed_the_fox).outcome


def test_chromium_offers_to_install_it(browser, chromium_path, server):
    # In a private window, that alone would be the objection.
    launch = browser.browser_type.launch_persistent_context
    with launch("", executable_path=chromium_path) as profile:
        player = Player(profile.new_page()).open(f"{server.url}/")
        tools = profile.new_cdp_session(player.page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_new_engine_arrives_whole_and_the_game_and_scores_stay(visit_once, site):
    player = visit_once("/games/fox/", url=site.url, game={"position": WIN_IN_ONE})
    player.play("a3-a4")
    player.new_game().play("c3-c4")
    position, scores = player.game().position, player.scores()
    assert scores == {"easy geese": [1, 0, 0]}

    site.publish(with_new_engine())
    player.reload()
    expect(player.notices).to_contain_text("A new version is ready")
    assert not runs_new_engine(player)  # the open page keeps all of its own release
    site.stop()

    with player.page.expect_navigation():
        player.notices.get_by_role("button", name="Reload").click()
    assert runs_new_engine(player.wait())
    assert player.shows(position)
    assert player.scores() == scores
    expect(player.notices).to_have_count(0)


def test_the_old_release_works_until_every_new_file_has_come(visit_once, site):
    player = visit_once("/games/fox/", url=site.url, game=SHORT_GAME)
    site.faults[".wasm"] = 500
    site.publish(with_new_engine())
    site.requests.clear()
    look_for_update(player)
    assert any(path.endswith(".wasm") for path in site.requests)
    assert not runs_new_engine(player.reload())
    assert player.play_out(feed_the_fox).outcome

    look_for_update(player)  # lets the attempt that the reload began end
    site.faults.clear()
    look_for_update(player)
    assert runs_new_engine(player.reload())


def test_a_half_uploaded_release_is_not_taken(visit_once, site):
    player = visit_once("/games/fox/", url=site.url)
    front_page = site.folder / "games" / "fox" / "index.html"
    old_page = front_page.read_bytes()
    site.publish(with_new_engine())
    new_page = front_page.read_bytes()
    front_page.write_bytes(old_page)
    look_for_update(player)
    player.open(f"{site.url}/games/fox/tr/")
    assert not runs_new_engine(player)

    look_for_update(player)  # lets the attempt that this visit began end
    front_page.write_bytes(new_page)
    look_for_update(player)
    assert runs_new_engine(player.reload())


def test_updates_keep_two_releases_and_leave_other_caches_alone(visit_once, site):
    player = visit_once("/games/fox/", url=site.url)
    foreign = ["a blog", "foxgeese /games/fox/beta/ 1.0.0"]
    player.page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", foreign)
    assets = Assets.read()
    for release in (b"2", b"3"):
        site.publish(replace(assets, static={**assets.static, "release.json": release}))
        look_for_update(player)
    names = player.page.evaluate("caches.keys()")
    assert (names[:2], len(names)) == (foreign, 4)


def test_it_makes_way_when_another_site_takes_the_address(visit_once, site):
    player = visit_once("/games/fox/", url=site.url)
    folder = site.folder / "games" / "fox"
    (folder / "service-worker.js").unlink()
    (folder / "index.html").write_text("<!doctype html><title>Another site</title>")
    player.reload()
    until(player.page, "!(await navigator.serviceWorker.getRegistration())")
    tab = player.page.context.new_page()
    tab.goto(f"{site.url}/games/fox/")
    expect(tab).to_have_title("Another site")


def test_the_copy_has_all_that_was_never_opened_but_the_networks(visit_once, site):
    player = visit_once("/games/fox/", url=site.url)
    site.stop()
    assert [path for path in site.requests if "/networks/" in path] == []
    assert {"book.bin", "distance.bin"} <= {path.rsplit("/")[-1] for path in site.requests}

    player.reload().tab("learn").page.locator("#lessons .suggested").click()
    solve(asks(player))
    player.tab("learn")["puzzle-daily"].click()
    solve(asks(player))
    player.tab("learn")["finishes"].get_by_role("link").first.click()
    solve(asks(player))
    player.tab("games")["import"].click()
    record = {"name": "game.fgn", "mimeType": "text/plain", "buffer": "1. a3-a4".encode("utf-16")}
    player["import-file"].set_input_files(record)
    expect(player.point("a4")).to_have_attribute("data-piece", "goose")


def test_every_screen_outlasts_a_reload_back_and_forward_offline(visit_once, start_server):
    screens = {
        "#play=saved": "#game.play [data-point=a4][data-piece=goose]",
        "#learn": "#lessons",
        "#lesson=first": ".drill.asking",
        "#plan": ".model[data-phase=ready]",
        "#finish=6": ".drill.asking",
        "#puzzle=12": ".drill.asking",
        "#games": "[data-game=saved]",
        "#analysis": "#game:not(.play, .drill)[data-phase=ready]",
        "#rules": "#guide",
        "#new": "#start",
        "#settings": "#language",
    }
    server = start_server()
    player = visit_once("/", url=server.url, game={"moves": RECORD_MOVES[:2]})
    page = player.page
    server.stop()

    def assert_shows(address):
        expect(page).to_have_url(f"{server.url}/{address}")
        expect(page.locator(screens[address])).to_be_visible()

    for address in screens:
        page.goto(f"{server.url}/{address}")
        assert_shows(address)
        page.reload()
        assert_shows(address)
    for step, addresses in (page.go_back, [*screens][-2::-1]), (page.go_forward, [*screens][1:]):
        for address in addresses:
            step()
            assert_shows(address)


def test_a_new_language_opens_while_the_server_never_answers(visit_once, start_server):
    server = start_server()
    player = visit_once("/", url=server.url)
    os.killpg(server.process.pid, signal.SIGSTOP)  # the system still accepts its connections
    player.speak("tr")
    expect(player.page).to_have_url(f"{server.url}/tr/")
    expect(player.reload().status).to_have_text("Sıra sende")
    player.play("c3-c4")
    expect(player.point("d4")).to_have_attribute("data-piece", "none")


def test_a_network_that_came_before_the_copy_joins_it_and_stays_through_an_update(visit, site):
    # The worker is held back until the network has come.
    held = """const workers = navigator.serviceWorker, register = workers?.register.bind(workers);
        if (workers) workers.register = (url) =>
            new Promise((go) => { window.go = go; }).then(() => register(url));"""
    options = {"game": {"rules": "diagonals"}, "service_workers": "allow", "script": held}
    player = visit("/games/fox/", url=site.url, **options)
    until(player.page, f"window.go && {NETWORKS_FETCHED}.length")
    player.page.evaluate("go()")
    until(player.page, "(await navigator.serviceWorker.ready).active.state === 'activated'")
    site.publish(with_new_engine())
    look_for_update(player)
    stored_offline(player)
    site.stop()

    assert runs_new_engine(player.reload())
    until(player.page, f"{NETWORKS_FETCHED}.length")
    assert player.page.evaluate(f"{NETWORKS_FETCHED}[0].responseStatus") == 200
