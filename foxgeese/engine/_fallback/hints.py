"""Names what a move achieves, for hints. csrc/hints.c gives the same codes."""

from collections.abc import Collection
from dataclasses import replace
from math import inf
from typing import Final

from foxgeese._definitions import SCORE_WIN
from foxgeese._rules.board import NAMES, leaps, neighbours
from foxgeese._rules.node import Node
from foxgeese._rules.notation import NOWHERE, Move
from foxgeese._rules.rules import has_diagonals
from foxgeese.engine._fallback.evaluation import fox_can_break_through, fox_room, way_behind_is_open
from foxgeese.engine._fallback.search import win_in

_SHORT_TRAP_PLIES: Final = 5


def hint(position: Node, move: Move, score: int, worst: int) -> str | None:
    """`worst` is the lowest score among all the moves of the position."""
    plies = win_in(score) or 0
    if plies > 0:
        return "traps-fox" if position.turn == "geese" else "wins-game"
    if score <= 2 - SCORE_WIN:  # the reply ends the game
        return None
    after = position.after(move)
    if after.outcome == (None, "quiet-limit"):
        return "draws-game"
    if position.turn == "geese":
        facts = _for_geese(position, after, move)
    else:
        trap_is_near = score > worst and worst <= _SHORT_TRAP_PLIES - SCORE_WIN
        facts = {
            "captures-goose": move.captured != NOWHERE,
            "gets-behind": after.fox_is_behind() and not position.fox_is_behind(),
            "delays-trap" if plies else "escapes-trap": trap_is_near,
            **_for_fox_step(position, after),
        }
    return next((code for code, holds in facts.items() if holds), None)


def _for_geese(before: Node, after: Node, move: Move) -> dict[str, bool]:
    def to_fox(point: int) -> float:
        return _distance(before, point, {before.fox}, around=0)

    return {
        "guards-back-row": fox_can_break_through(before) and not fox_can_break_through(after),
        "saves-goose": bool(before.jumps()) and not after.jumps(),
        "holds-fox": _fox_can_pass(before) and not _fox_can_pass(after),
        "blocks-fox": _fox_exits(after) < _fox_exits(before),
        "guards-goose": _exposed_geese(after) < _exposed_geese(before),
        "shrinks-room": len(fox_room(after)) < len(fox_room(before)),
        "closes-in": to_fox(move.target) < to_fox(move.origin),
        "joins-flock": _adjacent_geese(after, move.target) > _adjacent_geese(before, move.origin),
        "keeps-geese-safe": not after.jumps()
        and any(other.jumps() and not other.outcome for other in map(before.after, before.moves())),
    }


def _for_fox_step(before: Node, after: Node) -> dict[str, bool]:
    def walks_nearer(targets: set[int]) -> bool:
        now, then = (_distance(at, at.fox, targets, around=at.flock) for at in (before, after))
        return then < now

    is_close = _adjacent_geese(after, after.fox) > 0
    if before.must_place:
        return {"stays-close": is_close}
    elsewhere = [replace(before, fox=point) for point in NAMES]
    return {
        "heads-for-back-row": walks_nearer({at.fox for at in elsewhere if at.broke_through}),
        "threatens-goose": bool(after.jumps()),
        "heads-behind": walks_nearer({at.fox for at in elsewhere if at.fox_is_behind()}),
        "stalks-goose": walks_nearer({at.fox for at in elsewhere if at.jumps()}),
        "stays-behind": after.fox_is_behind(),
        "gains-freedom": _fox_exits(after) > _fox_exits(before),
        "stays-close": is_close,
    }


def _distance(position: Node, start: int, targets: Collection[int], *, around: int) -> float:
    near = neighbours(has_diagonals(position.rules))
    reached = {start}
    for steps in range(len(NAMES)):
        if not reached.isdisjoint(targets):
            return steps
        reached |= {to for point in reached for to in near[point] if not around >> to & 1}
    return inf


def _adjacent_geese(position: Node, point: int) -> int:
    return sum(
        position.flock >> near & 1 for near in neighbours(has_diagonals(position.rules))[point]
    )


def _fox_exits(position: Node) -> int:
    near = neighbours(has_diagonals(position.rules))[position.fox]
    return len(near) - _adjacent_geese(position, position.fox) + len(position.jumps())


def _exposed_geese(position: Node) -> int:
    """The geese that the fox could jump after a walk."""
    flock, runs = position.flock, leaps(has_diagonals(position.rules))
    within_reach = (run for point in fox_room(position) for run in runs[point])
    return len({over for over, to in within_reach if flock >> over & 1 and not flock >> to & 1})


def _fox_can_pass(position: Node) -> bool:
    return way_behind_is_open(position, fox_room(position))
