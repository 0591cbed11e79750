"""Picks the best of the mined positions, and adds them to a collection."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from foxgeese import Position
from foxgeese._puzzles import DAILIES, Puzzle
from tools.puzzles.composer import Category, Composer, UnclearError
from tools.puzzles.duplicates import DuplicateIndex, Reserved
from tools.puzzles.forcing import Kind
from tools.puzzles.rating import rating_from, shares_of
from tools.puzzles.solution import Entry
from tools.puzzles.themes import themes_of

# The percentage of the puzzles that each category may take, for lines of 1, 3, 5, 7 and 9 plies.
_PERCENTAGES = {
    ("geese", Kind.END): (4, 7, 9, 10, 9),
    ("geese", Kind.SHUT_IN): (2, 1, 1),
    ("geese", Kind.GUARD): (8,),
    ("fox", Kind.END): (2, 7, 9, 7, 3),
    ("fox", Kind.BREAK_OUT): (5, 7, 5, 4),
}
SHARES: dict[Category, float] = {
    (side, kind, 2 * moves + 1): percentage / 100
    for (side, kind), row in _PERCENTAGES.items()
    for moves, percentage in enumerate(row)
}
_MAX_WEAK_LEAD = 0.25  # how much more often the weak levels may solve a puzzle than the strong ones


def extend(
    entries: list[Entry],
    mined: Iterable[Position],
    composer: Composer,
    reserved: Reserved,
    wanted: int,
) -> list[Entry]:
    """The same entries, and up to `wanted` new ones after them."""
    duplicates, taken, chosen = DuplicateIndex(), Counter[Category](), []
    for entry in entries:
        duplicates.add(entry.start, entry.puzzle.line)
    for category, entry in _best_first(list(_composed(mined, composer))):
        start, line = entry.start, entry.puzzle.line
        is_full = taken[category] >= round(wanted * SHARES[category])
        if is_full or reserved.overlaps(start, line) or duplicates.has(start, line):
            continue
        shares = shares_of(entry)
        if (sum(shares[:3]) - sum(shares[-3:])) / 3 <= _MAX_WEAK_LEAD:
            duplicates.add(start, line)
            taken[category] += 1
            chosen.append(_with(entry, rating=rating_from(shares, len(line))))

    ordered = _dailies_first(chosen, max(0, DAILIES - len(entries)), Random(len(entries)))
    return entries + [_with(new, id=str(n)) for n, new in enumerate(ordered, len(entries) + 1)]


def answer_again(entry: Entry, composer: Composer) -> Entry:
    start, puzzle = entry.start, entry.puzzle
    tactic = composer.find_tactic(start)
    try:
        solution = composer.solve(start, tactic)
    except UnclearError:  # A released puzzle cannot be dropped, so a shorter delay has to do.
        solution = composer.solve(start, tactic, delay=tactic.plies + 1)
    if solution.line != puzzle.line:
        raise ValueError(f"puzzle {puzzle.id} would get another line, and an id keeps its puzzle")
    return Entry(puzzle, solution)


def rate_again(entry: Entry) -> Entry:
    return _with(entry, rating=rating_from(shares_of(entry), len(entry.puzzle.line)))


def _composed(mined: Iterable[Position], composer: Composer) -> Iterator[tuple[Category, Entry]]:
    for start in mined:
        with suppress(UnclearError):
            tactic = composer.find_tactic(start)
            solution = composer.solve(start, tactic)
            if themes := themes_of(start, tactic.goal, solution):
                puzzle = Puzzle("", 0, themes, str(start), tactic.goal, solution.line)
                yield tactic.category, Entry(puzzle, solution)


def _best_first(found: list[tuple[Category, Entry]]) -> list[tuple[Category, Entry]]:
    """Scarce themes come first, and then the solutions that take least explaining."""
    counts = Counter(theme for _, entry in found for theme in entry.puzzle.themes)
    scarce = {theme for theme, count in counts.items() if count < len(found) / 12}

    def sort_key(pair: tuple[Category, Entry]) -> tuple[bool, int]:
        puzzle, solution = pair[1]
        return scarce.isdisjoint(puzzle.themes), len(solution.to_json())

    return sorted(found, key=sort_key)


def _dailies_first(chosen: list[Entry], places: int, rng: Random) -> list[Entry]:
    """A daily puzzle takes more than one move. Those for the geese are scarcer, and go in first."""

    def sort_key(entry: Entry) -> tuple[bool, bool]:
        return len(entry.puzzle.line) == 1, entry.start.turn == "fox"

    ranked = sorted(rng.sample(chosen, len(chosen)), key=sort_key)
    dailies, others = ranked[:places], ranked[places:]
    return rng.sample(dailies, len(dailies)) + rng.sample(others, len(others))


def _with(entry: Entry, **fields: object) -> Entry:
    return Entry(replace(entry.puzzle, **fields), entry.solution)  # type: ignore[arg-type]
