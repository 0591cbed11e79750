"""Reads course.toml: the ideas, the model game, and the lengths of the finishes."""

import tomllib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple

from foxgeese._rules.board import NAMES, mask_of, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import Move

_MIRROR: Final = str.maketrans("abcdefg", "gfedcba")
_SIDED: Final = ("fox", "held", "moves", "allows", "points")


@dataclass(frozen=True)
class Idea:
    """course.toml explains the fields. static/js/screens/learn/plan/ideas.js reads them too."""

    id: str
    fox: str = ""
    held: str = ""
    moves: str = ""
    closer: bool = False
    allows: str = ""
    points: str = ""

    @cached_property
    def sides(self) -> list["Idea"]:
        """Itself, and its mirror image if that is another."""
        mirrored = {name: getattr(self, name).translate(_MIRROR) for name in _SIDED}
        return list(dict.fromkeys([self, replace(self, **mirrored)]))

    def is_followed(self, node: Node, move: Move) -> bool:
        return any(side.fits(node, move) for side in self.sides)

    def fits(self, node: Node, move: Move) -> bool:
        return (
            (not self.moves or str(move) in self.moves)
            and (not self.fox or NAMES[node.fox] in self.fox)
            and not mask_of(self.held) & ~node.flock
            and (not self.closer or _steps(move.target, node.fox) < _steps(move.origin, node.fox))
            and " ".join(map(str, node.after(move).jumps())) == self.allows
        )


def _steps(one: int, other: int) -> int:
    return abs(rank_of(one) - rank_of(other)) + abs(one % 8 - other % 8)


class Stage(NamedTuple):
    id: str
    moves: str
    branches_at: int | None = None


class Course(NamedTuple):
    finishes: list[int]
    ideas: list[Idea]
    stages: list[Stage]


def read_course() -> Course:
    course = tomllib.loads(Path(__file__).with_name("course.toml").read_text("utf-8"))
    ideas = [Idea(**idea) for idea in course["ideas"]]
    return Course(course["finishes"], ideas, [Stage(**stage) for stage in course["stages"]])
