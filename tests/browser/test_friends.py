"""The Match screen. tests/js/match.test.js has what can go wrong between it and the server."""

import re

import pytest
from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.player import PHONE, Player, entries

# The fox jumps twice, and may stop after the first.
CHAIN = "3/3/7/1FG1G2/GG2GGG/GGG/GGG f 0"


class Friend:
    """Plays through the API, which is quicker than a second browser."""

    def __init__(self, request, url):
        self.request, self.root = request, url

    def host(self, side, **game):
        seat = self.request.post(f"{self.root}/api/v1/matches", data={"side": side, **game}).json()
        self.id, self.token = seat["match"]["id"], seat["token"]
        return f"/#match={self.id}"

    def join(self):
        return self.request.post(f"{self.url}/join", data={}).json()

    def seat(self, side, **game):
        """Begins a match, and gives the storage of the browser that has joined it as `side`."""
        self.host("fox" if side == "geese" else "geese", **game)
        seat = {"token": self.join()["token"], "key": None, "side": side, "at": 1, "over": False}
        return entries("match", {self.id: seat})

    @property
    def url(self):
        return f"{self.root}/api/v1/matches/{self.id}"

    @property
    def match(self):
        return self.request.get(self.url).json()

    def does(self, *actions):
        for action in actions:
            asked = (
                {"action": "move", "move": action} if action[1].isdigit() else {"action": action}
            )
            body = asked | {"revision": self.match["revision"]}
            headers = {"Seat-Token": self.token}
            assert self.request.post(f"{self.url}/actions", data=body, headers=headers).ok


@pytest.fixture
def friend(warm_profile, server):
    return Friend(warm_profile[0].request, server.url)


@pytest.fixture
def seated(visit, friend):
    """Opens a match that the friend has begun, with the player in the other seat."""

    def open_match(side="geese", rules="classic", position=None, **options):
        stored = friend.seat(side, rules=rules, position=position)
        return visit(f"/#match={friend.id}", stored=stored, **options)

    return open_match


def ask_for_link(host, side="geese"):
    host["new-game"].click()
    host.choose("opponent", "friend")
    host.choose("side", side)
    host["start"].click()


def invite(host, side="geese"):
    ask_for_link(host, side)
    link = host["invitation-link"].input_value()
    host.close_sheet()
    return link


def press(player, label):
    player["screen"].get_by_role("button", name=label, exact=True).click()


def take_turn(player, move):
    expect(player.status).to_have_text("Your turn")
    player.wait().play(move)


def hide(player):
    player.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }""")


def seats_of(player):
    return player.page.evaluate("Object.keys(localStorage).filter((key) => /v2.match/.test(key))")


def test_a_whole_match_and_its_rematch_between_two_browsers(visit, new_context):
    geese = visit(settings={"rules": "min-geese=13"})
    link = invite(geese)
    assert link == geese.page.url
    assert re.fullmatch(r"[^#]*#match=[0-9a-f]{24}", link)
    fox = Player(new_context(**PHONE).new_page()).open(link + ".")
    expect(fox.status).to_have_text("Play the fox?")
    assert seats_of(fox) == []
    press(fox, "Join the match")
    expect(geese.note).to_have_text("Your friend has joined.")
    expect(geese["presence"]).to_contain_text("Your friend is here")
    expect(geese.page).to_have_title("(1) Your turn – Fox and Geese")
    expect(fox.page).to_have_title("Your friend’s turn – Fox and Geese")
    geese["more"].click()
    expect(geese.page.locator("#hint, #analyse")).to_have_count(0)
    geese.close_sheet()

    take_turn(geese, "c3-c4")
    expect(fox.speech).to_contain_text("Goose from c3 to c4. Your turn")
    assert fox.marked(".threatened") == []
    fox.page.context.set_offline(True)
    fox.move("d4xb4")
    expect(fox.note).to_contain_text("Your move is kept")
    assert fox.scores() == {}
    expect(fox.notices).to_have_count(0)
    fox.page.context.set_offline(False)
    expect(geese.status).to_have_text("The fox wins")
    expect(fox.status).to_have_text("You win!")
    fox["result-share"].click()
    expect(fox["record-text"]).to_have_value(re.compile(r'\[Geese "Friend"\]'))
    fox.close_sheet()

    press(geese, "Rematch")
    expect(geese["standing"]).to_contain_text("You have offered")
    press(fox, "Accept")
    expect(geese.note).to_have_text("You have the fox.")
    expect(fox.note).to_have_text("You have the geese.")
    assert geese.page.url == fox.page.url != link
    assert geese.scores() == {"friend geese": [0, 1, 0]}
    assert fox.scores() == {"friend fox": [1, 0, 0]}
    geese.back().answer("To the rematch")
    expect(geese.status).to_have_text("Your friend’s turn")
    press(fox.back(), "Review")
    expect(fox.page).to_have_url(re.compile("#analysis=match-"))


def test_offers_are_accepted_or_declined_or_lapse(seated, friend):
    player = seated()
    expect(player["undo"]).to_have_attribute("aria-disabled", "true")
    take_turn(player, "c3-c4")
    player.press("undo")
    friend.does("accept")
    expect(player.note).to_have_text("A move was taken back.")
    assert player.shows(Game().position)

    take_turn(player, "a3-a4")
    player.press("undo")
    friend.does("d4-d5")
    expect(player.note).to_contain_text("your offer has lapsed")
    player.more("offer-draw").close_sheet("confirm")
    expect(player.note).to_have_text("You have offered a draw.")
    friend.does("decline")
    expect(player.note).to_have_text("Your friend declined.")

    friend.does("offer-draw")
    player.answer("Accept").close_sheet("confirm")
    expect(player.status).to_have_text("Draw")


def test_an_offer_is_never_accepted_by_mistake(seated, friend):
    player = seated(tap_guards=True)
    take_turn(player, "a3-a4")
    friend.does("d4-d5")
    expect(player.status).to_have_text("Your turn")
    player.page.locator("#screen [data-ply='1']").click()
    friend.does("offer-draw")
    expect(player.notices).to_contain_text("Your friend offers a draw.")
    expect(player.status).to_have_text("Position 1 of 2")
    player["to-game"].dblclick(delay=60)
    expect(player.note).to_have_text("Your friend offers a draw.")
    expect(player.notices).to_have_count(0)
    expect(player["sheet"]).to_be_hidden()

    friend.does("offer-undo")
    expect(player.note).to_contain_text("asks to take back")
    friend.does("offer-draw")
    expect(player.note).to_have_text("Your friend offers a draw.")
    press(player, "Accept")
    expect(player["confirm"]).to_have_text("End as a draw")
    friend.does("decline")
    expect(player["sheet"]).to_be_hidden()
    assert friend.match["result"] is None


def test_an_offer_shows_in_the_middle_of_a_chain(seated, friend):
    player = seated("fox", "chains", CHAIN)
    take_turn(player, "b4xd4")
    friend.does("offer-draw")
    expect(player.notices).to_contain_text("Your friend offers a draw.")
    player.notices.get_by_role("button", name="Answer").click()
    player.close_sheet("decline")
    player.wait()
    friend.does("offer-draw")
    expect(player.notices).to_have_count(1)
    player.answer("Stop here")
    expect(player.notices).to_have_count(0)
    assert player.shows(Game("chains", CHAIN, ["b4xd4", "stop"]).position)


def test_a_player_elsewhere_hears_of_a_move_and_finds_a_rematch_in_games(seated, friend):
    player = seated("fox").tab("learn")
    friend.does("a3-a4")
    expect(player.notices).to_contain_text("Your match: Your turn")
    player.notices.get_by_role("button", name="To the match").click()
    take_turn(player, "d4-d5")
    player.resign()
    expect(player.status).to_have_text("The geese win")
    player.tab("games").reload()
    expect(player["finished-games"]).to_contain_text("A friend")
    expect(player["matches"]).to_be_hidden()

    player["finished-games"].get_by_role("link").click()
    expect(player["result"]).to_contain_text("To the match")
    friend.does("offer-rematch")
    expect(player["badge"]).to_contain_text("1 match waits")
    player.tab("games")["matches"].get_by_role("link", name="A rematch is offered").click()
    expect(player["standing"]).to_contain_text("offers a rematch")
    player.tab("games")
    friend.does("decline", "offer-rematch")
    expect(player.notices).to_contain_text("A rematch is offered")
    friend.does("decline")
    expect(player.notices).to_have_count(0)
    expect(player["matches"]).to_be_hidden()


SPY_ON_NOTIFICATIONS = """
    window.shown = new Set();
    window.Notification = class extends Notification {
        constructor(...given) {
            super(...given);
            shown.add(this);
        }
        close() {
            shown.delete(this);
            super.close();
        }
    };
"""


def test_the_badge_the_rows_and_a_notification_say_what_waits(visit, friend):
    other = Friend(friend.request, friend.root)
    stored = friend.seat("fox") | other.seat("fox")
    options = {"script": SPY_ON_NOTIFICATIONS, "permissions": ["notifications"]}
    player = visit("/#games", stored=stored, **options)
    rows = player["matches"].get_by_role("listitem")
    expect(rows).to_contain_text(["Your friend’s turn"] * 2)
    expect(rows.locator(".small-board .fox")).to_have_count(2)
    expect(player["badge"]).to_be_empty()
    rows.filter(has=player.page.locator(f"[href$='{other.id}']")).get_by_role("button").click()
    player.page.keyboard.type("<b>Anna</b>\n")
    expect(player["sheet"]).to_be_hidden()
    player["notifications"].click()
    expect(player["notifications"]).to_be_checked()

    friend.does("offer-draw")
    expect(rows).to_contain_text(["A draw is offered", "<b>Anna</b>"])
    hide(player.tab("learn"))
    other.does("a3-a4")
    expect(player.page).to_have_title("(2) Learn – Fox and Geese")
    expect(player["badge"]).to_contain_text("2 matches wait for you")
    shown = player.page.evaluate("[...shown].map(({ title, body }) => [title, body])")
    assert shown == [["<b>Anna</b>", "Your turn"]]
    friend.does("decline")
    player.page.evaluate("[...shown][0].dispatchEvent(new Event('click'))")
    expect(player["opponent"]).to_have_text("<b>Anna</b>")
    assert player.page.evaluate("shown.size") == 0
    take_turn(player, "d4-d5")
    expect(player.page).to_have_title("Your friend’s turn – Fox and Geese")


def test_a_seat_goes_to_another_device_by_a_pasted_link(seated, visit, friend):
    first = seated().more("label")
    expect(first["match-label"]).to_be_focused()
    first.close_sheet("label-done").more("seat")
    expect(first["sheet"]).to_contain_text("Whoever has this link can play as you")
    expect(first["seat-code"].locator("canvas")).to_be_visible()
    link = first["seat-link"].input_value()
    first.close_sheet()
    second = visit("/#games")

    def paste(text):
        second.tab("games")["import"].click()
        second["import-text"].fill(text)
        second["import-open"].click()

    paste(link.replace(friend.root, "https://elsewhere.example"))
    expect(second["import-report"]).to_contain_text("on another site, elsewhere.example")
    second.close_sheet()
    paste(link.replace("seat=", "seat=x"))
    expect(second.note).to_contain_text("This link opens no seat")
    paste(first.page.url)
    expect(second["opponent"]).to_have_text("You are watching")
    paste(f" {link}\n")
    take_turn(second, "a3-a4")
    assert second.page.url == first.page.url
    expect(first.point("a4")).to_have_attribute("data-piece", "goose")


def test_a_set_up_position_outlasts_its_invitation(visit, friend):
    host = visit("/#analysis", settings={"rules": "chains"}).press("set-up")
    host["setup-text"].fill(CHAIN)
    host["setup-play"].click()
    host.choose("opponent", "friend")
    host["start"].click()
    friend.id = host["invitation-link"].input_value().partition("=")[2]
    assert friend.match["position"] == CHAIN
    host.close_sheet().more("withdraw").close_sheet("confirm")
    expect(host.note).to_have_text("The match was called off.")
    expect(host.back()["setup-text"]).to_have_value(CHAIN)
    expect(host.tab("games").tab("analysis")["setup-text"]).to_have_value(CHAIN)


def test_the_home_page_shows_the_last_board_while_the_server_is_away(seated, friend, server):
    player = seated(
        game={"moves": ["a3-a4"], "result": {"winner": "geese", "reason": "resignation"}}
    )
    take_turn(player, "a3-a4")
    friend.does("d4-d5")
    expect(player.status).to_have_text("Your turn")
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.goto(server.url)
    expect(player.status).to_have_text("The server is away")
    assert player.shows(Game(moves=["a3-a4", "d4-d5"]).position)
    player.move("g3-g4")
    expect(player.note).to_contain_text("Your move is kept")
    player.page.reload()
    expect(player.note).to_contain_text("Your move is kept")
    player.page.unroute("**/api/**")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.status).to_have_text("Your friend’s turn")
    player.wait()
    assert friend.match["moves"] == ["a3-a4", "d4-d5", "g3-g4"]


def test_a_link_that_cannot_be_reached_at_first_opens_by_itself_for_a_spectator(visit, friend):
    player = visit()
    path = friend.host("geese")
    friend.join()
    player.page.route("**/matches/*", lambda route: route.abort())
    player.page.evaluate("(address) => { location.hash = address }", path[1:])
    expect(player.status).to_have_text("The server is away")
    assert player.pieces() == {}
    player.page.unroute("**/matches/*")
    expect(player["opponent"]).to_have_text("You are watching")
    player.tap("g3")
    expect(player.note).to_have_text("You are watching this match.")
    friend.does("a3-a4", "resign")
    expect(player.status).to_have_text("The fox wins")
    assert seats_of(player) == []
    assert player.scores() == {}


def test_an_invitation_closes_and_is_called_off(visit, friend):
    host = visit(game={"moves": ["a3-a4", "d4-d5"]})
    ask_for_link(host)
    expect(host["invitation-code"].locator("canvas")).to_be_visible()
    host.page.keyboard.press("Escape")
    expect(host["sheet"]).to_be_hidden()
    host.page.wait_for_function("!history.state.sheet")
    host.reload().more("withdraw").close_sheet("confirm")
    expect(host["trouble"]).to_have_text(
        re.compile(r"^\s*The match was called off.\s+New game\s*$")
    )
    expect(host.reload().note).to_have_text("The match was called off.")
    expect(host.tab("play").point("d5")).to_have_attribute("data-piece", "fox")
    assert host.scores() == {}

    friend.id = invite(host).partition("=")[2]
    expect(host.more("withdraw")["sheet-title"]).to_have_text("Withdraw the invitation?")
    friend.join()
    expect(host["sheet"]).to_be_hidden()
    expect(host.note).to_have_text("Your friend has joined.")


def test_back_and_a_reload_never_begin_a_second_match(visit):
    host = visit(game={"moves": ["a3-a4", "d4-d5"]})
    held = []
    host.page.route("**/matches", lambda route: held.append(route))
    with host.page.expect_request("**/matches"):
        ask_for_link(host)
    expect(host.back().point("d5")).to_have_attribute("data-piece", "fox")
    with host.page.expect_response("**/matches"):
        held[0].continue_()
    assert "#match" not in host.page.url
    host.page.go_forward()
    link = host["invitation-link"].input_value()
    assert host.reload()["invitation-link"].input_value() == link
    host.close_sheet()
    assert len(held) == len(seats_of(host)) == 1

    with host.page.expect_request("**/matches"):
        ask_for_link(host)
    expect(host.reload().note).to_have_text("The link was not finished.")
    assert len(held) == 2


def test_this_device_asks_before_anything_is_sent(visit):
    host = visit(settings={"mode": "device"})
    sent = []

    def note(request):
        if "/api/" in request.url:
            sent.append(request.url)

    host.page.on("request", note)
    host.page.evaluate("location.hash = '#match=anything'")
    expect(host.note).to_contain_text("sent to this site’s server")
    ask_for_link(host.back())
    expect(host.note).to_contain_text("sent to this site’s server")
    assert sent == []
    press(host, "Use the server for this match")
    expect(host["invitation-link"]).to_be_visible()
    expect(host.reload()["invitation-link"]).to_be_visible()
    host.page.remove_listener("request", note)
    assert sent
    assert all("/matches" in url for url in sent)


def test_refusals_have_their_own_words(visit, friend, start_server):
    friend.host("fox")
    seat = {"token": "wrong", "key": None, "side": "fox", "at": 1, "over": False}
    player = visit("/#match=nothing", stored=entries("match", {friend.id: seat}))
    expect(player.note).to_contain_text("There is no such match")
    player.page.evaluate(f"location.hash = '#match={friend.id}'")
    expect(player.note).to_contain_text("does not know this browser’s seat")
    assert len(seats_of(player)) == 1

    player.open(start_server("--database", "none").url + "/#match=anything")
    expect(player.note).to_contain_text("does not offer matches")
    press(player, "New game")
    expect(player["sheet"]).to_contain_text("Two players")
    expect(player["sheet"]).not_to_contain_text("A friend")


def test_hidden_tabs_leave_connections_for_the_one_in_front(seated, friend):
    tabs = [seated()]
    for _ in range(2):
        hide(tabs[-1])
        tabs.append(tabs[0].second_tab())
    waiting = set()

    def note(request):
        if request.url.endswith("/changes") and request.post_data_json["wait"]:
            waiting.add(request.frame.page)

    tabs[0].page.context.on("request", note)
    take_turn(tabs[-1], "a3-a4")
    for tab in tabs:
        expect(tab.page).to_have_title("Your friend’s turn – Fox and Geese")
    tabs[0].page.context.remove_listener("request", note)
    assert waiting == {tabs[-1].page}
