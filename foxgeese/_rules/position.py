"""A position as the library's users see it: checked, and with text for points and moves."""

from __future__ import annotations

from functools import cache
from typing import Final

from foxgeese._rules.board import NAMES, POINTS, RANKS, mask_of, points_in, rank_of
from foxgeese._rules.node import Node, Outcome, Side, first_mover
from foxgeese._rules.notation import (
    FOX_PLACING,
    GEESE,
    Move,
    draw_ranks,
    read_position,
    write_position,
)
from foxgeese._rules.rules import Rules, as_rules
from foxgeese.errors import BadPositionError

__all__ = ["Outcome", "Position", "Side", "node_of", "position_of"]

_START_FLOCKS: Final = {
    geese: mask_of(f"c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 {more}")
    for geese, more in {13: "", 15: "a4 g4", 17: "a4 g4 a5 g5"}.items()
}
_STALL_PLIES: Final = 20


class Position:
    """The whole state of a game under its rules. It is immutable: `play` gives a new one."""

    __slots__ = ("_node",)
    _node: Node

    def __init__(self) -> None:
        raise TypeError("make a Position with Position.start() or Position.parse()")

    @staticmethod
    def start(rules: Rules | str = "classic") -> Position:
        rules = as_rules(rules)
        mover = FOX_PLACING if rules.fox_places else first_mover(rules)
        return position_of(Node(rules, _START_FLOCKS[rules.geese], POINTS["d4"], mover, 0))

    @staticmethod
    def parse(text: str, rules: Rules | str = "classic") -> Position:
        """Read a position such as `3/3/7/3F3/GGGGGGG/GGG/GGG g 0`."""
        node = Node(as_rules(rules), *read_position(text))
        _check(node)
        return position_of(node)

    @property
    def rules(self) -> Rules:
        return self._node.rules

    @property
    def fox(self) -> str:
        return NAMES[self._node.fox]

    @property
    def geese(self) -> tuple[str, ...]:
        return tuple(sorted([NAMES[point] for point in points_in(self._node.flock)]))

    @property
    def turn(self) -> Side:
        return self._node.turn

    @property
    def in_chain(self) -> bool:
        """The fox has jumped, and may jump again."""
        return self._node.in_chain

    @property
    def quiet(self) -> int:
        """The plies since the last capture or advance."""
        return self._node.quiet

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._node.outcome

    @property
    def legal_moves(self) -> list[str]:
        """Sorted. A finished game has none."""
        node = self._node
        return [] if node.outcome else sorted([_text_of(move) for move in node.moves()])

    @property
    def captures(self) -> dict[str, str]:
        """For each legal jump, the point that it clears."""
        node = self._node
        if node.mover == GEESE or node.outcome:
            return {}
        return dict(sorted((_text_of(jump), NAMES[jump.captured]) for jump in node.jumps()))

    @property
    def threatened(self) -> list[str]:
        """The geese that the fox could jump if it were to move."""
        prey = sorted([NAMES[jump.captured] for jump in self._node.jumps()])
        return [] if prey and self.outcome else prey

    @property
    def stalled(self) -> bool:
        """The fox is behind the flock and neither side is making progress: a draw is fair."""
        node = self._node
        if node.rules.retreat or node.jumps():
            return False
        if node.rules.breakthrough and node.geese_up_to(0) < len(RANKS[0]):
            return False
        geese = node.flock.bit_count()
        idle = node.quiet >= _STALL_PLIES
        if node.fox_is_behind():
            stalled = idle or geese > node.rules.min_geese
        else:
            stalled = idle and 2 * node.geese_up_to(rank_of(node.fox)) < geese
        return stalled and node.outcome is None

    def play(self, move: str) -> Position:
        """The position after a move such as `c3-c4`, `d4xd2`, `stop` or `@c5`."""
        return position_of(self._node.after(self._node.find(move)))

    def diagram(self) -> str:
        """The board as lines of text."""
        ranks = [
            f"{7 - row}  {' '.join(cells).center(13)}".rstrip()
            for row, cells in enumerate(draw_ranks(self._node.flock, self._node.fox))
        ]
        return "\n".join([*ranks, "   a b c d e f g"])

    def __str__(self) -> str:
        node = self._node
        return write_position(node.flock, node.fox, node.mover, node.quiet)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, {str(self.rules)!r})"

    def __eq__(self, other: object) -> bool:
        return self._node == other._node if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._node)


def node_of(position: Position) -> Node:
    return position._node


def position_of(node: Node) -> Position:
    position = object.__new__(Position)
    position._node = node
    return position


def _check(node: Node) -> None:
    rules, geese = node.rules, node.flock.bit_count()
    if geese > rules.geese:
        raise BadPositionError(f"the position has {geese} geese, but at most {rules.geese} play")
    if node.quiet > rules.quiet_limit:
        raise BadPositionError(
            f"the quiet count is {node.quiet}, but the limit is {rules.quiet_limit}"
        )
    if node.in_chain and (node.quiet or not node.chain_goes_on()):
        raise BadPositionError(
            "j needs the chains rule, a quiet count of 0, and a fox that can jump again"
        )
    if node.must_place and node != node_of(Position.start(rules)):
        raise BadPositionError("p needs the fox-places rule, and the starting position")


_text_of: Final = cache(Move.__str__)
