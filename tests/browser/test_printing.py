"""What Chromium puts on paper."""

import io
import re

import pytest
import requests
from playwright.sync_api import expect
from pypdf import PdfReader

from foxgeese._puzzles import puzzles

PIXELS_PER_MM = 96 / 25.4
COLOURS = """() => [...new Set([...document.querySelectorAll("html, body *")]
    .filter((element) => element.getBoundingClientRect().width > 0)
    .flatMap((element) => {
        const { color, backgroundColor, fill, stroke } = getComputedStyle(element);
        return element instanceof SVGElement ? [fill, stroke] : [color, backgroundColor];
    }))]"""
INKS = {"none", "rgb(0, 0, 0)", "rgb(221, 221, 221)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}


def printed(player, pages):
    """The text of each page, once it has been checked for buttons, colours and its length."""
    page = player.page
    page.emulate_media(media="print")
    expect(page.locator("button, select, input, nav").locator("visible=true")).to_have_count(0)
    assert set(page.evaluate(COLOURS)) <= INKS
    a4, letter = (PdfReader(io.BytesIO(page.pdf(format=size))).pages for size in ("A4", "Letter"))
    page.emulate_media(media="screen")
    assert len(a4) == len(letter) == pages
    return [" ".join(each.extract_text().split()) for each in a4]


def test_every_screen_with_a_board_prints_on_one_page(visit):
    player = visit(game={"moves": ["g3-g4", "d4-d5"]}, color_scheme="dark")
    root = player.page.url
    for address, words in {
        "#play=saved": "Geese to move",
        "#analysis=saved": "Geese to move",
        "#lesson=first": "First steps",
        "#puzzle=488": "Only one move keeps the win",
        "#game=2&rules=fox-diagonals,breakthrough&plies=0": "Geese to move",
        f"#game=2&note={'W' * 140}&plies=0": "W" * 20,
        "#game=2&result=fox&termination=resignation&plies=0": "The geese resigned.",
    }.items():
        [text] = printed(player.open(root + address), pages=1)
        assert words in text


def test_a_match_prints_without_its_clocks_or_the_sheet_that_lies_over_it(visit, server):
    game = {"side": "geese", "clock": {"seconds": 300, "increment": 0}}
    match = requests.post(f"{server.url}/api/v1/matches", json=game, timeout=30).json()["match"]
    player = visit(settings={"theme": "dark"})
    player.page.goto(f"{server.url}/#match={match['id']}")
    expect(player.page.locator(".clocks")).to_be_visible()
    player["more"].click()
    [text] = printed(player, pages=1)
    assert "Geese to move" in text
    assert "5:00" not in text


def test_print_is_under_more(visit):
    player = visit(script="window.print = () => document.body.classList.add('printed')")
    expect(player.more("print").page.locator("body")).to_have_class("printed")


def test_a_worksheet_has_six_puzzles_and_then_their_answers(visit):
    player = visit("/#learn", color_scheme="dark")
    player["learn"].get_by_text("Print for a class").click()
    player["printing"].get_by_role("button", name="Worksheet").click()
    player["worksheet-theme"].select_option("chase")
    player["worksheet-difficulty"].select_option("hard")
    first = player.wait()["solutions"].inner_text()
    second = player.press("worksheet-next")["solutions"].inner_text()
    assert player.reload()["solutions"].inner_text() == second != first

    questions, answers = printed(player, pages=2)
    assert questions.count("You have the fox.") == 6
    assert not re.search(r"[a-g]\d[–×]", questions)
    chosen = [puzzles()[id_] for id_ in re.findall(r"Puzzle (\d+)", answers)]
    assert ["chase" in puzzle.themes for puzzle in chosen] == [True] * 6
    moves = re.findall(r"[a-g]\d[-x][a-g]\d", answers.replace("–", "-").replace("×", "x"))
    assert moves == [move for puzzle in chosen for move in puzzle.line]


@pytest.mark.parametrize("language", ["en", "nb", "tr"])
def test_the_blank_board_and_the_wordiest_worksheet_fit_in_each_language(visit, language):
    player = visit(f"/{language}/#board")
    [text] = printed(player, pages=1)
    assert "13" in text
    assert not re.search(r"\{|guide\.", text)
    player.page.emulate_media(media="print")
    across_six_steps = player.page.locator(".fg-ground .lines").bounding_box()["width"]
    assert across_six_steps / 6 / PIXELS_PER_MM > 23
    printed(player.open(player.page.url.replace("#board", "#worksheet=squeeze")), pages=2)
