"""The New game sheet: sides, opponents and rules."""

import json
import re

import pytest
from playwright.sync_api import expect

from foxgeese import Position, Rules
from tests.browser.player import Player, seat, storage
from tests.browser.positions import RECORD_MOVES


def open_rules(player):
    player["new-game"].click()
    if not player["diagonals"].is_visible():
        player.page.get_by_text("My own rules", exact=True).click()


def test_the_ten_levels_are_in_order_and_each_says_how_it_plays(visit):
    player = visit()
    player["new-game"].click()
    levels = player.page.locator("[name=level]").all()
    named = {2: "Easy", 5: "Medium", 10: "Hard"}
    names = [level.get_attribute("aria-label") for level in levels]
    assert names == [named.get(number, f"Level {number}") for number in range(1, 11)]
    expect(levels[1]).to_be_checked()
    styles = set()
    for level in levels:
        level.dispatch_event("click")
        styles.add(player["level-style"].inner_text())
    assert len(styles) == 10
    player.choose("side", "fox")
    expect(player["level-style"]).to_contain_text("A fox’s summit is Level 9")
    expect(player["get-perfect"]).to_contain_text("foxgeese solve")


def test_no_choice_touches_the_game_under_way(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    before = player.saved()
    player["new-game"].click()
    player.choose("level", "hard")
    player.choose("side", "fox")
    expect(player.close_sheet()["opponent"]).to_have_text("Easy")

    player.new_game(side="fox", opponent="medium")
    game = player.saved()
    assert (game["seats"]["geese"], len(game["moves"])) == (seat("medium"), 1)
    assert player.stored("games")["saved"] == before
    player["new-game"].click()
    expect(player.page.locator("[name=level]:checked")).to_have_value("medium")
    expect(player.page.locator("[name=side]:checked")).to_have_value("fox")


def test_a_card_changes_the_board_the_counter_and_the_rules_screen(visit_both):
    player = visit_both()
    open_rules(player)
    player.choose("card", "open-field")
    expect(player["diagonals"]).to_be_checked()
    expect(player["start"]).to_have_text("Start · Open field")
    player.new_game()

    expect(player["heading"]).to_contain_text("Open field")
    lines = player.page.locator(".fg-ground .lines").get_attribute("d").count("M")
    assert lines == len(Rules.parse("traditional").lines)
    expect(player["captured"]).to_have_text("0 of 10 captured")
    move = next(move for move in ("c3-b4", "e3-f4") if move in player.game().position.legal_moves)
    player.play(move)
    placing, played, *_ = player.game().moves
    assert (placing[0], played) == ("@", move)

    text = player.tab("rules")["guide"].inner_text()
    for words in (
        "any empty point",
        "diagonally",
        "in any direction",
        "jump again",
        "10 geese",
        "200 quiet",
    ):
        assert words in text
    assert "never back" not in text
    assert player.page.locator(".diagram [data-with=diagonals]").count() > 0
    expect(player.page.locator(".diagram [data-with=diagonals][hidden]")).to_have_count(0)


def test_options_combine_and_numbers_are_held_to_their_ranges(visit):
    player = visit()
    open_rules(player)
    player.choose("geese", "17")
    player["forced_capture"].check()
    player["rules-numbers"].locator("summary").click()
    player["min_geese"].fill("14")
    expect(player.page.locator("[name=card]:checked")).to_have_count(0)
    expect(player["variants-error"]).to_contain_text("1–13")
    expect(player["start"]).to_be_disabled()

    player["min_geese"].fill("13")
    player.new_game().new_game()
    assert player.shows(Position.start("geese=17"))
    player.play("a5-b5")
    [score] = player.resign().stored("scores").values()
    assert score["rules"] == "geese=17,forced-capture,min-geese=13"
    expect(player["heading"]).to_contain_text("17 geese · Forced capture · Fewest geese: 13")


def test_the_form_says_who_wins_and_the_fox_can_move_first(visit):
    player = visit(settings={"side": "fox"})
    open_rules(player)
    player["diagonals"].check()
    player["fox_first"].check()
    expect(player["variants-winner"]).to_contain_text("the geese win")
    player["retreat"].check()
    expect(player["variants-winner"]).to_contain_text("not solved")
    player["retreat"].uncheck()
    player.new_game().play("d4-e5")
    game = player.saved()
    assert (game["rules"], game["origin"]) == ("diagonals,fox-first", "new")
    assert game["moves"][0] == "d4-e5"
    expect(player.tab("rules")["guide"]).to_contain_text("The fox moves first", use_inner_text=True)


def test_the_two_kinds_of_diagonals_exclude_each_other(visit):
    player = visit()
    open_rules(player)
    player["diagonals"].check()
    player["fox_diagonals"].check()
    expect(player["diagonals"]).not_to_be_checked()
    player.new_game().play("c3-b4")
    expect(player.note).to_have_text("Only the fox may use the diagonals.")
    assert player.page.locator(".fg-ground .fox-lines").get_attribute("d").count("M") == 20
    expect(player.tab("rules")["guide"]).to_contain_text("for the fox alone", use_inner_text=True)


def test_the_fox_chooses_its_start_and_can_choose_again(visit_both):
    player = visit_both(game={"rules": "fox-places", "side": "fox"})
    assert len(player.marked(".target")) == 19
    player.tap("c3")
    expect(player.note).to_have_text("That point is taken.")
    player.tap("c6")
    assert player.wait().saved()["moves"][0] == "@c6"
    assert player.reload().pieces()["c6"] == "fox"

    player.press("undo").answer("Stay here")
    assert player.saved()["moves"][0] == "@d4"


def test_a_breakthrough_is_a_win_that_is_kept(visit_both):
    position = "3/3/7/7/GGGGGGG/GFG/G1G f 0"
    player = visit_both(game={"rules": "breakthrough", "side": "fox", "position": position})
    player.play("d2-d1")
    expect(player.reload().note).to_contain_text("broken through")
    assert player.scores() == {"easy fox": [1, 0, 0]}


def with_tables(route):
    info = route.fetch().json()
    tables = {"levels": [*info["levels"], "perfect"], "solved": ["classic", "forced-capture"]}
    route.fulfill(body=json.dumps(info | tables))


def as_perfect(route):
    """Answers as a server with tables would, though not as well."""
    assert route.request.post_data_json["level"] == "perfect"
    route.continue_(post_data=json.dumps(route.request.post_data_json | {"level": "easy"}))


def test_perfect_is_offered_where_it_can_play_and_stays_the_choice(visit):
    player = visit(settings={"opponent": "human"})
    player.page.route("**/info", with_tables)
    player.page.route("**/best-move", as_perfect)
    perfect = player.page.locator("[name=level][value=perfect]")
    player.new_game(opponent="perfect")
    expect(player["opponent"]).to_have_text("Perfect")

    open_rules(player)
    expect(player["get-perfect"]).to_have_count(0)
    player["chains"].check()
    expect(perfect).to_have_count(0)
    expect(player.new_game()["opponent"]).to_have_text("Hard")

    open_rules(player)
    player["chains"].uncheck()
    player["forced_capture"].check()
    expect(perfect).to_be_checked()
    player.close_sheet().compute_on("device")
    player["new-game"].click()
    expect(player.page.locator("[name=level]")).to_have_count(10)


@pytest.mark.parametrize(
    "trouble",
    [lambda route: route.abort(), lambda route: route.fulfill(status=503, json={})],
    ids=["stopped", "busy"],
)
def test_hard_stands_in_for_perfect_through_an_outage_and_no_longer(new_context, server, trouble):
    game = {"moves": RECORD_MOVES[:2], "opponent": "perfect"}
    stored = storage(server.url, game=game, settings={"thinkingMs": 50})
    player = Player(new_context(storage_state=stored).new_page()).open(server.url)
    player.page.route("**/api/**", trouble)
    player.play("g3-g4")
    expect(player["heading"]).to_contain_text("Hard is standing in")
    expect(player.notices).to_contain_text("The server does not answer")

    player.page.unroute("**/api/**")
    player.page.route("**/best-move", as_perfect)
    player.play("b3-b4")
    expect(player["heading"]).to_have_text("Perfect")
    expect(player.notices).to_have_count(0)

    player.resign()["result-share"].click()
    expect(player["record-text"]).to_have_value(re.compile(r"Computer \(Perfect, Hard\)"))
    assert player.scores() == {"hard geese": [0, 1, 0]}
