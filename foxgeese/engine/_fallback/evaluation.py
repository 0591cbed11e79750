"""The static evaluation. It gives exactly the values of csrc/evaluation.h."""

from functools import cache
from typing import Final

from foxgeese._definitions import SCORE_DECISIVE, SCORE_ESTIMATE
from foxgeese._ladder import Level
from foxgeese._rules.board import NAMES, leaps, neighbours, points_in, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE
from foxgeese._rules.rules import has_diagonals
from foxgeese.engine._fallback.network import NetworkOutput, run_network
from foxgeese.engine._networks import nearest_network

_FADE_PLIES: Final = 12


def evaluate(position: Node, level: Level) -> int:
    """For the side to move."""
    network = nearest_network(position.rules, position.flock.bit_count())
    share = level.network if network else 0
    for_geese = 0  # in hundredths
    if network and share > 0:
        for_geese += share * _score_of_output(run_network(network, position))
    if share < 100:
        for_geese += (100 - share) * _handwritten_eval(position, level.positional)
    size = _scaled_for_quiet_count(position, min(abs(for_geese) // 100, SCORE_ESTIMATE))
    return size if (for_geese > 0) == (position.mover == GEESE) else -size


def _scaled_for_quiet_count(position: Node, size: int) -> int:
    """An advantage shrinks as the quiet limit nears, so that the side ahead makes progress."""
    limit = position.rules.quiet_limit
    span = min(_FADE_PLIES, limit)
    return max(size - position.quiet, 0) * min(limit - position.quiet, span) // span


def _score_of_output(output: NetworkOutput) -> int:
    """For the geese. A near trap earns a bonus, weighted by their chance of winning."""
    geese_win, fox_wins, nearness = output
    confidence = min(max(geese_win, 0), 4 * 256)
    nearness_bonus = min(max(nearness + 4 * 256, 0), 12 * 256) // 4
    return (
        _score_of_log_odds(geese_win)
        - _score_of_log_odds(fox_wins)
        + confidence * nearness_bonus // 1024
    )


def _score_of_log_odds(log_odds: int) -> int:
    within = min(max(log_odds, -8 * 256), 8 * 256)
    return SCORE_DECISIVE + (10 * within + (log_odds - within)) // 64


def _handwritten_eval(position: Node, positional: int) -> int:
    """For the geese: their number, and how well they hem in the fox."""
    rules, flock, fox = position.rules, position.flock, position.fox
    material = -80 * (rules.geese - flock.bit_count())
    if fox_can_break_through(position):
        return material - 600 + 60 * rank_of(fox)
    if position.fox_is_behind():
        return material

    room = fox_room(position)
    strays: set[int] = set()
    gaps: set[int] = set()
    for point in room:
        for goose, landing in leaps(has_diagonals(rules))[point]:
            if flock >> goose & 1 and not flock >> landing & 1:
                (strays if landing in room else gaps).add(landing)
    exits = sum(point in room for point in neighbours(has_diagonals(rules))[fox])
    close = sum((flock & _within(has_diagonals(rules), steps)[fox]).bit_count() for steps in (2, 4))
    confinement = 520 - 9 * len(room) - 6 * exits - 24 * len(gaps) - 8 * len(strays) + 3 * close
    if not rules.retreat:
        passed = sum(rank_of(goose) > rank_of(fox) for goose in points_in(flock))
        confinement -= 18 * passed + 50 * way_behind_is_open(position, room)
    return material + max(confinement, 0) * positional // 100


def fox_room(position: Node) -> set[int]:
    """The points that the fox could walk to if the geese stood still."""
    near, flock = neighbours(has_diagonals(position.rules)), position.flock
    room, frontier = {position.fox}, [position.fox]
    while frontier:
        for point in near[frontier.pop()]:
            if point not in room and not flock >> point & 1:
                room.add(point)
                frontier.append(point)
    return room


def fox_can_break_through(position: Node) -> bool:
    return position.rules.breakthrough and rank_of(min(fox_room(position))) == 0


def way_behind_is_open(position: Node, room: set[int]) -> bool:
    return Node(position.rules, position.flock, min(room), GEESE, 0).fox_is_behind()


@cache
def _within(diagonals: bool, steps: int) -> dict[int, int]:
    """For each point, the mask of those at most `steps` lines away."""
    if steps == 0:
        return {point: 1 << point for point in NAMES}
    nearer = _within(diagonals, steps - 1)
    masks = dict(nearer)
    for point, near in neighbours(diagonals).items():
        for other in near:
            masks[point] |= nearer[other]
    return masks
