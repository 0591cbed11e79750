"""Games and positions that are drawn with the distances."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Final

from foxgeese import Position
from foxgeese._rules.node import Node
from foxgeese._rules.notation import Move
from foxgeese._rules.position import node_of, position_of
from foxgeese.solution import Tables

START: Final = node_of(Position.start())
_LONGEST_GAME: Final = 100  # plies


class Solution:
    def __init__(self, tables: Tables) -> None:
        self.plies = cache(lambda node: tables.trap_in(position_of(node)))

    def waste(self, node: Node, move: Move) -> int | None:
        """The geese's moves by which it changes the time to the trap. None if the win is gone."""
        before, after = self.plies(node), self.plies(node.after(move))
        return None if before is None or after is None else abs(after + 1 - before) // 2

    def game(self, rng: random.Random, slips: float) -> Iterator[Node]:
        """The positions of a won game. That share of its moves may be up to two moves worse."""
        node = START
        for _ in range(_LONGEST_GAME):
            yield node
            if node.outcome:
                return
            worst = 2 if rng.random() < slips else 0
            moves = [move for move in node.moves() if self.waste(node, move) in range(worst + 1)]
            node = node.after(rng.choice(moves))
