"""Games going out as records and links, and links coming in."""

import pytest
from playwright.sync_api import expect

from foxgeese import Record
from tests.browser.positions import CHAIN, CHAIN_RULES, RECORD_MOVES

UNDER_WAY = {"moves": ["g3-g4", "d4-d5"]}
UNUSUAL = {
    "rules": CHAIN_RULES,
    "position": CHAIN.replace(" 0", " 7"),
    "moves": ["c4xc2", "stop", "a3-a4"],
    "opponent": "human",
}


def record_of(player):
    expect(player.more("share")["record-text"]).not_to_have_value("")
    return player["record-text"].input_value()


def test_an_unusual_game_is_saved_as_a_file_that_the_library_reads(visit_both):
    player = visit_both(game=UNUSUAL)
    text = record_of(player)
    with player.page.expect_download() as download:
        player["record-download"].click()
    assert download.value.suggested_filename.endswith(".fgn")
    assert download.value.path().read_text() == text
    assert Record.parse(text).game.position == player.game().position


def test_a_resignation_survives_its_record_and_its_link(visit):
    player = visit(game=UNDER_WAY | {"result": {"winner": "fox", "reason": "resignation"}})
    text = record_of(player)
    for tag in ('Geese "Player"', 'Fox "Computer (Easy)"', 'Termination "resignation"'):
        assert f"[{tag}]" in text
    player.open(player["record-link"].input_value())
    expect(player["opponent"]).to_have_text("Imported game")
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


def test_names_and_comments_stay_text(visit):
    markup = "<img src=x onerror=alert(1)>"
    tags, comments = {"Geese": markup, "Fox": "$& {geese}"}, {"1": markup}
    game = UNDER_WAY | {"origin": "import", "opponent": "human", "tags": tags, "comments": comments}
    player = visit(game=game)
    expect(player["opponent"]).to_have_text(f"{markup} – $& {{geese}}")
    expect(player.page.locator(".move-list q")).to_have_text(markup)
    player.page.keyboard.press("ArrowLeft")
    expect(player.note).to_have_text(markup)
    expect(player.page.locator("img")).to_have_count(0)


def test_a_link_carries_the_game_once_and_spares_the_one_in_progress(visit):
    player = visit("/nb/", game=UNUSUAL)
    sent = player.game().position
    link = player.more("share")["record-link"].input_value()
    assert "/nb/" not in link

    for _ in range(2):
        assert player.open(link).shows(sent)
        player.tab("rules")
    assert len(player.stored("games")) == 2
    player.back().play("c2-c3")
    assert len(player.reload().game().moves) == 4
    assert player.stored("games")["saved"]["moves"] == UNUSUAL["moves"]


@pytest.mark.parametrize("ending", [{}, {"result": {"winner": "fox", "reason": "resignation"}}])
def test_a_note_goes_with_the_link_and_stays_text(visit, ending):
    note = "<img src=x onerror=alert(1)> Finn trekket, 狐 👩‍👩‍👧 & شكرا"
    sender = visit(game=UNDER_WAY | ending).more("share")
    sender["link-note"].fill("x" * 142)
    expect(sender["sheet"]).to_contain_text("The note is 2 characters too long.")
    expect(sender["link-copy"]).to_be_disabled()
    sender["link-note"].fill(note)
    link = sender["record-link"].input_value()

    reader = visit(link[link.index("/#") :])
    expect(reader["caption"]).to_have_text(note)
    expect(reader.reload()["caption"]).to_have_text(note)
    expect(reader.page.locator("img")).to_have_count(0)
    assert reader.more("share")["record-link"].input_value() == link


def test_back_leads_from_a_link_to_the_game_before_it(visit):
    player = visit(game=UNDER_WAY)
    moves = ".".join(RECORD_MOVES).replace("-", "")
    player.page.evaluate(f"location.hash = 'game=1&moves={moves}'")
    expect(player.status).to_have_text("The geese win")
    expect(player.back().status).to_have_text("Your turn")
    assert player.game().moves == UNDER_WAY["moves"]


def test_a_damaged_link_names_its_fault_and_leaves_the_game(visit):
    player = visit(game=UNDER_WAY)
    for fields, complaint in [
        ("moves=a3a4.d4", "Move 2 of the link, “d4”"),
        ("moves=a3a4.d4d5.a4a3", "Move 3 of the link, “a4-a3”"),
        ("rules=hexagonal", "The link is damaged"),
        ("mov", "cut short"),
    ]:
        player.page.evaluate(f"location.hash = 'game=1&{fields}'")
        expect(player["trouble"]).to_contain_text(complaint)
    assert player.tab("play").game().moves == UNDER_WAY["moves"]


def test_a_result_that_the_moves_do_not_reach_is_kept(visit):
    player = visit("/#game=1&result=fox&moves=a3a4.d4d5")
    expect(player.status).to_have_text("The fox wins")
    expect(player.reload().note).to_contain_text("its moves end before it")
    written = record_of(player)
    assert '[Result "fox"]' in written
    assert "Termination" not in written


@pytest.mark.parametrize(("side", "plies"), [("fox", 1), ("geese", 2)])
def test_an_imported_game_goes_on_with_the_chosen_side_and_opponent(visit, side, plies):
    player = visit("/#game=1&moves=a3a4").answer("Play from here")
    expect(player.page.get_by_role("radio", name="Fox")).to_be_checked()
    expect(player.new_game(side=side, opponent="medium").status).to_have_text("Your turn")
    game = player.game()
    assert (game.moves[0], len(game.moves), game.position.turn) == ("a3-a4", plies, side)
