"""The computer's move, or every hop of its turn."""

import time
from typing import Any

from foxgeese import Engine, Position, SearchResult
from foxgeese._state import describe
from foxgeese.web.api._requests import BestMoveRequest


def play_turn(
    engine: Engine, position: Position, body: BestMoveRequest, time_limit_ms: int, **budget: Any
) -> dict[str, Any]:
    """The reply of `best-move`. Its figures are the first hop's, and the limit is for them all."""
    deadline = time.monotonic() + time_limit_ms / 1000
    hops: list[SearchResult] = []
    side = position.turn
    while not hops or (body.whole_turn and position.turn == side):
        left_ms = (deadline - time.monotonic()) * 1000
        if body.whole_turn and any(
            position.play(move).turn == side for move in position.legal_moves
        ):
            left_ms /= 2  # another hop may follow
        budget["time_limit_ms"] = max(1, round(left_ms))
        hops.append(engine.search(position, body.level or "hard", seed=body.seed, **budget))
        position = position.play(hops[-1].move)
    reply = vars(hops[0]) | {"state": describe(position, body.diagram)}
    return reply | {"moves": [hop.move for hop in hops]} if body.whole_turn else reply
