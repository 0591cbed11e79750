"""Picking, dragging and dropping, by mouse and by touch."""

import pytest
from playwright.sync_api import expect

from foxgeese import Position
from tests.browser.player import PHONE
from tests.browser.positions import CHAIN, CHAIN_RULES

TWO_PLAYERS = {"opponent": "human"}
LOW_WINDOW = {"viewport": {"width": 400, "height": 480}}  # in which the page scrolls


class Fingers:
    """Real touches, which Playwright alone can only tap with."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def send(self, kind, *spots):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def slide(self, start, end):
        self.send("touchStart", start)
        for step in range(1, 6):
            self.send(
                "touchMove", [a + (b - a) * step / 5 for a, b in zip(start, end, strict=True)]
            )


def carry(player, origin, target):
    player.page.mouse.move(*player.centre(origin))
    player.page.mouse.down()
    player.page.mouse.move(*player.centre(target), steps=2)
    expect(player.page.locator(".dragged")).to_have_count(1)


def drag(player, move):
    carry(player, move[:2], move[3:])
    player.page.mouse.up()


def by_keyboard(player, move):
    for name in (move[:2], move[3:]):
        player.point(name).press("Enter")


def test_picking_a_piece_marks_its_targets(visit):
    player = visit(game=TWO_PLAYERS | {"moves": ["c3-c4"]})
    player.tap("d4")
    assert player.marked(".target") == ["b4", "d5", "e4"]
    assert player.marked(".jump") == ["b4"]
    player.tap("d4")
    assert player.marked(".target") == []


def test_a_drag_moves_and_does_not_scroll_but_a_swipe_from_a_corner_does(visit):
    player = visit(settings=TWO_PLAYERS, **PHONE | LOW_WINDOW)
    fingers = Fingers(player.page)
    fingers.slide(player.centre("c3"), player.centre("c4"))
    fingers.send("touchEnd")
    assert player.wait().game().moves == ["c3-c4"]
    assert player.page.evaluate("scrollY") == 0

    x, y = player.centre("a3")[0], player.centre("c1")[1]
    fingers.slide((x, y), (x, y - 150))
    fingers.send("touchEnd")
    player.page.wait_for_function("() => scrollY > 0")


def test_a_mouse_drag_that_is_called_off_leaves_the_piece_at_home(visit):
    player = visit(settings=TWO_PLAYERS)
    mouse, keyboard = player.page.mouse, player.page.keyboard
    for interrupt in (
        lambda: keyboard.press("Escape"),
        lambda: (mouse.down(button="right"), mouse.up(button="right")),
        lambda: mouse.move(5, 5),
    ):
        carry(player, "c3", "c4")
        interrupt()
        mouse.up()
        expect(player.page.locator(".dragged")).to_have_count(0)
        assert player.shows(Position.start())
        player.play("e3-e4")
        assert player.game().moves == ["e3-e4"]
        player.press("undo")


def test_a_touch_drag_that_is_called_off_leaves_the_piece_at_home(visit):
    player = visit(settings=TWO_PLAYERS, **PHONE)
    fingers = Fingers(player.page)
    over = player.centre("c4")
    for interrupt in (
        lambda: fingers.send("touchCancel"),
        lambda: (fingers.send("touchStart", over, player.centre("f3")), fingers.send("touchEnd")),
    ):
        fingers.slide(player.centre("c3"), over)
        expect(player.page.locator(".dragged")).to_have_count(1)
        interrupt()
        expect(player.page.locator(".dragged")).to_have_count(0)
        assert player.shows(Position.start())
        player.point("e3").tap()
        player.point("e4").tap()
        expect(player.point("e4")).to_have_attribute("data-piece", "goose")
        player.wait().press("undo")


def test_a_tap_near_a_pieces_edge_picks_it_however_the_page_has_changed(visit):
    player = visit(**PHONE | LOW_WINDOW)
    page = player.page
    for change in (
        lambda: page.evaluate("scrollTo(0, 90)"),
        lambda: page.keyboard.press("f"),
        lambda: (
            player.speak("tr"),
            expect(player.status).to_have_text("Sıra sende"),
        ),
        lambda: page.set_viewport_size({"width": 640, "height": 360}),
    ):
        change()
        player.point("d3").scroll_into_view_if_needed()
        for name, side in (("c3", 1), ("e3", -1)):
            x, y = player.centre(name)
            page.touchscreen.tap(x + side * 19, y + 19)
            expect(page.locator("[aria-selected=true]")).to_have_attribute("data-point", name)
    assert player.centre("d1")[1] < player.centre("d7")[1]


def test_a_refused_move_says_why_in_the_players_language(visit_both):
    player = visit_both(game=TWO_PLAYERS | {"moves": ["a3-a4", "d4-d5"]})
    player.move("a4-a3")
    expect(player.note).to_contain_text("cannot move back")
    player.speak("tr")
    expect(player.note).to_contain_text("geri gidemez")
    player.move("a4-b5")
    expect(player.note).to_contain_text("çizgi yok")
    expect(player.speech).to_contain_text("çizgi yok")
    assert len(player.game().moves) == 2


def tug_by_mouse(player):
    player.page.mouse.move(*player.centre("d4"))
    player.page.mouse.down()
    player.page.mouse.move(*player.centre("d5"), steps=3)
    player.page.mouse.up()


def tug_by_finger(player):
    fingers = Fingers(player.page)
    fingers.slide(player.centre("d4"), player.centre("d5"))
    fingers.send("touchEnd")


@pytest.mark.parametrize("touch", [lambda player: player.tap("d4"), tug_by_mouse, tug_by_finger])
def test_a_tap_or_a_drag_of_the_other_side_says_whose_turn_it_is(visit, touch):
    player = visit(**PHONE if touch is tug_by_finger else {})
    expect(player.note).not_to_contain_text("geese’s turn")
    touch(player)
    expect(player.note).to_contain_text("It is the geese’s turn")


@pytest.mark.parametrize("move", [lambda player, move: player.move(move), drag, by_keyboard])
def test_a_chain_is_played_hop_by_hop(visit, move):
    player = visit(game=TWO_PLAYERS | {"rules": CHAIN_RULES, "position": CHAIN})
    move(player, "c4xc2")
    player.wait()
    assert player.marked(".target") == ["e2"]
    move(player, "c2xe2")
    player.wait().play("stop")
    assert player.game().moves == ["c4xc2", "c2xe2", "stop"]
    expect(player.status).to_have_text("Geese to move")


def test_a_chain_can_be_undone_reloaded_or_stopped_after_one_hop(visit_both):
    player = visit_both(game={"rules": CHAIN_RULES, "position": CHAIN, "side": "fox"})
    player.play("c4xc2")
    player.press("undo")
    assert player.shows(Position.parse(CHAIN, CHAIN_RULES))

    player.play("c4xc2")
    player.reload()
    assert player.marked(".target") == ["e2"]
    player.page.get_by_role("button", name="Stop here").click()
    assert player.wait().game().moves[:2] == ["c4xc2", "stop"]
    player.press("undo")
    assert player.game().moves == []


def test_a_forced_chain_offers_no_stop(visit):
    rules = "forced-capture,chains,min-geese=4"
    player = visit(game=TWO_PLAYERS | {"rules": rules, "position": CHAIN, "moves": ["c4xc2"]})
    expect(player.note).to_have_text("The fox must jump again.")
    expect(player.page.locator(".message button")).to_have_count(0)


@pytest.mark.parametrize(
    ("system", "setting", "moves"),
    [("no-preference", True, True), ("reduce", True, False), ("no-preference", False, False)],
)
def test_moves_and_captures_animate_unless_motion_is_off(visit, system, setting, moves):
    record = """window.animated = [];
        for (const type of ["transitionrun", "animationstart"]) {
            addEventListener(type, ({ target }) => {
                const { animationDuration, transitionDuration } = getComputedStyle(target);
                const seconds = type === "animationstart" ? animationDuration : transitionDuration;
                if (parseFloat(seconds) > 0) animated.push(target.getAttribute("class"));
            });
        }"""
    game = TWO_PLAYERS | {"moves": ["c3-c4"]}
    player = visit(game=game, settings={"motion": setting}, reduced_motion=system)
    player.page.evaluate(f"() => {{ {record} }}")
    player.play("d4xb4")
    expect(player.page.locator(".fg-piece.goose")).to_have_count(12)
    animated = [name or "" for name in player.page.evaluate("animated")]
    assert any("fg-piece fox" in name for name in animated) == moves
    assert any("leaving" in name for name in animated) == moves
