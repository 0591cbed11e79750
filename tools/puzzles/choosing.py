"""Picks the best of the mined positions, and adds them to a collection."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from foxgeese import Position
from foxgeese._puzzles import DAILIES, Puzzle
from tools.puzzles.composer import Composer, Sort, UnclearError
from tools.puzzles.forcing import Kind
from tools.puzzles.novelty import Reserved, Twins
from tools.puzzles.rating import rating_from, shares_of
from tools.puzzles.solution import Entry
from tools.puzzles.themes import themes_of

# The percentage of the puzzles that each sort may take, for lines of 1, 3, 5, 7 and 9 plies.
_PERCENTAGES = {
    ("geese", Kind.END): (4, 7, 9, 10, 9),
    ("geese", Kind.SHUT_IN): (2, 1, 1),
    ("geese", Kind.GUARD): (8,),
    ("fox", Kind.END): (2, 7, 9, 7, 3),
    ("fox", Kind.BREAK_OUT): (5, 7, 5, 4),
}
SHARES: dict[Sort, float] = {
    (side, kind, 2 * moves + 1): percentage / 100
    for (side, kind), row in _PERCENTAGES.items()
    for moves, percentage in enumerate(row)
}
_FLUKE = 0.25  # how much more often the weak levels may solve a puzzle than the strong ones


def extend(
    entries: list[Entry],
    mined: Iterable[Position],
    composer: Composer,
    reserved: Reserved,
    wanted: int,
) -> list[Entry]:
    """The same entries, and up to `wanted` new ones after them."""
    twins, taken, chosen = Twins(), Counter[Sort](), []
    for entry in entries:
        twins.add(entry.start, entry.puzzle.line)
    for sort, entry in _best_first(list(_composed(mined, composer))):
        start, line = entry.start, entry.puzzle.line
        is_full = taken[sort] >= round(wanted * SHARES[sort])
        if is_full or reserved.meets(start, line) or twins.has(start, line):
            continue
        shares = shares_of(entry)
        if (sum(shares[:3]) - sum(shares[-3:])) / 3 <= _FLUKE:
            twins.add(start, line)
            taken[sort] += 1
            chosen.append(_with(entry, rating=rating_from(shares, len(line))))

    ordered = _dailies_first(chosen, max(0, DAILIES - len(entries)), Random(len(entries)))
    return entries + [_with(new, id=str(n)) for n, new in enumerate(ordered, len(entries) + 1)]


def rate_again(entry: Entry) -> Entry:
    return _with(entry, rating=rating_from(shares_of(entry), len(entry.puzzle.line)))


def _composed(mined: Iterable[Position], composer: Composer) -> Iterator[tuple[Sort, Entry]]:
    for start in mined:
        with suppress(UnclearError):
            idea = composer.find_idea(start)
            solution = composer.solve(start, idea)
            if themes := themes_of(start, idea.goal, solution):
                puzzle = Puzzle("", 0, themes, str(start), idea.goal, solution.line)
                yield idea.sort, Entry(puzzle, solution)


def _best_first(found: list[tuple[Sort, Entry]]) -> list[tuple[Sort, Entry]]:
    """Scarce themes come first, and then the solutions that take least explaining."""
    counts = Counter(theme for _, entry in found for theme in entry.puzzle.themes)
    scarce = {theme for theme, count in counts.items() if count < len(found) / 12}

    def demerit(pair: tuple[Sort, Entry]) -> tuple[bool, int]:
        puzzle, solution = pair[1]
        return scarce.isdisjoint(puzzle.themes), len(solution.to_json())

    return sorted(found, key=demerit)


def _dailies_first(chosen: list[Entry], places: int, chance: Random) -> list[Entry]:
    """A daily puzzle takes more than one move. Those for the geese are scarcer, and go in first."""

    def unfitness(entry: Entry) -> tuple[bool, bool]:
        return len(entry.puzzle.line) == 1, entry.start.turn == "fox"

    ranked = sorted(chance.sample(chosen, len(chosen)), key=unfitness)
    dailies, others = ranked[:places], ranked[places:]
    return chance.sample(dailies, len(dailies)) + chance.sample(others, len(others))


def _with(entry: Entry, **fields: object) -> Entry:
    return Entry(replace(entry.puzzle, **fields), entry.solution)  # type: ignore[arg-type]
