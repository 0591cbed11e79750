"""Lessons on the real board. tests/lessons holds their moves against the engine."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.drills import asks, hinted_move, solve
from tests.browser.player import PHONE, entries

STATIC = Path(__file__).parents[2] / "static"
LESSONS = json.loads((STATIC / "js/learn/lessons/lessons.json").read_text())
WORDS = {
    code: json.loads((STATIC / f"locales/lessons/{code}.json").read_text()) for code in ("en", "nb")
}
FIRST, SECOND = LESSONS[:2]
FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def open_lesson(visit, lesson, **options):
    return asks(visit(f"/#lesson={lesson['id']}", **options))


def finish(player, lesson):
    for number in range(1, len(lesson["steps"]) + 1):
        if number > 1:
            player.answer("Next")
        expect(player.note).to_have_text(WORDS["en"][f"lesson.{lesson['id']}.{number}"])
        solve(player)


def test_a_newcomer_is_invited_and_the_game_waits(visit):
    player = visit(**PHONE)
    game = player.saved()
    player.answer("Learn to play")
    finish(asks(player), FIRST)
    expect(player.note).to_contain_text(WORDS["en"][f"lesson.{FIRST['id']}.moral"])
    assert list(player.stored("lesson")) == [FIRST["id"]]

    player.answer("Next lesson")
    expect(player.status).to_have_text(WORDS["en"][f"lesson.{SECOND['id']}.title"])
    player.press("leave-drill")
    assert player.shows(Game().position)
    assert player.saved() == game
    assert "#" not in player.page.url
    expect(player["note-action"]).to_be_hidden()


def test_a_wrong_try_is_answered_on_the_board(visit_both):
    player = open_lesson(visit_both, SECOND)
    step = SECOND["steps"][0]
    start = Game(step["rules"], step["position"])
    refusal = step["turn"]["wrong"][-1]
    listed = " ".join(each.get("moves", "") for each in step["turn"]["wrong"]).split()
    move = next(m for m in start.position.legal_moves if m not in [*listed, *step["turn"]["right"]])
    player.play(move)
    line = [move, *refusal["line"].split()]
    assert player.shows(Game(step["rules"], step["position"], line).position)
    expect(player.speech).to_contain_text(player.note.inner_text())
    player.answer("Try again")
    assert player.shows(start.position)
    solve(player)


def test_it_is_played_by_keyboard(visit):
    player = open_lesson(visit, FIRST)
    move = hinted_move(player)
    for point in move[:2], move[3:]:
        player.point(point).press("Enter")
    expect(player.status).to_have_text("Well done!")
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player["standing"]).to_contain_text("Step 2")
    expect(player.page.locator("[data-point]:focus")).to_have_count(1)


def test_a_change_of_language_and_a_reload_stay_in_the_lesson(visit):
    player = open_lesson(visit, SECOND)
    player.speak("nb")
    question = WORDS["nb"][f"lesson.{SECOND['id']}.1"]
    expect(player.note).to_have_text(question)
    player.reload()
    expect(player.note).to_have_text(question)


def test_progress_merges_across_tabs_and_with_an_import(visit):
    player = visit(stored=entries("lesson", {"from-a-later-release": {"at": 1}}))
    player["learn-open"].click()
    expect(player["lessons-learnt"]).to_have_text(f"0 of {len(LESSONS)} done")
    other = player.second_tab()
    other.page.evaluate(f"location.hash = '#lesson={SECOND['id']}'")
    finish(asks(other), SECOND)
    expect(player["lessons-learnt"]).to_have_text(f"1 of {len(LESSONS)} done")

    with other.settings(), other.page.expect_download() as download:
        other["backup-export"].click()
    elsewhere = visit(stored=entries("lesson", {FIRST["id"]: {"at": 2}}))
    with elsewhere.settings():
        elsewhere["backup-import-file"].set_input_files(download.value.path())
        expect(elsewhere["backup-report"]).to_be_visible()
    assert elsewhere.stored("lesson").keys() == {FIRST["id"], SECOND["id"], "from-a-later-release"}


def test_full_storage_is_told(visit):
    player = open_lesson(visit, SECOND, script=FULL_STORAGE)
    finish(player, SECOND)
    expect(player["standing"]).to_contain_text("Not saved")


@pytest.mark.parametrize("address", ["#lesson=nothing", "#puzzle=0", "#puzzle="])
def test_a_link_to_nothing_says_so_and_gives_a_game(visit, address):
    player = visit(f"/{address}")
    expect(player.notices).to_contain_text("no lesson or puzzle")
    player.play("a3-a4")
    assert "#" not in player.page.url
