"""The book's file, and the Python engine's reader of it. docs/distances.md has the format.

csrc/book.c is the same reader in C.
"""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE, NOWHERE, Move
from foxgeese._rules.position import Position, node_of
from foxgeese._rules.rules import Rules
from foxgeese.errors import EngineUnavailableError

BOOK_FILE: Final = Path(__file__).with_name("book.bin")
SIGNATURE: Final = b"FGBOOK\1"  # with the version
_HEADER_SIZE: Final = len(SIGNATURE) + 4
GOOSE_STEPS: Final = (8, -1, 1)  # up, left and right
ANOTHER_MOVE: Final = 255
NEVER_BYTE: Final = 255

UNKNOWN, NEVER = 1_000, 2_000  # above every distance, in the order in which the fox likes them

_CLASSIC: Final = Rules()
_MIRRORED_RANKS: Final = bytes(int(f"{rank & 127:07b}"[::-1], 2) for rank in range(256))

Key = tuple[int, int]  # the flock and the fox, with the geese to move


class Distance(NamedTuple):
    plies: int  # to the trap, or UNKNOWN or NEVER
    in_strategy: bool = False  # the book has a quickest move against every defence from here

    def one_ply_earlier(self) -> "Distance":
        return Distance(self.plies + (self.plies < UNKNOWN), self.in_strategy)


def key_of(node: Node) -> Key:
    """The same for a position and its mirror image."""
    mirrored = int.from_bytes(node.flock.to_bytes(7).translate(_MIRRORED_RANKS))
    return min((node.flock, node.fox), (mirrored, node.fox + 6 - 2 * (node.fox % 8)))


def node_at(key: Key, quiet: int = 0) -> Node:
    return Node(_CLASSIC, *key, GEESE, quiet)


START: Final = key_of(node_of(Position.start()))


def ordered_moves(node: Node) -> list[Move]:
    """In the file's order, which is that of the C engine's move generator."""
    if node.mover == GEESE:
        return sorted(node.moves(), key=lambda m: (GOOSE_STEPS.index(m.target - m.origin), m))
    return sorted(node.moves(), key=lambda m: (m.captured == NOWHERE, m.target))


def replies(key: Key, move: Move) -> list[Key]:
    """Where the fox's replies to a goose's move lead, in the file's order."""
    node = node_at(key).after(move)
    return [key_of(node.after(reply)) for reply in ordered_moves(node)]


def opening(rounds: int) -> list[Key]:
    """Every position within so many moves by each side, in the file's order."""
    explored: dict[Key, int] = {}

    def visit(key: Key, rounds_left: int) -> None:
        if explored.get(key, -1) < rounds_left:
            explored[key] = rounds_left
            for move in ordered_moves(node_at(key)) if rounds_left else ():
                for reply in replies(key, move):
                    visit(reply, rounds_left - 1)

    visit(START, rounds)
    return list(explored)


@cache
def read_book() -> bytes:
    data = BOOK_FILE.read_bytes()
    if data != with_header(data[_HEADER_SIZE:]):
        raise EngineUnavailableError("the book is damaged, or of another version")
    return data


def with_header(body: bytes) -> bytes:
    return SIGNATURE + zlib.crc32(body).to_bytes(4, "little") + body


class Book:
    """Exact distances under the classic rules. `data` has passed `read_book`."""

    def __init__(self, data: bytes) -> None:
        body = iter(data[_HEADER_SIZE:])
        self._rounds = next(body)
        self._entries: dict[Key, Distance] = {}
        self._read_strategy(START, body)
        for key, moves in zip(opening(self._rounds), body, strict=True):
            self._entries.setdefault(key, Distance(NEVER if moves == NEVER_BYTE else 2 * moves - 1))

    @staticmethod
    def covers(rules: Rules) -> bool:
        """A larger flock can come down to the classic size."""
        return replace(rules, geese=_CLASSIC.geese, fox_first=False, fox_places=False) == _CLASSIC

    def distance(self, node: Node) -> Distance:
        """UNKNOWN also where the quiet limit might save the fox."""
        if outcome := node.outcome:
            plies = {"geese": 0, "fox": NEVER, None: UNKNOWN}[outcome.winner]
            return Distance(plies, in_strategy=not plies)
        if node.mover != GEESE:
            after = [self.after(node, move) for move in node.moves()]
            return Distance(max(after).plies, all(each.in_strategy for each in after))
        found = self._entries.get(key_of(node), Distance(UNKNOWN))
        if found.plies >= UNKNOWN or node.quiet + found.plies <= node.rules.quiet_limit:
            return found
        return Distance(found.plies if node.quiet <= 2 * self._rounds else UNKNOWN)

    def after(self, node: Node, move: Move) -> Distance:
        """The distance by way of a move, that move included."""
        return self.distance(node.after(move)).one_ply_earlier()

    def _read_strategy(self, key: Key, body: Iterator[int]) -> int:
        """Returns the position's distance, which is that of its longest line."""
        has_another = key not in self._entries
        while has_another:
            code = next(body)
            if has_another := code == ANOTHER_MOVE:
                code = next(body)
            direction, origin = divmod(code, 64)
            move = Move(origin, origin + GOOSE_STEPS[direction], NOWHERE)
            lines = [self._read_strategy(reply, body) for reply in replies(key, move)]
            self._entries[key] = Distance(max(lines, default=-1) + 2, in_strategy=True)
        return self._entries[key].plies
