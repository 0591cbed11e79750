"""Names what a move achieves, for hints. csrc/analysis.c gives the same codes."""

from foxgeese._rules.notation import NOWHERE, Move
from foxgeese._rules.position import Position
from foxgeese.engine._fallback.evaluation import fox_room, way_behind_is_open


def hint(position: Position, move: Move, win_in: int | None, others_lose: bool) -> str | None:
    if win_in is not None:
        if win_in < 0:
            return None
        return "traps-fox" if position.turn == "geese" else "wins-game"
    after = position._after(move)
    if position.turn == "geese":
        if position._jumps() and not after._jumps():
            return "saves-goose"
        return "holds-fox" if _fox_can_pass(position) and not _fox_can_pass(after) else None
    if move.captured != NOWHERE:
        return "captures-goose"
    if after._fox_is_behind() and not position._fox_is_behind():
        return "gets-behind"
    if others_lose:
        return "escapes-trap"
    return "threatens-goose" if after._jumps() else None


def _fox_can_pass(position: Position) -> bool:
    return way_behind_is_open(position, fox_room(position))
