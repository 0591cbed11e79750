"""Copying, downloading, importing and linking games through the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import CHAIN, CHAIN_RULES, RECORD, RECORD_MOVES

UNDER_WAY = {"moves": ["g3-g4", "d4-d5"]}
UNUSUAL = {
    "rules": CHAIN_RULES,
    "position": CHAIN.replace(" 0", " 7"),
    "moves": ["c4xc2", "stop", "a3-a4"],
    "opponent": "human",
}


def paste(player, text):
    if not player["records-panel"].is_visible():
        player.tool("records")
    player["import-text"].fill(text)
    player["import-open"].click()


def record_of(player):
    player.tool("records")
    expect(player["record-text"]).not_to_have_value("")
    return player["record-text"].input_value()


def test_an_unusual_game_comes_back_the_same_from_its_file(visit_both):
    player = visit_both(game=UNUSUAL)
    text, position = record_of(player), player.game().position
    with player.page.expect_download() as download:
        player["record-download"].click()
    assert download.value.suggested_filename.endswith(".fgn")
    assert download.value.path().read_text() == text

    player.press("new-game")
    player["import-file"].set_input_files(download.value.path())
    expect(player["standing"]).to_contain_text("an imported game")
    assert player.game().position == position
    assert player.shows(position)
    assert record_of(player) == text


def test_a_resignation_survives_its_record(visit):
    resigned = {"result": {"winner": "fox", "reason": "resignation"}}
    player = visit(game=UNDER_WAY | resigned)
    text = record_of(player)
    player.press("new-game")
    paste(player, text)
    expect(player["players"]).to_have_text("Geese: Player · Fox: Computer (Easy)")
    expect(player.status).to_have_text("The fox wins")
    expect(player.note).to_have_text("The geese resigned.")
    assert player.scores() == {}


@pytest.mark.parametrize("secure", [True, False], ids=["clipboard", "plain http"])
def test_copy_reaches_the_clipboard(visit, secure):
    hide = "window.board = navigator.clipboard; delete Navigator.prototype.clipboard;"
    player = visit(
        game=UNDER_WAY,
        permissions=["clipboard-read", "clipboard-write"],
        script="window.board = navigator.clipboard;" if secure else hide,
    )
    text = record_of(player)
    player["record-copy"].click()
    expect(player.notices).to_contain_text("Copied")
    assert player.page.evaluate("board.readText()") == text


def test_a_bad_record_is_named_and_the_game_is_untouched(visit_both):
    player = visit_both(game=UNDER_WAY)
    paste(player, RECORD.replace("7. a5-b5", "7. a5-a4"))
    expect(player["import-error"]).to_have_text(
        "Line 7, move 7: “a5-a4” is not allowed. "
        "A goose cannot move back, only forward or sideways."
    )
    huge = {"name": "huge.fgn", "mimeType": "text/plain", "buffer": b" " * (256 * 1024 + 1)}
    player["import-file"].set_input_files(huge)
    expect(player["import-error"]).to_contain_text("256 KiB")
    assert player.game().moves == UNDER_WAY["moves"]


def test_names_and_comments_stay_text(visit):
    markup = "<img src=x onerror=alert(1)>"
    player = visit()
    paste(player, f'[Geese "{markup}"]\n[Fox "$& {{geese}}"]\n1. a3-a4 {{{markup}}} d4-d5')
    expect(player["standing"]).to_contain_text("an imported game")
    player.tool("moves")
    expect(player["players"]).to_have_text(f"Geese: {markup} · Fox: $& {{geese}}")
    expect(player["move-list"].locator("q")).to_have_text(markup)
    player.press("go-back")
    expect(player.note).to_have_text(markup)
    player.press("new-game").tool("records")
    expect(player["recent-games"]).to_contain_text(markup)
    expect(player.page.locator("img")).to_have_count(0)


def test_a_link_carries_the_game_and_spares_the_one_in_progress(visit):
    sender = visit("/nb/", game=UNUSUAL)
    sender.tool("records")
    link = sender["record-link"].input_value()

    player = visit("/#" + link.split("/#")[1], game=UNDER_WAY)
    assert "/nb/" not in link
    assert player.shows(sender.game().position)
    player.play("c2-c3")
    assert len(player.reload().game().moves) == 4

    player.tool("records")
    player["recent-games"].get_by_role("button", name="Easy").click()
    assert player.wait().game().moves == UNDER_WAY["moves"]
    paste(player, link)
    expect(player["standing"]).to_contain_text("Chains")


def test_a_link_followed_in_an_open_page_offers_the_way_back(visit):
    player = visit(game=UNDER_WAY)
    moves = ".".join(RECORD_MOVES).replace("-", "")
    player.page.evaluate(f"location.hash = 'game=1&moves={moves}'")
    expect(player.status).to_have_text("The geese win")
    player.answer("Back to it")
    assert player.game().moves == UNDER_WAY["moves"]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ("moves=a3a4.d4", "Move 2 of the link, “d4”"),
        ("moves=a3a4.d4d5.a4a3", "Move 3 of the link, “a4-a3”"),
        ("rules=hexagonal", "The link is damaged"),
    ],
)
def test_a_damaged_link_names_its_fault_and_leaves_the_game(visit, fields, complaint):
    player = visit(f"/#game=1&{fields}", game=UNDER_WAY)
    expect(player.notices).to_contain_text(complaint)
    assert player.game().moves == UNDER_WAY["moves"]


@pytest.mark.parametrize(
    ("text", "status", "result"),
    [
        ('[Result "fox"] 1. a3-a4 d4-d5', "The fox wins", "fox"),
        (RECORD.rstrip().rpartition("\n")[0], "The geese win", "geese"),
    ],
    ids=["typed", "without its last line"],
)
def test_a_result_that_the_moves_do_not_reach_is_kept(visit, text, status, result):
    player = visit()
    paste(player, text)
    expect(player.status).to_have_text(status)
    expect(player.reload().note).to_contain_text("its moves end before it")
    written = record_of(player)
    assert f'[Result "{result}"]' in written
    assert "Termination" not in written

    player.open(player["record-link"].input_value())
    expect(player.status).to_have_text(status)


@pytest.mark.parametrize(("side", "plies"), [("fox", 1), ("geese", 2)])
def test_an_imported_game_goes_on_with_the_chosen_side_and_opponent(visit, side, plies):
    player = visit()
    paste(player, "1. a3-a4")
    expect(player.note).to_contain_text("Choose your side and an opponent")
    expect(player.page.get_by_role("radio", name="Fox")).to_be_checked()
    player.choose("side", side)
    player["opponent"].select_option("Medium")
    expect(player.wait().status).to_have_text("Your turn")
    game = player.game()
    assert (game.moves[0], len(game.moves), game.position.turn) == ("a3-a4", plies, side)


def test_an_old_complaint_goes_when_the_text_or_the_panel_changes(visit):
    player = visit()
    for change in (lambda: player["import-text"].fill("1."), lambda: player.tool("scores")):
        paste(player, "1. a3-a9")
        expect(player["import-error"]).to_be_visible()
        change()
        expect(player["import-error"]).to_have_text("")


def test_undo_leaves_an_imported_record_whole(visit):
    player = visit()
    paste(player, "1. a3-a4 d4-d5 {Hm.}")
    expect(player["standing"]).to_contain_text("an imported game")
    imported = player.saved()
    assert player.wait().press("undo").game().moves == ["a3-a4"]
    assert player.reload().stored("game")[imported["id"]] == imported
