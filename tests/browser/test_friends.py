"""Whole matches between two browsers, and what can go wrong on the way."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.player import PHONE, Player, entries

# The fox jumps twice, and may stop after the first.
CHAIN = "3/3/7/1FG1G2/GG2GGG/GGG/GGG f 0"


@pytest.fixture
def browser_of_own(visit):
    """A second visit never borrows the shared profile, and neither must a first."""
    return lambda *path, **options: visit(*path, **PHONE | options)


def invite(host, side="geese"):
    host["opponent"].select_option("friend")
    host.choose("side", side)
    host.page.get_by_role("button", name="Make the link").click()
    return link_of(host)


def link_of(host):
    expect(host["invitation"]).to_be_visible()
    link = host["invitation-link"].input_value()
    host["friends-close"].click()
    return link


def arrive(new_context, link, **options):
    guest = Player(new_context(**PHONE | options).new_page())
    guest.page.goto(link)
    return guest


def press(player, label):
    player.page.locator(".remark").get_by_role("button", name=label, exact=True).click()


def join(new_context, link):
    guest = arrive(new_context, link)
    press(guest, "Join the match")
    expect(guest["standing"]).to_contain_text("You have the")
    return guest


@pytest.fixture
def pair(browser_of_own, new_context):
    """Makes a host and a guest who has joined."""

    def make(side="geese", **options):
        host = browser_of_own(**options)
        guest = join(new_context, invite(host, side))
        expect(host["standing"]).to_contain_text("Your friend is here")
        return host, guest

    return make


def take_turn(player, move):
    expect(player.status).to_have_text("Your turn")
    player.wait().move(move)


def match_of(player):
    root, match = player.page.url.split("#match=")
    return player.page.request.get(f"{root}api/v1/matches/{match}").json()


def in_moves(player, button):
    player.tool("moves")
    player[button].click()


def test_a_whole_match_with_one_side_offline_for_a_while(pair):
    geese, fox = pair(game={"rules": "min-geese=13"})
    expect(geese.page).to_have_title("Your turn – Fox and Geese")
    expect(fox.page).to_have_title("Your friend’s turn – Fox and Geese")
    for player in geese, fox:
        for control in "#hint", "[data-opens=analysis]", "[data-opens=setup]":
            expect(player.page.locator(control)).to_have_attribute("aria-disabled", "true")

    fox.page.context.set_offline(True)
    expect(fox.note).to_contain_text("No connection")
    take_turn(geese, "c3-c4")
    expect(geese["standing"]).to_contain_text("Your friend is away")
    fox.page.context.set_offline(False)
    expect(fox.point("c4")).to_have_attribute("data-piece", "goose")

    fox.page.context.set_offline(True)
    take_turn(fox, "d4xb4")
    expect(fox.note).to_contain_text("your move is sent when it is back")
    assert fox.stored("score") == {}
    assert "on this device" not in " ".join(fox.notices.all_inner_texts())
    fox.page.context.set_offline(False)

    expect(geese.status).to_have_text("The fox wins")
    expect(fox.status).to_have_text("You win!")
    expect(fox["standing"]).to_contain_text("Scored against: A friend")
    assert match_of(fox)["moves"] == fox.saved()["moves"] == ["c3-c4", "d4xb4"]
    assert geese.scores() == {"friend geese": [0, 1, 0]}
    assert fox.reload().scores() == {"friend fox": [1, 0, 0]}
    fox.tool("records")
    expect(fox["record-text"]).to_have_value(re.compile(r'\[Geese "Friend"\]'))
    press(geese, "Review")
    expect(geese["marks"]).to_contain_text("c3–c4")


def test_a_rematch_swaps_the_sides(pair):
    host, guest = pair()
    first = host.page.url
    in_moves(guest, "resign")
    press(guest, "Yes, resign")
    expect(host.note).to_have_text("The fox resigned.")
    press(host, "Rematch")
    press(guest, "Accept")
    expect(host["standing"]).to_contain_text("You have the fox")
    expect(guest["standing"]).to_contain_text("You have the geese")
    assert host.page.url == guest.page.url != first
    take_turn(guest, "a3-a4")
    expect(host.status).to_have_text("Your turn")
    assert host.scores() == {}  # it ended before both had moved

    host.page.goto(first)
    press(host, "To the rematch")
    expect(host.status).to_have_text("Your turn")


def test_offers_are_accepted_or_declined_or_lapse(pair):
    geese, fox = pair()
    take_turn(geese, "c3-c4")
    expect(fox.status).to_have_text("Your turn")
    geese["undo"].click()
    press(fox, "Accept")
    expect(geese.status).to_have_text("Your turn")
    assert geese.shows(Game().position)

    take_turn(geese, "a3-a4")
    geese["undo"].click()
    expect(fox.note).to_contain_text("asks to take back")
    take_turn(fox, "d4-d5")
    expect(geese.note).to_have_text("Fox from d4 to d5.")

    in_moves(geese, "offer-draw")
    press(geese, "Yes, offer it")
    press(fox, "Decline")
    expect(geese.note).to_have_text("Your friend declined.")
    in_moves(fox, "offer-draw")
    press(fox, "Yes, offer it")
    press(geese, "Accept")
    for player in geese, fox:
        expect(player.status).to_have_text("Draw")
        expect(player["standing"]).to_contain_text("Scored against")


def test_the_link_gives_each_reader_their_own_place(browser_of_own, new_context):
    host = browser_of_own()
    link = invite(host)
    assert host.stored("match")[link.partition("=")[2]]["token"] not in link + host.page.url
    latecomer = arrive(new_context, link + ".")
    expect(latecomer.note).to_contain_text("You are invited to play the fox")
    assert match_of(host)["open_seat"] == "fox"

    guest = join(new_context, link)
    expect(latecomer["standing"]).to_have_text("You are watching")
    second_tab = host.second_tab()
    take_turn(second_tab, "a3-a4")
    take_turn(guest, "d4-d5")
    for player in host, second_tab, latecomer:
        expect(player.point("d5")).to_have_attribute("data-piece", "fox")
    latecomer.move("g3-g4")
    expect(latecomer.note).to_have_text("You are watching this match.")
    assert match_of(host)["moves"] == ["a3-a4", "d4-d5"]
    assert latecomer.stored("match") == {}


def lose_one_reply(player, pattern):
    def lose(route):
        route.fetch()
        route.abort()

    player.page.route(pattern, lose, times=1)


def test_lost_replies_cost_neither_the_seat_nor_double_a_move(browser_of_own, new_context):
    host = browser_of_own()
    guest = arrive(new_context, invite(host, "fox"))
    lose_one_reply(guest, "**/join")
    press(guest, "Join the match")
    expect(guest["standing"]).to_contain_text("You have the geese")
    lose_one_reply(guest, "**/actions")
    take_turn(guest, "a3-a4")
    take_turn(host, "d4-d5")
    expect(guest.note).to_have_text("Fox from d4 to d5.")
    assert match_of(host)["moves"] == ["a3-a4", "d4-d5"]


def test_a_set_up_position_with_a_chain(browser_of_own, new_context):
    host = browser_of_own(game={"rules": "chains"})
    host.tool("setup")
    host["setup-text"].fill(CHAIN)
    host["opponent"].select_option("friend")
    host.choose("side", "fox")
    host["setup-play"].click()
    guest = join(new_context, link_of(host))
    take_turn(host, "b4xd4")
    press(host, "Stop here")
    expect(guest.status).to_have_text("Your turn")
    assert guest.shows(Game("chains", CHAIN, ["b4xd4", "stop"]).position)


def test_matches_are_listed_and_go_with_an_export(pair, browser_of_own):
    host, guest = pair("fox")
    link = host.page.url
    host.page.goto(link.partition("#")[0])  # the next visit takes it up
    expect(host.status).to_have_text("Your friend’s turn")
    host["opponent"].select_option("easy")
    expect(host["matches-open"]).to_have_text("One open match with a friend")
    assert "#" not in host.page.url
    expect(host.page).to_have_title("Fox and Geese")
    take_turn(guest, "a3-a4")

    with host.settings(), host.page.expect_download() as download:
        host["backup-export"].click()
    elsewhere = browser_of_own()
    with elsewhere.settings():
        elsewhere["backup-import-file"].set_input_files(download.value.path())
    elsewhere["matches-open"].click()
    elsewhere["matches"].get_by_role("button", name=re.compile("^Your turn")).click()
    expect(elsewhere["standing"]).to_contain_text("You have the fox")
    take_turn(elsewhere, "d4-d5")
    expect(guest.note).to_have_text("Fox from d4 to d5.")


def test_this_device_asks_before_anything_is_sent(browser_of_own):
    host = browser_of_own(settings={"mode": "device"})
    sent = []
    host.page.on("request", lambda request: "/api/" in request.url and sent.append(request.url))
    host["opponent"].select_option("friend")
    press(host, "Make the link")
    expect(host["friends-note"]).to_contain_text("sent to this site’s server")
    host["friends-close"].click()
    host.page.evaluate("location.hash = '#match=anything'")
    expect(host["friends-action"]).to_be_visible()
    host["friends-close"].click()
    assert sent == []

    press(host, "Make the link")
    host["friends-action"].click()
    link_of(host)
    assert all("/matches" in url for url in sent)
    assert host.stored("setting")["mode"] == "device"


def test_a_change_of_mind_leaves_the_game_as_it_was(browser_of_own):
    player = browser_of_own(game={"opponent": "medium", "moves": ["a3-a4", "d4-d5"]})
    player["opponent"].select_option("friend")
    player.play("g3-g4")
    expect(player["opponent"]).to_have_value("medium")
    assert len(player.saved()["moves"]) == 4
    assert player.stored("match") == {}


def test_refusals_have_their_own_words_and_are_no_outage(browser_of_own):
    player = browser_of_own("/#match=nothing")
    expect(player.notices).to_have_text(re.compile("There is no such match"))
    link = invite(player)
    ticket = {"token": "wrong", "key": None, "side": "fox", "at": 1, "over": False}
    stored = entries("match", {link.partition("=")[2]: ticket})
    stranger = browser_of_own("/#" + link.partition("#")[2], stored=stored)
    expect(stranger.notices).to_have_text(re.compile("does not know this browser’s seat"))
    assert json.dumps(stranger.stored("match")).count("wrong") == 1


def test_a_server_without_a_database_does_not_offer_it(visit, start_server):
    player = visit("/#match=anything", url=start_server("--database", "none").url)
    expect(player.notices).to_contain_text("does not offer matches")
    expect(player["opponent"]).not_to_contain_text("A friend")
    expect(player["privacy"]).not_to_contain_text("match")


def end_by_resignation(geese, fox):
    take_turn(geese, "a3-a4")
    take_turn(fox, "d4-d5")
    expect(geese.status).to_have_text("Your turn")
    in_moves(geese, "resign")
    press(geese, "Yes, resign")
    expect(fox.status).to_have_text("You win!")


def test_a_rematch_reaches_one_who_reviews_and_one_who_has_moved_on(pair):
    geese, fox = pair()
    end_by_resignation(geese, fox)
    press(fox, "Review")
    expect(fox["analysis-panel"]).to_be_visible()
    press(geese, "Rematch")
    expect(fox.notices).to_contain_text("offers a rematch")
    expect(geese.note).to_contain_text("You have offered")
    geese["opponent"].select_option("easy")
    expect(geese["matches-open"]).to_be_visible()

    fox.page.reload()
    press(fox, "Accept")
    take_turn(fox, "a3-a4")
    expect(fox.page).to_have_title(re.compile("^Your friend’s turn"))
    geese["matches-open"].click()
    geese["matches"].get_by_role("button", name=re.compile("^Your turn")).click()
    expect(geese["standing"]).to_contain_text("You have the fox")


def test_a_move_is_told_to_one_who_is_at_a_lesson(pair):
    fox, geese = pair("fox")
    fox.page.evaluate("location.hash = '#lesson=first'")
    expect(fox["leave-drill"]).to_be_visible()
    take_turn(geese, "a3-a4")
    expect(fox.notices).to_contain_text("Your match: Your turn")
    fox.notices.get_by_role("button", name="To the game").click()
    expect(fox.point("a4")).to_have_attribute("data-piece", "goose")


def test_a_link_that_cannot_be_reached_at_first_opens_by_itself(browser_of_own):
    host = browser_of_own()
    invite(host)
    host.page.route("**/matches/*", lambda route: route.abort())
    host.page.reload()
    expect(host.notices).to_contain_text("cannot be reached")
    assert host.pieces() == {}
    host.page.unroute("**/matches/*")
    expect(host["standing"]).to_contain_text("Waiting for your friend")


def test_new_game_asks_and_a_withdrawn_invitation_is_no_lost_game(browser_of_own, new_context):
    host = browser_of_own(game={"moves": ["a3-a4", "d4-d5"]})
    link = invite(host)
    host["new-game"].click()
    expect(host["friends-note"]).to_contain_text("another match")
    host["friends-close"].click()
    assert len(host.stored("match")) == 1

    in_moves(host, "resign")
    press(host, "Withdraw")
    expect(host.point("d5")).to_have_attribute("data-piece", "fox")
    expect(host["opponent"]).to_have_value("easy")
    assert host.stored("score") == {}
    expect(arrive(new_context, link).note).to_have_text("The match was called off.")


def test_open_pages_go_back_with_a_restored_backup(pair, start_server, tmp_path):
    file = tmp_path / "matches.sqlite"
    geese, fox = pair(url=start_server(f"--database=sqlite:///{file}").url)
    take_turn(geese, "a3-a4")
    expect(fox.status).to_have_text("Your turn")
    with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        take_turn(fox, "d4-d5")
        take_turn(geese, "g3-g4")
        expect(fox.point("g4")).to_have_attribute("data-piece", "goose")
        backup.backup(live)
    take_turn(fox, "d5-d6")
    for player in fox, geese:
        expect(player.point("d4")).to_have_attribute("data-piece", "fox")
    take_turn(fox, "d4-e4")
    expect(geese.point("e4")).to_have_attribute("data-piece", "fox")
    assert match_of(geese)["moves"] == ["a3-a4", "d4-e4"]


def test_hidden_tabs_leave_connections_for_the_one_in_front(pair):
    geese, fox = pair()
    tabs = [geese]
    for _ in range(7):
        tabs[-1].page.evaluate("""() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""")
        tabs.append(geese.second_tab())
    waiting = set()
    geese.page.context.on("request", lambda r: "?after=" in r.url and waiting.add(r.frame.page))
    take_turn(tabs[-1], "a3-a4")
    expect(fox.status).to_have_text("Your turn")
    for tab in tabs:
        expect(tab.page).to_have_title("Your friend’s turn – Fox and Geese")
    assert waiting == {tabs[-1].page}


def test_an_invitation_leaves_no_side_to_choose(browser_of_own, new_context):
    guest = arrive(new_context, invite(browser_of_own()))
    expect(guest.note).to_contain_text("You are invited")
    expect(guest["sides"]).to_be_hidden()
    press(guest, "Join the match")
    expect(guest["opponent"]).to_be_visible()


def test_a_friend_who_joins_ends_the_question_of_withdrawing(browser_of_own, new_context):
    host = browser_of_own()
    link = invite(host)
    in_moves(host, "resign")
    expect(host.note).to_contain_text("Withdraw the invitation?")
    join(new_context, link)
    expect(host.note).to_have_text("Your friend has joined.")


def test_closing_the_dialog_gives_up_a_slow_invitation(browser_of_own):
    host = browser_of_own(game={"moves": ["a3-a4", "d4-d5"]})
    held = []
    host.page.route("**/matches", lambda route: held.append(route))
    host["opponent"].select_option("friend")
    with host.page.expect_request("**/matches"):
        host.page.get_by_role("button", name="Make the link").click()
    host["friends-close"].click()
    with host.page.expect_response("**/state"):
        held[0].continue_()
    expect(host["matches-open"]).to_be_visible()
    host.wait().move("g3-g4")
    expect(host.point("a4")).to_have_attribute("data-piece", "goose")
    assert "#match" not in host.page.url


def test_an_expired_match_leaves_the_list(browser_of_own):
    host = browser_of_own()
    invite(host)
    host["opponent"].select_option("easy")
    host.page.route("**/matches/*", lambda r: r.continue_(url=r.request.url[:-24] + "0" * 24))
    host["matches-open"].click()
    expect(host["friends-note"]).to_contain_text("no such match")
    expect(host["matches-open"]).to_be_hidden()
