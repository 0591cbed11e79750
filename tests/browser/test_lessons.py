"""Lessons on the real board. tests/lessons holds their moves against the engine."""

import json
from pathlib import Path

from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.drills import asks, hinted_move, solve, tap_twice
from tests.browser.player import entries

STATIC = Path(__file__).parents[2] / "static"
LESSONS = json.loads((STATIC / "js/screens/learn/lessons/lessons.json").read_text())
WORDS = {
    code: json.loads((STATIC / f"locales/lessons/{code}.json").read_text()) for code in ("en", "nb")
}
FIRST, SECOND = LESSONS[:2]
FULL_STORAGE = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""


def open_lesson(visit, lesson, **options):
    return asks(visit(f"/#lesson={lesson['id']}", **options))


def finish(player, lesson):
    for number in range(1, len(lesson["steps"]) + 1):
        if number > 1:
            player.answer("Next")
        expect(player.note).to_have_text(WORDS["en"][f"lesson.{lesson['id']}.{number}"])
        solve(player)


def test_a_newcomer_is_led_to_the_first_lesson_and_the_game_waits(visit):
    player = visit()
    game = player.saved()
    player.tab("learn").page.locator("#lessons .suggested").click()
    finish(asks(player), FIRST)
    expect(player.note).to_contain_text(WORDS["en"][f"lesson.{FIRST['id']}.moral"])
    assert list(player.stored("lessons")) == [FIRST["id"]]

    player.answer("Next lesson")
    expect(player["task"]).to_have_text(WORDS["en"][f"lesson.{SECOND['id']}.title"])
    expect(player.back()["lessons-learnt"]).to_have_text(f"1 of {len(LESSONS)} done")
    assert player.back().shows(Game().position)
    assert player.saved() == game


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
    for key in "Tab", "Tab", "Enter":
        player.page.keyboard.press(key)
    expect(player["standing"]).to_contain_text("Step 2")
    expect(player.page.locator("[data-point]:focus")).to_have_count(1)


def test_a_reload_back_and_a_change_of_language_keep_the_step_and_its_moves(visit):
    player = open_lesson(visit, FIRST)
    solve(player)
    expect(player.reload().status).to_have_text("Well done!")
    solve(player.answer("Next"))
    player.answer("Next").play("d4-d3")
    pieces = player.pieces()
    player.press("leave").back().speak("nb")
    for _ in range(2):
        expect(player.note).to_have_text(WORDS["nb"]["lesson.first.3.then"])
        assert player.pieces() == pieces
        player.reload()


def test_a_right_move_leads_to_what_is_left_with_no_stale_mark(visit):
    [lesson] = [each for each in LESSONS if each["id"] == "forcing"]
    player = open_lesson(visit, lesson)
    solve(player)
    rings = player.answer("Next").page.locator(".fg-marks .ring")
    expect(rings).to_have_count(1)
    for move, left in (
        ("d4-d3", "Capture a goose in 2 more moves."),
        ("d3-c3", "Now capture a goose."),
    ):
        player.play(move)
        for _ in range(2):
            expect(player.note).to_have_text(f"Good. {left}")
            expect(player["standing"]).to_have_text("Step 2 of 3")
            expect(rings).to_have_count(0)
            player.reload()


def test_a_double_tap_is_one_action(visit):
    player = open_lesson(visit, FIRST, tap_guards=True)
    for step, move, label in (1, "c3-c4", "Try again"), (2, "a3-a4", "Next"):
        player.play(move)
        tap_twice(player, label)
        expect(asks(player).note).to_have_text(WORDS["en"][f"lesson.first.{step}"])


def test_progress_shows_in_another_tab_and_an_unknown_lesson_is_kept(visit):
    player = visit("/#learn", stored=entries("lesson", {"from-a-later-release": {"at": 1}}))
    expect(player["lessons-learnt"]).to_have_text(f"0 of {len(LESSONS)} done")
    other = player.second_tab()
    other.page.get_by_role("link", name=WORDS["en"][f"lesson.{SECOND['id']}.title"]).click()
    finish(asks(other), SECOND)
    expect(player["lessons-learnt"]).to_have_text(f"1 of {len(LESSONS)} done")
    assert player.stored("lessons").keys() == {SECOND["id"], "from-a-later-release"}


def test_full_storage_is_told(visit):
    player = open_lesson(visit, SECOND)
    player.page.evaluate(FULL_STORAGE)
    finish(player, SECOND)
    expect(player["standing"]).to_contain_text("Not saved")


def test_a_link_to_nothing_says_so_and_leads_to_the_menu(visit):
    player = visit("/#learn")
    for address in "#lesson=nothing", "#puzzle=0", "#puzzle=":
        player.page.evaluate("(address) => { location.hash = address; }", address)
        expect(player.note).to_contain_text("no lesson or puzzle")
        assert player.answer("Lessons and puzzles").address == "#learn"
