"""Climbing the levels."""

import pytest
from playwright.sync_api import expect

from foxgeese._ladder import FOX_SUMMITS
from tests.browser.player import entries, saved_score, seat
from tests.browser.positions import LAST_GOOSE, RECORD_MOVES, TRAP_IN_ONE


def test_a_rung_between_the_named_levels_introduces_itself_and_plays(visit_both):
    player = visit_both()
    player["opponent"].select_option("Level 3")
    expect(player.note).to_contain_text("Level 3 of 10. ")
    player.wait().play("c3-c4")
    assert player.saved()["roster"][1] == {"side": "fox", "seat": seat("3"), "since": 1}


@pytest.mark.parametrize(
    ("beaten", "name", "following"), [("easy", "Level 3", "3"), ("4", "Medium", "medium")]
)
def test_a_win_offers_the_next_level(visit, beaten, name, following):
    player = visit(game={"position": TRAP_IN_ONE, "opponent": beaten})
    player.play("d6-c6")
    player.answer(f"Try {name}")
    expect(player["opponent"]).to_have_value(following)
    expect(player.note).to_contain_text("of 10.")
    assert (player.saved()["seats"]["fox"], player.game().moves) == (seat(following), [])


@pytest.mark.parametrize(
    ("winners", "offers"), [(["fox", "fox"], 1), (["fox"], 0), (["fox", "fox", "geese", "fox"], 0)]
)
def test_three_losses_in_a_row_offer_a_lower_level(visit, winners, offers):
    scores = {n: saved_score("medium", "geese", won, date=n + 1) for n, won in enumerate(winners)}
    game = {"moves": RECORD_MOVES[:2], "opponent": "medium"}
    player = visit(game=game, stored=entries("score", scores))
    player.tool("moves")
    player.press("resign").answer("Yes, resign")
    expect(player.page.get_by_role("button", name="Try Level 4")).to_have_count(offers)


def test_the_highest_level_beaten_shows_for_each_side_and_only_played_rows(visit):
    results = [("6", "geese", "geese"), ("easy", "geese", "geese"), ("9", "geese", "fox")]
    scores = {n: saved_score(*result) for n, result in enumerate(results)}
    scores["other rules"] = saved_score("hard", "fox", "fox", "chains")
    player = visit(stored=entries("score", scores))
    assert list(player.scores("classic")) == ["easy geese", "6 geese", "9 geese"]
    expect(player["beaten-geese"]).to_have_text("Highest beaten as the geese: Level 6")
    expect(player["beaten-fox"]).to_have_text("No level beaten as the fox yet")
    assert len(set(player["levels"].locator("li").all_text_contents())) == 10


def test_a_fox_is_told_where_its_summit_is(visit):
    game = {"position": f"{LAST_GOOSE} f 0", "side": "fox", "opponent": FOX_SUMMITS["classic"]}
    player = visit(game=game)
    player.play("d4xd2")
    expect(player.note).to_contain_text("as high as a fox can hope")
    expect(player.page.get_by_role("button", name="Try")).to_have_count(0)

    player["opponent"].select_option("Hard")
    expect(player.note).to_contain_text("A fox’s summit is Level 9")


def test_the_summit_is_lower_against_more_geese(visit):
    player = visit(settings={"rules": "geese=17,fox-first", "side": "fox"})
    player["opponent"].select_option("Hard")
    expect(player.note).to_contain_text("A fox’s summit is Level 7")
