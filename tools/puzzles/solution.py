"""A puzzle's solution, which answers every try at every point, and the collection's file."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from foxgeese import Position
from foxgeese._puzzles import HEADING, Puzzle, read_collection

SOUND = "slower"  # the `why` of a move that keeps the result, but not the payoff in time


class Right(NamedTuple):
    """A move that is accepted. Without a reply, it brings the payoff."""

    move: str
    reply: str = ""
    then: Step | None = None


class Wrong(NamedTuple):
    why: str
    line: list[str]
    moves: list[str]


class Step(NamedTuple):
    """Every legal move of one position. The first right one is the main line's."""

    right: list[Right]
    wrong: list[Wrong]

    @property
    def line(self) -> list[str]:
        move, reply, then = self.right[0]
        return [move, reply, *then.line] if then else [move]

    def to_json(self) -> str:
        return json.dumps(_packed(self), separators=(",", ":"))


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Step

    @property
    def start(self) -> Position:
        return Position.parse(self.puzzle.position)


def load(path: Path) -> list[Entry]:
    return [
        Entry(puzzle, _unpacked(Position.parse(puzzle.position), json.loads(solution)))
        for puzzle, solution in read_collection(path.read_text(encoding="ascii"))
    ]


def save(path: Path, entries: Iterable[Entry]) -> None:
    def row(puzzle: Puzzle, solution: Step) -> str:
        themes, line = " ".join(puzzle.themes), " ".join(puzzle.line)
        fields = puzzle.id, str(puzzle.rating), themes, puzzle.position, puzzle.goal, line
        return "\t".join([*fields, solution.to_json()]) + "\n"

    path.write_text(HEADING + "".join(row(*entry) for entry in entries), encoding="ascii")


def _packed(step: Step) -> list[Any]:
    """The commonest refutation comes last, and stands for all the moves that are not named."""
    right = [[move, reply, _packed(then)] if then else [move] for move, reply, then in step.right]
    groups = sorted(step.wrong, key=lambda wrong: len(wrong.moves))
    wrong = [[why, " ".join(line), " ".join(moves)] for why, line, moves in groups]
    if wrong:
        wrong[-1].pop()
    return [right, wrong]


def _unpacked(position: Position, packed: list[Any]) -> Step:
    def follow(move: str, reply: str = "", then: list[Any] | None = None) -> Right:
        if then is None:
            return Right(move)
        return Right(move, reply, _unpacked(position.play(move).play(reply), then))

    right = [follow(*each) for each in packed[0]]
    named = [each.move for each in right]
    wrong = []
    for why, line, *listed in packed[1]:
        others = [move for move in position.legal_moves if move not in named]
        wrong.append(Wrong(why, line.split(), listed[0].split() if listed else others))
        named += wrong[-1].moves
    return Step(right, wrong)
