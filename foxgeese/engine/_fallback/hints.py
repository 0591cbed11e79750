"""Names what a move achieves, for hints. csrc/analysis.c gives the same codes."""

from foxgeese._rules.node import Node
from foxgeese._rules.notation import NOWHERE, Move
from foxgeese.engine._fallback.evaluation import fox_room, way_behind_is_open


def hint(position: Node, move: Move, win_in: int | None, others_lose: bool) -> str | None:
    if win_in is not None:
        if win_in < 0:
            return None
        return "traps-fox" if position.turn == "geese" else "wins-game"
    after = position.after(move)
    if position.turn == "geese":
        if position.jumps() and not after.jumps():
            return "saves-goose"
        return "holds-fox" if _fox_can_pass(position) and not _fox_can_pass(after) else None
    if move.captured != NOWHERE:
        return "captures-goose"
    if after.fox_is_behind() and not position.fox_is_behind():
        return "gets-behind"
    if others_lose:
        return "escapes-trap"
    return "threatens-goose" if after.jumps() else None


def _fox_can_pass(position: Node) -> bool:
    return way_behind_is_open(position, fox_room(position))
