"""The collection of puzzles. docs/puzzles.md has its format, and the page reads the same file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

from foxgeese._schema import Doc, Move

COLLECTION_FILE: Final = Path(__file__).with_name("collection.tsv")
HEADING: Final = (
    "# foxgeese puzzles, version 1\nid\trating\tthemes\tposition\tgoal\tline\tsolution\n"
)

DAILIES: Final = 1000  # the daily puzzle cycles through these ids, so this must never change
_FIRST_DAY: Final = date(1970, 1, 1)

Goal = Literal["finish", "win", "hold"]


@dataclass(frozen=True)
class Puzzle:
    """A position under the classic rules, with one right first move."""

    id: Annotated[str, Doc("It never changes its puzzle.", examples=["1"])]
    rating: Annotated[int, Doc("Higher is harder. A later release may change it.")]
    themes: Annotated[list[str], Doc("Stable codes.", examples=[["trap", "side-arm"]])]
    position: Annotated[str, Doc("With the solver to move.")]
    goal: Annotated[
        Goal,
        Doc(
            "`finish`: only the first move of `line` wins within its length. "
            "`win` or `hold`: only that move keeps the win, or the draw."
        ),
    ]
    line: Annotated[list[Move], Doc("Both sides' moves, as far as the payoff.")]


def read_collection(text: str) -> Iterator[tuple[Puzzle, str]]:
    """Each puzzle with its solution, which is left as JSON."""
    if not text.startswith(HEADING):
        raise ValueError("this is not version 1 of the puzzles")
    for row in text.removeprefix(HEADING).splitlines():
        id_, rating, themes, position, goal, line, solution = row.split("\t")
        yield Puzzle(id_, int(rating), themes.split(), position, goal, line.split()), solution  # type: ignore[arg-type]


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """By id."""
    rows = read_collection(COLLECTION_FILE.read_text(encoding="ascii"))
    return {puzzle.id: puzzle for puzzle, _ in rows}


def daily_puzzle(day: date) -> Puzzle:
    return puzzles()[str((day - _FIRST_DAY).days % DAILIES + 1)]
