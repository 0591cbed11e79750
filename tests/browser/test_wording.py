"""The language switch, each language's own address, and the privacy sentence."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PRIVATE

TITLES = {"en": "Fox and Geese", "tr": "Tilki ve Kazlar", "nb": "Reven og gjessene"}


@pytest.mark.parametrize(
    ("language", "rule"),
    [("en", "captured 5 geese"), ("tr", "5 kaz yakalarsa"), ("nb", "fanget 5 gjess")],
)
def test_each_address_has_its_rules_without_javascript(new_context, server, language, rule):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{server.url}/{language}/")

    assert page.title() == TITLES[language]
    assert page.locator("html").get_attribute("lang") == language
    assert TITLES[language] in page.locator("meta[name=description]").get_attribute("content")
    alternates = page.locator("link[rel=alternate]").all()
    assert {link.get_attribute("hreflang"): link.get_attribute("href") for link in alternates} == {
        "x-default": "../",
        **{code: f"../{code}/" for code in TITLES},
    }
    assert rule in page.locator("#rules").inner_text()
    assert "{" not in page.locator("body").inner_text()
    assert page.locator("#game").is_hidden()


def test_the_switch_rewords_everything_keeps_the_game_and_is_remembered(visit, server):
    player = visit(game={"moves": ["c3-c4", "d4xb4"]})
    page = player.page
    player.speak("Türkçe")
    expect(page).to_have_title("Tilki ve Kazlar")
    expect(page).to_have_url(f"{server.url}/tr/")
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    expect(player["hint"]).to_have_text("İpucu")
    expect(player.point("b4")).to_have_attribute("aria-label", "b4, tilki")
    switched = page.locator("#game, .guide").all_inner_texts()
    assert player.reload().page.locator("#game, .guide").all_inner_texts() == switched

    player.open(server.url)
    expect(player.status).to_have_text("Sıra sende")
    page.get_by_role("link", name="Norsk").click()
    expect(player.status).to_have_text("Din tur")
    player.play("g3-g4")
    assert player.game().moves[:3] == ["c3-c4", "d4xb4", "g3-g4"]

    player.open(f"{server.url}/en/")
    expect(player.status).to_have_text("Your turn")


def test_a_language_that_cannot_be_loaded_leaves_the_page_as_it_was(visit):
    player = visit()
    player.page.route("**/nb.json", lambda route: route.abort())
    player.speak("nb")
    expect(player.notices).to_contain_text("could not be loaded")
    expect(player["language"]).to_have_value("en")

    player.speak("nb")
    expect(player.speech.get_by_text("could not be loaded")).to_have_count(2)
    assert player.notices.count() == 1


def test_the_privacy_sentence_follows_the_mode_in_force(visit):
    player = visit()
    expect(player["privacy"]).to_contain_text("go to this site’s server")
    player.page.route("**/api/**", lambda route: route.abort())
    player.play("c3-c4")
    expect(player.notices).to_contain_text("goes on on this device")
    expect(player["mode-detail"]).to_contain_text("go to the server again")

    player.compute_on("device")
    expect(player["privacy"]).to_have_text(PRIVATE)
    player.reload()
    expect(player["privacy"]).to_have_text(PRIVATE)
