"""The Games screen: the list, the ladder and the scores."""

from playwright.sync_api import expect

from tests.browser.player import entries, saved_score, stored_games
from tests.browser.positions import RECORD_MOVES, WON

UNDER_WAY = {"moves": RECORD_MOVES[:2]}
NOON = 1_800_014_400_000  # on 15 January 2027

BROKEN_WORDS = """(cells) => cells.flatMap(({ lastChild: text }) =>
    [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }))"""


def rows(player):
    return player.page.locator("[data-game]")


def ids(player):
    return rows(player).evaluate_all("(all) => all.map(({ dataset }) => dataset.game)")


def boards(player):
    found = player.page.locator("[data-board]")
    return found.evaluate_all("(all) => all.map(({ dataset }) => dataset.board)")


def test_every_game_is_a_link_with_the_unfinished_first(visit):
    games = stored_games(
        {"id": "aided", "updated": NOON + 2, "aided": True, **WON},
        {"id": "won", "updated": NOON + 1, "opponent": "7", **WON},
        {"id": "a+", "updated": NOON, "rules": "chains", **UNDER_WAY},
        {"id": "blank"},
    )
    player = visit("/#games", stored=games)
    expect(rows(player).locator("a")).to_have_text(
        [
            "Easy (you: geese) 1 move Chains · Jan 15, 2027",
            "Easy (you: geese) You won with help · 13 moves Classic · Jan 15, 2027",
            "Level 7 (you: geese) You won · 13 moves Classic · Jan 15, 2027",
        ]
    )
    expect(rows(player).first.locator(".small-board .fox")).to_have_attribute("d", "M0 -1h0")
    expect(player.page.locator("[data-point], [data-piece]")).to_have_count(0)

    rows(player).first.get_by_role("link").click()
    assert player.wait().saved()["id"] == "a+"
    assert ids(player.back()) == ["a+", "aided", "won"]


def test_game_201_pushes_none_out_and_the_list_reaches_them_all(visit):
    player = visit(stored=stored_games(*({"id": f"{n}", "updated": n, **WON} for n in range(200))))
    player.new_game().play("c3-c4")
    player.tab("games")
    for shown in (30, 90, 201):
        player["more-games"].click()
        expect(rows(player)).to_have_count(shown)
    expect(player["more-games"]).to_have_count(0)
    assert ids(player.reload())[-1] == "0"


def test_a_double_tap_deletes_one_game_and_undo_brings_it_back(visit):
    games = stored_games(*({"id": f"{n}", "updated": n, **UNDER_WAY} for n in range(3)))
    player = visit("/#games", stored=games, tap_guards=True, viewport={"width": 320, "height": 568})
    before, last = player.stored("games"), rows(player).last.bounding_box()
    rows(player).nth(1).get_by_role("button").dblclick(delay=40)
    expect(rows(player).nth(1)).to_contain_text("The game is deleted.")
    assert (set(player.stored("games")), rows(player).last.bounding_box()) == ({"0", "2"}, last)

    player.page.keyboard.press("Enter")
    expect(rows(player).get_by_role("link")).to_have_count(3)
    assert player.stored("games") == before


def test_a_game_deleted_while_another_tab_shows_it_stays_away(visit):
    first = visit(game=UNDER_WAY)
    second = first.second_tab().tab("games")
    second.page.get_by_role("button", name="Delete").click()
    expect(second["games"]).to_contain_text("The game is deleted.")
    first.reload().tab("games")
    expect(first["no-games"]).to_be_visible()


def test_the_ladder_names_its_rules_and_stars_only_unaided_wins(visit):
    scores = {
        "unaided": saved_score("easy", "geese", "geese") | {"aided": False},
        "aided": saved_score("6", "geese", "geese") | {"aided": True},
        "older": saved_score("3", "geese", "geese"),
        "lost": saved_score("9", "geese", "fox") | {"aided": False},
        "other rules": saved_score("hard", "fox", "fox", "chains"),
    }
    player = visit("/#games", stored=entries("score", scores))
    expect(player["scores"]).to_contain_text("The ladder: Classic")
    expect(player["beaten-geese"]).to_have_text("Highest beaten as the geese: Level 6")
    expect(player["beaten-fox"]).to_have_text("No level beaten as the fox yet")
    expect(player["rungs-geese"].locator(".beaten")).to_have_text(["1", "2★", "3", "4", "5", "6"])
    assert boards(player) == ["easy geese", "3 geese", "6 geese", "9 geese"]

    player["scores-rules"].select_option("chains")
    expect(player["scores"]).to_contain_text("The ladder: Chains")
    expect(player["beaten-fox"]).to_have_text("Highest beaten as the fox: Hard")
    expect(player.press("reset-scores")["no-scores"]).to_contain_text("cleared for: Chains")
    assert len(player.stored("scores")) == 4
    expect(player.press("reset-scores").page.locator("[data-board='hard fox']")).to_be_visible()
    assert player.stored("scores") == scores


def test_turkish_headings_keep_their_words_whole_on_a_narrow_phone(visit):
    scores = {name: saved_score(name, "geese", None) for name in ("hard", "human")}
    player = visit("/tr/#games", stored=entries("score", scores))
    for width in (344, 320):
        player.page.set_viewport_size({"width": width, "height": 640})
        headings = player.page.locator("thead th")
        expect(headings).to_have_count(8)
        assert headings.evaluate_all(BROKEN_WORDS) == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == width
