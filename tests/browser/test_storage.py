"""What the browser keeps, when it is in order and when it is not."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import PREFIX, entries, saved_game, saved_score, seat, stored_games
from tests.browser.positions import DATA, RECORD_MOVES, TRAP_IN_ONE

VERSION_1, VERSION_2, VERSION_3 = (DATA / f"browser-version-{number}" for number in "123")
ONE_WIN = entries("score", {"old": saved_score("easy", "geese", "geese")})
UNDER_WAY = {"moves": ["a3-a4", "d4-d5"]}


def sample(folder):
    parts = json.loads((folder / "storage.json").read_text())
    return {key: json.dumps(value) for key, value in parts.items()}


def raw(player):
    return player.page.evaluate("({ ...localStorage })")


def version_1(name, part):
    return {f"foxgeese.{name}": json.dumps({"version": 1, name: part})}


def old_game(**fields):
    [usual, _] = json.loads(sample(VERSION_1)["foxgeese.games"])["games"]
    return usual | {"rules": "classic", "side": "geese", "moves": ["a3-a4", "d4-d5"]} | fields


def import_file(player, content):
    if not player["settings"].is_visible():
        player["settings-open"].click()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content.encode()}
    player["backup-import-file"].set_input_files(file)
    expect(player["backup-report"]).to_be_visible()


def test_storage_of_version_1_opens_whole_and_is_left_as_it_was(visit):
    player = visit(stored=sample(VERSION_1))
    expect(player.status).to_have_text("Din tur")
    expect(player.notices).to_have_count(0)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player["thinking-time"]).to_have_value("5000")
    assert player.game().moves == ["c3-c4", "d4xb4", "d3-d4"]
    assert player.scores("chains") == {"medium fox": [0, 1, 1]}

    player.tool("moves")
    player.press("resign").press("note-action")
    assert player.scores("chains") == {"medium fox": [0, 2, 1]}
    player.tool("records")
    player["recent-games"].get_by_role("button", name="A – B").click()
    expect(player.note).to_have_text("Gjessene ga opp.")
    assert player.saved()["comments"] == {"1": "Away."}
    assert raw(player).items() >= sample(VERSION_1).items()


def test_a_finished_game_of_version_1_keeps_the_opponent_that_it_counted_for(visit):
    game = old_game(moves=RECORD_MOVES, opponent="hard", scoredAs="medium", finished=True)
    player = visit(stored=version_1("games", [game]))
    expect(player.status).to_have_text("You win!")
    expect(player["standing"]).to_have_text("Scored against: Medium")
    assert player.scores() == {}


def test_what_a_tab_of_version_1_does_later_is_taken_over_once(visit):
    results = {"a": ["classic", "easy", "geese", "geese"]}
    player = visit(stored=version_1("games", [old_game()]) | version_1("results", results))
    player.play("g3-g4")
    own = player.saved()
    player.tool("scores")
    player.page.get_by_role("button", name="Reset").click()

    moves = ["a3-a4", "d4-d5", "b3-b4", "d5-d6"]
    results["b"] = ["classic", "hard", "fox", None]
    later = version_1("games", [old_game(moves=moves)]) | version_1("results", results)
    player.page.evaluate("(all) => void Object.assign(localStorage, all)", later)
    for _ in range(2):
        assert player.reload().saved() == own
        assert player.scores() == {"hard fox": [0, 0, 1]}
        games = player.stored("game").values()
        assert sorted(game["moves"] for game in games) == [moves, own["moves"]]


def test_one_bad_entry_of_version_1_costs_only_itself(visit):
    games = [old_game(id="bad", opponent="wolf", scoredAs="wolf"), 7, old_game(id="good")]
    results = {"a": ["classic", "easy", "geese", "geese"], "b": None}
    player = visit(stored=version_1("games", games) | version_1("results", results))
    expect(player.notices).to_have_count(1)
    assert player.saved()["id"] == "good"
    assert player.scores() == {"easy geese": [1, 0, 0]}


def test_storage_of_version_2_opens(visit):
    player = visit(stored=sample(VERSION_2))
    expect(player.status).to_have_text("Din tur")
    expect(player.notices).to_have_count(0)
    expect(player["opponent"]).to_have_value("7")
    expect(player["standing"]).to_contain_text("Teller mot: Middels")
    assert player.game().moves == ["c3-c4", "d4xb4", "d3-d4"]
    assert player.scores() == {"3 geese": [0, 1, 0], "human": [0, 0, 1]}
    player.tool("records")
    expect(player["recent-games"].get_by_role("button")).to_have_count(2)


@pytest.mark.parametrize("method", ["getItem", "setItem"])
def test_storage_that_throws_costs_one_notice(visit, method):
    player = visit(script=f"Storage.prototype.{method} = () => {{ throw new Error('no'); }};")
    player.play("c3-c4")
    assert player.pieces().get("c3") != "goose"
    player.tool("moves")
    player.press("resign").answer("Yes, resign")

    assert player.scores() == {"easy geese": [0, 1, 0]}
    expect(player.notices).to_have_count(1)
    expect(player.notices).to_contain_text("full or blocked")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("game.bad", "{"),
        ("game.bad", "null"),
        ("game.bad", saved_game(id="bad", moves=["a3-a4"]) | {"moves": 7}),
        ("game.bad", saved_game(id="bad", opponent="grandmaster")),
        ("score.bad", saved_score("grandmaster", "fox", "fox")),
        ("setting.opponent", seat("<b>")),
        ("setting.holograms", True),
    ],
    ids=["cut short", "null", "misshapen", "later level", "score", "setting", "later setting"],
)
def test_one_bad_entry_is_skipped_and_kept_and_told_of_once(visit, key, value):
    text = value if isinstance(value, str) else json.dumps(value)
    player = visit(game=UNDER_WAY, stored=ONE_WIN | {PREFIX + key: text})
    expect(player.notices).to_have_count(1)
    player.play("g3-g4")

    assert len(player.game().moves) == 4
    assert player.scores() == {"easy geese": [1, 0, 0]}
    expect(player.reload().notices).to_have_count(0)
    assert raw(player)[PREFIX + key] == text


@pytest.mark.parametrize("fault", [{"moves": ["c3-c5"]}, {"rules": "hexagonal", **UNDER_WAY}])
def test_a_game_that_cannot_be_played_gives_way_and_is_kept(visit, fault):
    player = visit(game=fault)
    expect(player.notices).to_contain_text("It stays saved")
    player.play("c3-c4")
    assert len(player.game().moves) == 2
    assert player.stored("game")["saved"] == saved_game(**fault)


def test_unknown_rules_in_the_settings_give_way_to_the_classic_ones(visit):
    assert visit(settings={"rules": "hexagonal"}).saved()["rules"] == "classic"


def test_new_game_keeps_the_old_one_through_stray_keys_and_a_second_tap(visit):
    player = visit()
    player.play("c3-c4")
    before = player.game().moves
    player.press("new-game")
    started = player.saved()["id"]
    for key in ("Space", "Enter", "Space"):
        player.page.keyboard.press(key)
    assert player.wait().saved()["id"] == started

    assert player.press("new-game").answer("Back to it").game().moves == before
    assert len(player.stored("game")) == 1


def test_the_last_200_games_are_kept_with_their_dates(visit):
    games = stored_games(*({"id": f"{n}", "updated": n, **UNDER_WAY} for n in range(200)))
    player = visit(stored=games, timezone_id="UTC")
    player.press("new-game").tool("records")
    rows = player["recent-games"].get_by_role("button")
    expect(rows).to_have_count(200)
    expect(rows.first).to_contain_text("Unfinished · 2 moves · Classic · Jan 15, 2027")

    player.play("c3-c4")
    assert set(player.stored("game")) == {*map(str, range(1, 200)), player.saved()["id"]}


def test_games_scores_and_settings_move_to_another_browser(visit):
    home = visit(game=UNDER_WAY, settings={"theme": "dark"}, stored=ONE_WIN)
    home["settings-open"].click()
    with home.page.expect_download() as download:
        home["backup-export"].click()

    away = visit()
    files = {
        download.value.path(): "Games: 1. Results: 1.",
        VERSION_1 / "backup.json": "Games: 0. Results: 2.",
    }
    for file, counts in [*files.items()] * 2:
        import_file(away, file.read_text())
        expect(away["backup-report"]).to_contain_text(counts)
    away["settings-close"].click()
    expect(away["backup-report"]).to_have_text("")

    expect(away.reload().page.locator("html")).to_have_attribute("data-theme", "dark")
    assert away.stored("game")["saved"] == home.saved()
    assert away.scores() == {"easy geese": [1, 0, 0], "hard fox": [0, 0, 1], "human": [0, 1, 0]}


def test_a_game_that_went_on_in_two_browsers_becomes_two_with_a_score_each(visit):
    lost = {"winner": "fox", "reason": "resignation"}
    theirs = saved_game(moves=[*RECORD_MOVES[:2], "g3-g4", "d5-d6"], revision=9, result=lost)
    scores = {"saved": saved_score("easy", "geese", "fox")}
    text = json.dumps({"version": 2, "settings": {}, "scores": scores, "games": [theirs]})
    player = visit(game={"moves": RECORD_MOVES[:-1]})
    import_file(player, text)
    player["settings-close"].click()
    player.wait().play(RECORD_MOVES[-1])
    import_file(player, text)
    player["settings-close"].click()

    games = player.stored("game").values()
    assert sorted(game["moves"] for game in games) == [RECORD_MOVES, theirs["moves"]]
    assert player.scores() == {"easy geese": [1, 1, 0]}


def test_a_win_whose_score_does_not_fit_says_so_and_is_scored_once_there_is_room(visit):
    refuse_scores = """() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
            if (key.includes(".score.")) throw new DOMException("", "QuotaExceededError");
            setItem.call(this, key, text);
        };
    }"""
    player = visit(game={"position": TRAP_IN_ONE})
    player.page.evaluate(refuse_scores)
    player.play("d6-c6")
    expect(player["standing"]).to_contain_text("Not saved")
    assert player.reload().scores() == {"easy geese": [1, 0, 0]}


def test_the_file_of_version_2_is_imported(visit):
    player = visit()
    import_file(player, (VERSION_2 / "backup.json").read_text())
    expect(player["backup-report"]).to_contain_text("Partier: 3. Resultater: 2.")


@pytest.mark.parametrize("source", ["storage", "file"])
def test_the_frozen_lessons_puzzles_and_matches_open(visit, source):
    player = visit(stored=sample(VERSION_3) if source == "storage" else None)
    if source == "file":
        import_file(player, (VERSION_3 / "backup.json").read_text())
        player["settings-close"].click()
    expect(player["matches-open"]).to_have_text("One open match with a friend")
    assert player.scores() == {"friend geese": [1, 0, 0]}
    player.page.clock.set_fixed_time("2026-12-25T12:00:00Z")
    player["learn-open"].click()
    expect(player["lessons-learnt"]).to_contain_text("1 of")
    expect(player["puzzle-streak"]).to_have_text("Done · 1 day in a row")
    expect(player["puzzle-missed"]).to_have_text("Try the one you missed again")
    expect(player.notices).to_have_count(0)


def test_an_import_keeps_the_language_and_a_game_on_the_device(visit):
    player = visit(settings={"language": "nb", "mode": "device"})
    import_file(player, (VERSION_1 / "backup.json").read_text())
    expect(player.reload().status).to_have_text("Din tur")
    expect(player.page.locator("[name=mode][value=device]")).to_be_checked()


def test_a_bad_entry_in_a_file_costs_only_itself(visit):
    player = visit()
    import_file(player, (VERSION_1 / "backup.json").read_text().replace('"hard"', '"unbeatable"'))
    expect(player["backup-report"]).to_contain_text("Results: 1. One entry could not be read")


@pytest.mark.parametrize(
    "text", ["", "[]", '{"version": 3, "settings": {}}', '{"version": 4, "settings": {}}']
)
def test_a_file_that_is_no_backup_changes_nothing(visit, text):
    player = visit(stored=ONE_WIN)
    before = raw(player)
    import_file(player, text)
    expect(player["backup-report"]).to_contain_text("Nothing was changed")
    assert raw(player) == before


def test_an_import_into_full_storage_says_so_and_changes_nothing(visit):
    player = visit(game={"position": TRAP_IN_ONE}, locale="en")
    player.page.evaluate(
        """() => {
            localStorage.ballast = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try { localStorage.ballast += "x".repeat(size); } catch {}
            }
            localStorage.ballast = localStorage.ballast.slice(150);
        }"""
    )
    keys = "Object.keys(localStorage).sort()"
    before = player.page.evaluate(keys)
    import_file(player, (VERSION_1 / "backup.json").read_text())
    expect(player["backup-report"]).to_contain_text("nothing was imported")
    assert player.page.evaluate(keys) == before
