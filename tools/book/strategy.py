"""Chooses a quickest move against every defence, so that the lines share many positions."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Final

from foxgeese._rules.notation import Move
from foxgeese.engine._book import START, Key, node_at, ordered_moves, replies

_PASSES: Final = 6

Plies = Callable[[Key], int]  # a position's distance
Choices = dict[Move, list[Key]]  # the quickest moves, and where the fox's replies to each lead
Strategy = dict[Key, list[Move]]


def choose(plies: Plies, varied_from: int, rng: random.Random) -> Strategy:
    """One move for each position, or every quickest one if `varied_from` plies or more are left.

    The farthest positions go first. Only they lead to nearer ones, so each layer is then complete.
    """
    layers: dict[int, set[Key]] = defaultdict(set, {plies(START): {START}})
    strategy: Strategy = {}
    for distance in range(plies(START), 0, -2):
        choices = {key: _quickest(key, plies) for key in sorted(layers[distance])}
        if distance >= varied_from:
            strategy |= {key: list(moves) for key, moves in choices.items()}
        else:
            needed = Counter(key for layer in layers.values() for key in layer)
            chosen = _cheapest_cover(choices, needed, plies, rng)
            strategy |= {key: [move] for key, move in chosen.items()}
        for key, moves in choices.items():
            for reply in (reply for move in strategy[key] for reply in moves[move]):
                layers[plies(reply)].add(reply)
    return strategy


def _quickest(key: Key, plies: Plies) -> Choices:
    moves = {move: replies(key, move) for move in ordered_moves(node_at(key))}
    return {
        move: after
        for move, after in moves.items()
        if all(plies(reply) < plies(key) for reply in after)
    }


def _cheapest_cover(
    choices: dict[Key, Choices], uses: Counter[Key], plies: Plies, rng: random.Random
) -> dict[Key, Move]:
    """A local search for the moves that add the fewest positions, the far ones counting most.

    In the first pass, a position's cost is shared among all that could lead to it.
    """
    sharers = Counter(key for moves in choices.values() for key in set().union(*moves.values()))
    chosen: dict[Key, Move] = {}

    def cost(after: list[Key]) -> float:
        return sum(plies(key) ** 2 / sharers.get(key, 1) for key in after if not uses[key])

    for _ in range(_PASSES):
        for key in rng.sample(list(choices), len(choices)):
            moves = choices[key]
            if key in chosen:
                uses.subtract(moves[chosen[key]])
            costs = {move: cost(after) for move, after in moves.items()}
            chosen[key] = min(costs, key=costs.__getitem__)
            uses.update(moves[chosen[key]])
        sharers.clear()
    return chosen
