"""Keeps out positions that measure the engine, and puzzles that are much like another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from foxgeese import Position
from foxgeese._records.record import read_record
from tools.puzzles.measures import distance, positions_along

_PLACEMENT = re.compile(r"[1-7FG]+(?:/[1-7FG]+){6}")
_OTHER_FILE = str.maketrans("abcefg", "gfecba")
_CLOSE = 2  # steps from the fox

_Flocks = dict[tuple[str, str], list[frozenset[str]]]  # by who moves, and the fox's point


class Reserved:
    """Every placement in the files of some folders, and its mirror image, whoever is to move."""

    def __init__(self, folders: Iterable[Path]) -> None:
        files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
        texts = [path.read_text(encoding="latin-1") for path in files]
        for record in (path for path in files if path.suffix == ".fgn"):
            game = read_record(record.read_bytes(), "classic").game
            texts += map(str, positions_along(game.start, game.moves))
        found = {placement for text in texts for placement in _PLACEMENT.findall(text)}
        self._placements = found | {"/".join(r[::-1] for r in each.split("/")) for each in found}

    def overlaps(self, start: Position, line: list[str]) -> bool:
        return any(str(at).split()[0] in self._placements for at in positions_along(start, line))


class _View(NamedTuple):
    """A position and the line from it, either as they are or in the mirror."""

    turn: str
    fox: str
    geese: frozenset[str]
    line: str

    @property
    def tactic(self) -> object:
        """The line, with the geese around the fox that the solver has to read."""
        around = frozenset(goose for goose in self.geese if distance(goose, self.fox) <= _CLOSE)
        return self.fox, self.line, around

    def is_near(self, known: _Flocks, moved: int) -> bool:
        """Whether a known flock is this one, but for so many moved geese."""
        return any(len(self.geese ^ flock) <= 2 * moved for flock in known[self.turn, self.fox])


class DuplicateIndex:
    """A duplicate has another puzzle's tactic, or starts close to one of its positions."""

    def __init__(self) -> None:
        self._tactics: set[object] = set()
        self._starts: _Flocks = defaultdict(list)
        self._passed: _Flocks = defaultdict(list)

    def has(self, start: Position, line: list[str]) -> bool:
        first, *later = _views(start, line)
        return (
            first.tactic in self._tactics
            or first.is_near(self._starts, moved=2)
            or first.is_near(self._passed, moved=1)
            or any(view.is_near(self._starts, moved=1) for view in later)
        )

    def add(self, start: Position, line: list[str]) -> None:
        for mirror in ({}, _OTHER_FILE):
            first, *later = _views(start, line, mirror)
            self._tactics.add(first.tactic)
            self._starts[first.turn, first.fox].append(first.geese)
            for view in later:
                self._passed[view.turn, view.fox].append(view.geese)


def _views(
    start: Position, line: list[str], mirror: dict[int, int] | None = None
) -> Iterator[_View]:
    """One for each of the solver's turns."""
    table = mirror or {}
    for ply, position in list(enumerate(positions_along(start, line)))[::2]:
        geese = frozenset(goose.translate(table) for goose in position.geese)
        rest = " ".join(line[ply:]).translate(table)
        yield _View(position.turn, position.fox.translate(table), geese, rest)
