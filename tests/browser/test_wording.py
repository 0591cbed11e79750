"""The language switch, each language's own address, the rules, and the privacy sentence."""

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
    assert rule in page.locator("#guide").inner_text()
    assert "{" not in page.locator("body").inner_text()
    assert page.locator(".tabs").is_hidden()
    page.get_by_role("link", name="Norsk").click()
    expect(page).to_have_url(f"{server.url}/nb/")


def test_the_switch_rewords_everything_keeps_the_game_and_is_remembered(visit, server):
    player = visit(game={"moves": ["c3-c4", "d4xb4"]})
    page = player.page
    player.speak("Türkçe")
    expect(page).to_have_title("Tilki ve Kazlar")
    expect(page).to_have_url(f"{server.url}/tr/")
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    expect(player["hint"]).to_have_text("İpucu")
    expect(player.point("b4")).to_have_attribute("aria-label", "b4, tilki")
    for tab in "play", "rules":
        switched = player.tab(tab).page.locator(".masthead, #screen").all_inner_texts()
        assert player.reload().page.locator(".masthead, #screen").all_inner_texts() == switched

    player.open(server.url)
    expect(player.status).to_have_text("Sıra sende")
    player.speak("Norsk")
    expect(player.status).to_have_text("Din tur")
    player.wait().play("g3-g4")
    assert player.game().moves[:3] == ["c3-c4", "d4xb4", "g3-g4"]

    player.open(f"{server.url}/en/")
    expect(player.status).to_have_text("Your turn")


def test_a_language_that_cannot_be_loaded_leaves_the_page_as_it_was(visit):
    player = visit("/#settings")
    player.page.route("**/nb.json", lambda route: route.abort())
    for count in 1, 2:
        player["language"].select_option("nb")
        expect(player.speech.get_by_text("could not be loaded")).to_have_count(count)
        expect(player.notices).to_have_text(["That language could not be loaded."])
        expect(player["language"]).to_have_value("en")


def test_the_rules_say_each_thing_once_and_whether_a_chain_may_stop(visit):
    player = visit()
    for rules, words in {
        "chains": "or it may stop. It never has to capture.",
        "forced-capture,chains": "for as long as it can. It must capture whenever it can.",
        "geese=many": "facing 13 geese",
    }.items():
        player.page.evaluate("(rules) => { location.hash = `rules=${rules}`; }", rules)
        expect(player["guide"]).to_contain_text(words, use_inner_text=True)
        text = player["guide"].inner_text()
        assert text.count("may stop") == (rules == "chains")
        assert [text.count(rule) for rule in ("never back", "straight over", "geese win when")] == [
            1
        ] * 3


def test_the_privacy_sentence_follows_the_mode_in_force(visit):
    player = visit()
    privacy = player["mode-detail"]
    with player.settings():
        expect(privacy).to_contain_text("sent to this site’s server")
    player.page.route("**/api/**", lambda route: route.abort())
    player.play("c3-c4")
    expect(player.notices).to_contain_text("goes on on this device")
    with player.settings():
        expect(privacy).to_contain_text("go to the server again")

    player.compute_on("device")
    player["to-settings"].click()
    expect(privacy).to_have_text(PRIVATE)
    player.reload()
    expect(privacy).to_have_text(PRIVATE)
