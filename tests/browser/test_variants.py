"""Other rules and other starting positions."""

from playwright.sync_api import expect

from foxgeese import Game, Position, Rules
from tests.browser.positions import TRAP_IN_ONE


def lines_drawn(player):
    return player.page.locator(".fg-ground .lines").get_attribute("d").count("M")


def test_a_preset_changes_the_board_the_counter_and_the_rules_text(visit_both):
    player = visit_both()
    expect(player["rules"]).to_contain_text("never back", use_inner_text=True)
    player.tool("variants")
    player["preset"].select_option("Traditional")
    expect(player["diagonals"]).to_be_checked()
    player.press("variants-start")

    expect(player["standing"]).to_have_text("Traditional")
    assert lines_drawn(player) == len(Rules.parse("traditional").lines)
    expect(player["captured"]).to_have_text("0 of 10 captured")
    text = player["rules"].inner_text()
    for words in ("diagonally", "in any direction", "jump again", "10 geese", "200 quiet"):
        assert words in text
    assert "never back" not in text
    slanted = player.page.locator(".diagram [data-with=diagonals]")
    assert slanted.count() > 0
    expect(player.page.locator(".diagram [data-with=diagonals][hidden]")).to_have_count(0)
    player.play("c3-b4")
    assert player.game().moves[0] == "c3-b4"


def test_options_combine_and_have_their_own_scoreboard(visit_both):
    player = visit_both()
    player.tool("variants")
    player.choose("geese", "17")
    player["forced_capture"].check()
    player["min_geese"].fill("14")
    expect(player["preset"]).to_have_value("")
    player["variants-start"].click()
    expect(player["variants-error"]).to_contain_text("1–13")

    player["min_geese"].fill("13")
    player.press("variants-start").press("new-game")
    assert player.saved()["rules"] == "geese=17,forced-capture,min-geese=13"
    assert player.shows(Position.start("geese=17"))
    player.play("a5-b5")
    player.tool("moves")
    player.press("resign").answer("Yes, resign")
    assert player.scores(player.saved()["rules"]) == {"easy geese": [0, 1, 0]}
    heading = player["scoreboards"].get_by_role("heading")
    expect(heading).to_have_text("17 geese · Forced capture · Fewest geese: 13")

    player.tool("variants")
    player["preset"].select_option("Classic")
    assert player.press("variants-start").scores("classic") == {}


def test_pieces_are_placed_by_hand_for_a_handicap(visit):
    player = visit(settings={"opponent": "human"})
    player.tool("setup")
    player.tap("c1", "e1", "a5")
    player.choose("brush", "fox")
    player.tap("d6")
    player.point("g3").drag_to(player.point("g5"))
    player.choose("turn", "fox")
    wanted = "3/1F1/G5G/7/GGGGGG1/GGG/1G1 f 0"
    expect(player["setup-text"]).to_have_value(wanted)

    player["setup-play"].click()
    expect(player.status).to_have_text("Fox to move")
    assert str(player.game().position) == wanted


def test_a_pasted_position_is_played_but_not_scored(visit):
    player = visit()
    player.tool("setup")
    player["setup-text"].fill(f"  {TRAP_IN_ONE} ")
    assert player.shows(Position.parse(TRAP_IN_ONE))
    player["setup-play"].click()
    expect(player.status).to_have_text("Your turn")
    player.play("d6-c6")
    expect(player.status).to_have_text("You win!")
    assert player.scores() == {}
    expect(player["standing"]).to_have_text("Not scored: a set-up position")


def test_a_position_can_be_analysed_with_the_computer_to_move(visit):
    player = visit(settings={"side": "fox"})
    player.tool("setup")
    player["setup-text"].fill(TRAP_IN_ONE)
    player["setup-analyse"].click()
    expect(player["verdicts"].get_by_role("button").first).to_have_attribute("data-move", "d6-c6")
    assert player.saved()["position"] is None
    player.tool("moves")
    expect(player.status).to_have_text("Your turn")


def test_a_bad_position_is_explained_and_the_game_is_untouched(visit_both):
    player = visit_both(game={"moves": ["a3-a4", "d4-d5"]})
    player.tool("setup")
    for text, reason in [
        ("<b>hello</b>", "not a position"),
        ("3/3/7/7/GGGGGGG/GGG/GGG g 0", "exactly one fox"),
        ("3/1F1/7/3F3/GGGGGGG/GGG/GGG g 0", "exactly one fox"),
        ("GGG/3/7/3F3/GGGGGGG/GGG/GGG g 0", "at most 13 geese"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g 61", "within the limit"),
        ("FGG/G2/2G4/7/GGGGGGG/3/3 f 0", "over before it began"),
    ]:
        player["setup-text"].fill(text)
        player["setup-play"].click()
        expect(player["setup-error"]).to_contain_text(reason)
    player.page.locator("[data-opens=setup]").click()
    assert player.shows(Game(moves=["a3-a4", "d4-d5"]).position)


def test_the_draft_stays_through_a_choice_of_side_and_other_panels(visit):
    player = visit(game={"moves": ["a3-a4", "d4-d5"]})
    player.tool("setup")
    player.tap("c1", "d1", "g5")
    draft = player["setup-text"].input_value()
    player.choose("side", "fox")
    expect(player.wait()["setup-text"]).to_have_value(draft)
    for panel in ("analysis", "variants", "setup"):
        player.tool(panel)
    assert player.shows(Position.parse(draft))

    player.press("undo").tap("g5")
    player["setup-play"].click()
    expect(player["standing"]).to_contain_text("set-up")
    assert (player.wait().saved()["position"], player.game().position.turn) == (draft, "fox")


def test_too_few_geese_are_explained_and_the_rules_can_be_changed_for_them(visit):
    seven = "3/3/7/3F3/GGGGGGG/3/3 g 0"
    player = visit()
    player.tool("setup")
    player["setup-text"].fill(seven)
    player["setup-play"].click()
    expect(player["setup-error"]).to_contain_text("need at least 9 geese")
    expect(player["setup-error"]).to_contain_text("under Variants")

    player.tool("variants")
    player["min_geese"].fill("4")
    player.press("variants-start").tool("setup")
    player["setup-play"].click()
    expect(player["standing"]).to_contain_text("set-up")
    assert (player.saved()["rules"], player.saved()["position"]) == ("min-geese=4", seven)


def test_the_form_says_who_wins_and_the_fox_can_move_first(visit_both):
    player = visit_both(settings={"side": "fox"})
    player.tool("variants")
    player["diagonals"].check()
    player["fox_first"].check()
    expect(player["variants-winner"]).to_contain_text("the geese win")
    player["retreat"].check()
    expect(player["variants-winner"]).to_contain_text("not solved")
    player["retreat"].uncheck()
    player.press("variants-start").play("d4-e5")
    game = player.saved()
    assert (game["rules"], game["origin"]) == ("diagonals,fox-first", "new")
    assert game["moves"][0] == "d4-e5"
    expect(player["rules"]).to_contain_text("The fox moves first", use_inner_text=True)
