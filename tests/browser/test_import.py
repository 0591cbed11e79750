"""Records, links and export files coming in on the Games screen, and exports going out."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.positions import DATA, RECORD, RECORD_MOVES

UNDER_WAY = {"moves": ["g3-g4", "d4-d5"]}
EXPORT = (DATA / "browser-version-3" / "backup.json").read_text()
COUNTS = "Games: 1. Results: 1. Lessons: 1. Puzzles: 2."


def open_sheet(player):
    if not player["import-text"].is_visible():
        player.tab("games")["import"].click()


def paste(player, text):
    open_sheet(player)
    player["import-text"].fill(text)
    player["import-open"].click()


def choose(player, content):
    open_sheet(player)
    file = {"name": "file.txt", "mimeType": "text/plain", "buffer": content}
    player["import-file"].set_input_files(file)


def opened(player):
    expect(player["game"]).to_be_visible()
    return player.wait().saved()


def exported(player):
    with player.page.expect_download() as download:
        player["export-save"].click()
    return download.value.path().read_text()


def test_a_record_is_one_game_however_often_and_in_whatever_way_it_comes(visit_both):
    player = visit_both(game=UNDER_WAY)
    choose(player, RECORD.encode("utf-16"))
    game = opened(player)
    assert (game["moves"], player.address) == (RECORD_MOVES, f"#play={game['id']}")
    paste(player, RECORD)
    assert opened(player) == game
    assert (set(player.stored("listed")), player.scores()) == ({"saved", game["id"]}, {})
    expect(player.back()["games"]).to_be_visible()
    expect(player["sheet"]).to_be_hidden()


def test_a_link_among_words_keeps_its_rules_and_its_ending(visit):
    player = visit("/#games")
    fields = "rules=chains&result=fox&termination=resignation&moves=a3a4.d4d5"
    paste(player, f"Look: https://example.org/#game=1&{fields}. Well?")
    game = opened(player)
    assert (game["rules"], game["moves"]) == ("chains", ["a3-a4", "d4-d5"])
    assert game["result"] == {"winner": "fox", "reason": "resignation"}


def test_a_bad_record_is_named_until_the_text_or_the_sheet_changes(visit_both):
    player = visit_both(game=UNDER_WAY)
    report = player["import-report"]
    paste(player, RECORD.replace("7. a5-b5", "7. a5-a4"))
    expect(report).to_have_text(
        "Line 7, move 7: “a5-a4” is not allowed. "
        "A goose cannot move back, only forward or sideways."
    )
    player["import-text"].fill("1.")
    expect(report).not_to_have_class("error")
    choose(player, b" " * (256 * 1024 + 1))
    expect(report).to_contain_text("256 KiB")
    player.close_sheet()["import"].click()
    expect(report).not_to_have_class("error")
    assert player.close_sheet().tab("play").game().moves == UNDER_WAY["moves"]


def test_a_slow_record_does_not_open_after_the_sheet_has_closed(visit):
    player = visit("/#games")
    player.page.route("**/state", lambda route: None)
    with player.page.expect_request("**/state"):
        paste(player, RECORD)
    with player.page.expect_event("requestfailed"):
        player.close_sheet()
    assert (player.address, player.stored("games")) == ("#games", {})


def test_names_stay_text_and_a_first_comment_is_no_export(visit):
    markup = "<img src=x onerror=alert(1)>"
    player = visit("/#games")
    paste(player, f'{{"Hm"}}\n[Geese "{markup}"]\n[Fox "$& {{title}}"]\n1. a3-a4 d4-d5 *')
    opened(player)
    name = f"{markup} – $& {{title}}"
    expect(player.tab("games").page.locator("[data-game] b")).to_have_text(name)
    expect(player.page.get_by_role("button", name=f"Delete: {name}")).to_be_visible()
    expect(player.page.locator("img")).to_have_count(0)


def test_an_export_comes_in_with_true_counts_and_goes_out_without_its_seats(visit):
    player = visit("/#games")
    # This server would say that the sample's open match is gone, which ends its seat.
    player.page.route("**/matches/changes", lambda route: route.abort())
    for bring in (lambda: choose(player, EXPORT.encode()), lambda: paste(player, EXPORT)):
        bring()
        expect(player["import-report"]).to_contain_text(f"{COUNTS} Seats in matches: 2.")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.page.locator("[data-game=match-0a1b]")).to_contain_text("A friend")
    expect(player.page.locator("[data-board='friend geese'] td")).to_have_text(["1", "0", "0"])

    player.close_sheet()["export"].click()
    assert json.loads(exported(player)) == json.loads(EXPORT) | {"matches": {}}
    expect(player["export-report"]).to_have_text(f"Exported. {COUNTS}")
    player["export-seats"].check()
    assert json.loads(exported(player)) == json.loads(EXPORT)


def test_an_export_that_is_not_whole_says_what_is_wrong(visit):
    player = visit("/#games")
    for text, complaint in [
        (EXPORT[:-40], "damaged or cut short"),
        (f"// My games\n{EXPORT}", "damaged or cut short"),
        (EXPORT.replace('"version": 3', '"version": 4'), "newer version"),
    ]:
        choose(player, text.encode())
        expect(player["import-report"]).to_contain_text(complaint)
    assert player.stored("games") == {}
    choose(player, EXPORT.replace('"rating": 900', '"rating": "high"').encode())
    expect(player["import-report"]).to_contain_text("Puzzles: 1. Seats in matches: 2. One entry")


def test_an_export_saved_in_another_encoding_is_refused_and_not_garbled(visit):
    player = visit("/#games")
    named = json.loads(EXPORT)
    named["games"][0]["tags"] = {"Fox": "Ayşe \ufffd"}
    text = json.dumps(named, ensure_ascii=False)
    choose(player, text.encode("cp1254", "replace"))
    expect(player["import-report"]).to_contain_text("Save the file as UTF-8")
    assert player.stored("games") == {}
    choose(player, text.encode())
    expect(player["import-report"]).to_contain_text(COUNTS)
    assert [game["tags"] for game in player.stored("games").values()] == [{"Fox": "Ayşe \ufffd"}]


def test_an_import_into_full_storage_says_so_and_changes_nothing(new_context, server):
    player = Player(new_context().new_page())
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 100_000})
    player.open(f"{server.url}/#games")
    huge = json.loads(EXPORT)
    huge["games"][0]["comments"] = {"1": "".join(map(str, range(200_000)))}
    before = player.page.evaluate("({ ...localStorage })")
    choose(player, json.dumps(huge).encode())
    expect(player["import-report"]).to_contain_text("nothing was imported")
    assert (player.page.evaluate("({ ...localStorage })"), player.stored("lessons")) == (before, {})
