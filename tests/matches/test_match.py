"""The transitions, with no database."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foxgeese import Game, Position
from foxgeese._matches.errors import MatchError
from foxgeese._matches.match import SIDES, Match, Offer
from foxgeese._matches.rows import match_of, row_of
from foxgeese.errors import GameOverError

# The fox can jump d4 and then d2.
CHAIN = Position.parse("3/3/3F3/3G3/GGG1GGG/GGG/G1G f 0", "chains,min-geese=4")


def invitation(start=None):
    return Match.begin("id", "salt", {"geese": "a"}, start or Position.start())


def played(*moves, start=None):
    match = invitation(start).join("b")
    for move in moves:
        match = match.play(match.position.turn, move)
    return match


def offered(match, kind, side):
    return match.propose(Offer(kind, side), most=3, next_id="next")


def refusal(transition, *arguments):
    with pytest.raises(MatchError) as caught:
        transition(*arguments)
    return caught.value.reason or caught.value.code


def test_a_move_is_kept_in_its_standard_spelling():
    assert played(" C3-C4 ", "d4-b4").moves == ("c3-c4", "d4xb4")


def test_nobody_moves_the_other_side():
    assert refusal(played().play, "fox", "c3-c4") == "not-your-turn"
    assert refusal(played("d5xd3", start=CHAIN).play, "geese", "stop") == "not-your-turn"


def test_the_host_may_move_first_and_withdraw_but_not_offer():
    match = invitation().play("geese", "c3-c4")
    assert match.open_seat == "fox"
    assert refusal(offered, match, "draw", "geese") == "no-opponent"
    withdrawn = match.resign("geese")
    assert withdrawn.open_seat is None
    assert refusal(withdrawn.join, "b") == "match-full"
    assert refusal(offered, withdrawn, "rematch", "geese") == "no-opponent"


def test_the_fox_places_itself_can_take_that_back_and_does_so_again_in_a_rematch():
    start = Position.start("fox-places")
    assert refusal(played(start=start).play, "geese", "@c5") == "not-your-turn"
    assert refusal(offered, played("@c5", start=start), "undo", "geese") == "nothing-to-undo"
    match = played("@C5", "a3-a4", start=start)
    assert match_of(row_of(match)).moves == ("@c5", "a3-a4")
    assert offered(match, "undo", "fox").accept("geese", "next").position == start
    ended = offered(match.resign("fox"), "rematch", "fox").accept("geese", "next")
    assert ended.rematch().position == start


def test_an_ending_on_the_board_is_the_result_and_is_final():
    match = played("d5xd3", start=Position.parse(str(CHAIN), "min-geese=12"))
    assert match.result == ("fox", "too-few-geese")
    for too_late in (
        lambda: match.resign("fox"),
        lambda: match.play("geese", "a3-a4"),
        lambda: offered(match, "undo", "fox"),
        lambda: offered(match, "draw", "geese"),
    ):
        with pytest.raises(GameOverError):
            too_late()


@pytest.mark.parametrize(
    ("moves", "side", "left"),
    [
        ("d5xd3", "fox", ""),
        ("d5xd3 d3xd1", "fox", ""),
        ("d5xd3 stop a3-a4", "fox", ""),
        ("d5xd3 d3xd1 a3-a4", "geese", "d5xd3 d3xd1"),
        ("d5-d6 a3-a4 d6-d5 a4-a5 d5xd3", "geese", "d5-d6 a3-a4 d6-d5"),
        ("d5-d6 a3-a4 d6-d5 a4-a5 d5xd3 d3xd1 a5-b5", "fox", "d5-d6 a3-a4 d6-d5 a4-a5"),
    ],
)
def test_an_undo_takes_back_the_offerers_whole_turn_and_all_after_it(moves, side, left):
    match = offered(played(*moves.split(), start=CHAIN), "undo", side)
    [other] = set(SIDES) - {side}
    undone = match.accept(other, "next")
    assert undone.moves == tuple(left.split())
    assert undone.position == Game(position=CHAIN, moves=left.split()).position
    assert undone.revision == match.revision + 1


def test_an_undo_stops_at_a_start_in_the_middle_of_a_chain():
    start = CHAIN.play("d5xd3")
    assert offered(played("stop", start=start), "undo", "fox").accept("geese", "").position == start


def test_an_undo_needs_a_move_of_ones_own():
    assert refusal(offered, played(), "undo", "geese") == "nothing-to-undo"
    assert refusal(offered, played("d5xd3", "d3xd1", start=CHAIN), "undo", "geese") == (
        "nothing-to-undo"
    )


def test_an_offer_is_answered_by_the_other_side_and_withdrawn_by_its_own():
    match = offered(played(), "draw", "fox")
    assert refusal(match.accept, "fox", "next") == "own-offer"
    assert refusal(offered, match, "draw", "fox") == "own-offer"
    assert match.accept("geese", "next").result == (None, "agreement")
    assert offered(match, "draw", "geese").result == (None, "agreement")
    assert refusal(match.decline().accept, "geese", "next") == "no-offer"
    assert refusal(match.decline().decline) == "no-offer"


def test_another_kind_of_offer_replaces_the_one_that_stands():
    match = offered(offered(played("a3-a4"), "draw", "fox"), "undo", "geese")
    assert (match.offer, match.result) == (("undo", "geese"), None)


def test_a_resignation_makes_an_offer_lapse():
    match = offered(played(), "draw", "fox").resign("fox")
    assert refusal(match.accept, "geese", "next") == "no-offer"


def test_offers_run_out_until_the_next_move():
    match = played()
    for _ in range(3):
        match = offered(match, "draw", "fox").decline()
    assert refusal(offered, match, "draw", "fox") == "too-many-offers"
    assert offered(offered(match, "draw", "geese"), "draw", "fox").result
    assert offered(match.play("geese", "a3-a4"), "draw", "fox").offer
    assert offered(match.resign("fox"), "rematch", "fox").offer


def test_one_rematch_follows_the_end():
    assert refusal(offered, played(), "rematch", "fox") == "not-over"
    match = offered(played("d5-d6", start=CHAIN).resign("fox"), "rematch", "fox")
    assert match.rematch() is None
    match = match.accept("geese", "next")
    assert match.rematch() == Match.begin("next", "salt", {"fox": "a", "geese": "b"}, CHAIN)
    assert refusal(offered, match, "rematch", "geese") == "rematch-begun"


STEPS = ["move"] * 8 + ["undo", "accept"] * 2 + ["draw", "rematch", "decline", "resign"]


@given(
    st.sampled_from([Position.start(), Position.start("traditional"), CHAIN]),
    st.lists(
        st.tuples(st.sampled_from(SIDES), st.sampled_from(STEPS), st.integers(0, 99)), min_size=30
    ),
)
def test_whatever_is_tried_the_match_replays_and_survives_its_row(start, steps):
    match = played(start=start)
    for side, step, choice in steps:
        before, legal = match, match.position.legal_moves or ["stop"]
        with suppress(MatchError, GameOverError):
            if step == "move":
                match = match.play(side, legal[choice % len(legal)])
            elif step == "accept":
                match = match.accept(side, "next")
            elif step == "decline":
                match = match.decline()
            elif step == "resign":
                match = match.resign(side)
            else:
                match = offered(match, step, side)
        assert match is before or match.revision == before.revision + 1
        assert not before.result or (match.result, match.moves) == (before.result, before.moves)
    assert Game(position=start, moves=match.moves).position == match.position
    assert match_of(row_of(match)) == match
