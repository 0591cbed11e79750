"""Keeps out positions that measure the engine, and puzzles that are much like another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from foxgeese import Position
from foxgeese._records.record import read_record
from tools.puzzles.shapes import distance, positions_along

_PLACEMENT = re.compile(r"[1-7FG]+(?:/[1-7FG]+){6}")
_OTHER_FILE = str.maketrans("abcefg", "gfecba")
_TWIN_GAP = 4  # the points at which two flocks differ when two geese have moved
_CLOSE = 2  # steps from the fox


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

    def meets(self, start: Position, line: list[str]) -> bool:
        return any(str(at).split()[0] in self._placements for at in positions_along(start, line))


class _View(NamedTuple):
    """A position and the line from it, either as they are or in the mirror."""

    turn: str
    fox: str
    geese: frozenset[str]
    line: str

    @property
    def idea(self) -> object:
        """The line, with the geese around the fox that the solver has to read."""
        around = frozenset(goose for goose in self.geese if distance(goose, self.fox) <= _CLOSE)
        return self.fox, self.line, around


class Twins:
    """A twin has another's idea, or starts within two moved geese of a position in its line."""

    def __init__(self) -> None:
        self._ideas: set[object] = set()
        self._starts: dict[tuple[str, str], list[frozenset[str]]] = defaultdict(list)
        self._passed: dict[tuple[str, str], list[frozenset[str]]] = defaultdict(list)

    def has(self, start: Position, line: list[str]) -> bool:
        first, *later = _views(start, line)
        pairs = [(first, self._passed), *((view, self._starts) for view in later)]
        return first.idea in self._ideas or any(
            len(view.geese ^ flock) <= _TWIN_GAP
            for view, known in pairs
            for flock in known[view.turn, view.fox]
        )

    def add(self, start: Position, line: list[str]) -> None:
        for mirror in ({}, _OTHER_FILE):
            first, *_ = views = list(_views(start, line, mirror))
            self._ideas.add(first.idea)
            self._starts[first.turn, first.fox].append(first.geese)
            for view in views:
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
