"""Picks the few moves of each side that mattered most, and grades them."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from foxgeese.engine._review.faults import Fault, Look
from foxgeese.engine._review.thresholds import (
    APART,
    MOST_MARKS,
    MOST_TRIED,
    NOTABLE,
    PLAIN,
    SERIOUS,
    SUBTLE,
    SURE,
    UNSEEN,
)
from foxgeese.engine._review.turn import Turn

Grade: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]
FaultFinder: TypeAlias = Callable[[Turn, Look], Fault | None]


class Mark(NamedTuple):
    grade: Grade
    fault: Fault


def pick_marks(turns: Sequence[Turn], fault_of: FaultFinder, loser: str | None) -> dict[int, Mark]:
    """The marks, by move index. A loser with few large slips also hears of smaller ones."""
    changes = [turn.index for turn in turns if turn.changed_result]
    first_and_last = changes[:1] + changes[-1:]
    punished = {turn.index for turn, reply in pairwise(turns) if _is_punished(turn, reply)}

    def weight(turn: Turn) -> tuple[bool, bool, bool, int]:
        return turn.index in first_and_last, turn.changed_result, turn.index in punished, turn.drop

    ranked = sorted((turn for turn in turns if turn.drop > 0), key=weight, reverse=True)
    marks: dict[int, Mark] = {}
    for side in ("geese", "fox"):
        slips = [turn for turn in ranked if turn.position.turn == side][:MOST_TRIED]
        own: dict[int, Mark] = {}
        for turn in slips:
            is_notable = turn.changed_result or turn.drop >= NOTABLE
            if len(own) == MOST_MARKS or not (is_notable or turn.index in punished):
                continue
            fault = fault_of(turn, "usual")
            if fault and turn.index in punished and _is_gift(fault):
                own[turn.index] = Mark(_grade(turn, fault), fault)
            elif is_notable:
                _add(own, turn, fault)
        for turn in slips if side == loser else ():
            wanted = 1 if turn.best.value == "loss" else MOST_MARKS - 1
            if len(own) < wanted and turn.index not in own:
                _add(own, turn, fault_of(turn, "close"))
        # Once a defeat is certain, "well played" is no help to a loser who had better moves.
        for turn in slips if side == loser and turns[-1].played.win_in else ():
            if not own and turn.drop >= NOTABLE:
                _add(own, turn, fault_of(turn, "widest"))
        marks |= own
    return marks


def _is_punished(turn: Turn, reply: Turn) -> bool:
    """The fox really took a goose at once, and it was no sacrifice in a proved win."""
    is_proved_win = (turn.played.win_in or 0) > 0
    return turn.position.turn == "geese" and "x" in reply.played.move and not is_proved_win


def _is_gift(fault: Fault) -> bool:
    """A player wants to hear of each goose left hanging, even in a game that is still won."""
    return fault.why == "loses-goose" and all("x" in move for move in fault.line)


def _add(marks: dict[int, Mark], turn: Turn, fault: Fault | None) -> None:
    """Skips a repeat: the same cause close by, with the same last move, or with no line to show."""
    if fault and not any(
        why in UNSEEN or abs(index - turn.index) <= APART or line[-1] == fault.line[-1]
        for index, (_, (why, line)) in marks.items()
        if why == fault.why
    ):
        marks[turn.index] = Mark(_grade(turn, fault), fault)


def _grade(turn: Turn, fault: Fault) -> Grade:
    jumps = sum("x" in move for move in fault.line)
    is_plain = len(fault.line) - jumps <= PLAIN and fault.why not in SUBTLE
    if turn.changed_result:
        return "blunder" if is_plain or turn.played.value == "loss" else "mistake"
    if fault.why == "hastens-defeat":
        return "mistake" if is_plain else "inaccuracy"
    is_open = not turn.exact and abs(turn.best.score) < SURE
    geese = min(jumps, turn.drop // SERIOUS) if is_open and is_plain else 0
    return "blunder" if geese > 1 else "mistake" if geese else "inaccuracy"
