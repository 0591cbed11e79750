"""Building a position, to play or to analyse."""

from playwright.sync_api import expect

from foxgeese import Game, Position
from tests.browser.positions import TRAP_IN_ONE


def setting_up(visit, path="/#analysis", **options):
    player = visit(path, **options).press("set-up")
    expect(player["setup-text"]).to_be_visible()
    return player


def played(player):
    player["setup-play"].click()
    expect(player["start"]).to_be_visible()
    return player.new_game().saved()


def test_pieces_are_placed_by_hand_and_the_draft_outlasts_a_reload_and_another_screen(visit):
    player = setting_up(visit, settings={"opponent": "human"})
    player.tap("c1", "e1", "a5")
    player.choose("brush", "fox")
    player.tap("d6", "d7")
    player.press("undo").point("g3").drag_to(player.point("g5"))
    player.choose("turn", "fox")
    wanted = "3/1F1/G5G/7/GGGGGG1/GGG/1G1 f 0"
    for leave in (
        player.reload,
        lambda: player.tab("games").tab("analysis"),
        lambda: player.press("leave").press("set-up"),
    ):
        expect(leave()["setup-text"]).to_have_value(wanted)
    assert played(player)["position"] == wanted
    expect(player.status).to_have_text("Fox to move")


def test_a_pasted_position_is_analysed_and_played_but_not_scored(visit):
    player = setting_up(visit, settings={"side": "fox"})
    player["setup-text"].fill(f"  {TRAP_IN_ONE} ")
    assert player.shows(Position.parse(TRAP_IN_ONE))
    player["setup-analyse"].click()
    expect(player["verdicts"].get_by_role("button").first).to_have_attribute("data-move", "d6-c6")
    assert player.stored("games") == {}

    played(player.back())
    player.play("d6-c6")
    expect(player.status).to_have_text("You win!")
    expect(player["standing"]).to_have_text("Not scored: a set-up position")
    assert player.scores() == {}


def test_a_bad_position_is_explained_and_the_game_is_untouched(visit_both):
    moves = ["a3-a4", "d4-d5"]
    player = setting_up(visit_both, "/#analysis=saved", game={"moves": moves})
    assert player.shows(Game(moves=moves).position)
    for text, reason in [
        ("<b>hello</b>", "not a position"),
        ("3/3/7/7/GGGGGGG/GGG/GGG g 0", "exactly one fox"),
        ("", "not a position"),
        ("3/1F1/7/3F3/GGGGGGG/GGG/GGG g 0", "exactly one fox"),
        ("GGG/3/7/3F3/GGGGGGG/GGG/GGG g 0", "at most 13 geese"),
        ("GGG/GGG/7/3F3/GGGGGGG/GGG/GGG g 0", "more than 17 geese"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g 61", "within the limit"),
        ("FGG/G2/2G4/7/GGGGGGG/3/3 f 0", "over before it began"),
    ]:
        player["setup-text"].fill(text)
        player["setup-play"].click()
        expect(player.note).to_contain_text(reason)
    assert player.press("leave").shows(Game(moves=moves).position)


def test_the_rules_are_changed_right_there_for_more_geese_or_fewer(visit):
    player = setting_up(visit)
    player.tap("a4", "b4", "f4", "g4")
    player["setup-play"].click()
    player.answer("Allow 17 geese")
    expect(player["rules-form"]).to_contain_text("Rules: 17 geese")
    assert played(player)["rules"] == "geese=17"

    seven = "3/3/7/3F3/GGGGGGG/3/3 g 0"
    player.back()["setup-text"].fill(seven)
    player["setup-play"].click()
    expect(player.note).to_contain_text("need at least 9 geese")
    player["rules-form"].locator("summary").first.click()
    player["rules-numbers"].locator("summary").click()
    player.choose("geese", "13")
    player["min_geese"].fill("4")
    game = played(player)
    assert (game["rules"], game["position"]) == ("min-geese=4", seven)


def test_the_geese_still_begin_when_a_free_start_is_edited(visit):
    player = visit("/#analysis=saved", game={"rules": "fox-places", "side": "fox"})
    player.press("set-up").tap("a3")
    expect(player["setup-text"]).to_have_value("3/3/7/3F3/1GGGGGG/GGG/GGG g 0")
