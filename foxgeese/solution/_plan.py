"""How the positions divide into slices and layers, and in what order those are solved.

A slice is all flocks with the same number of geese on each rank. It is written as an octal number
with a digit for each rank, so the start is in 0o0000733. A layer is all slices with the same number
of geese and the same distance. No move leads from one slice of a layer to another.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Final, NamedTuple

from foxgeese._rules.rules import Rules
from foxgeese.errors import NoTablesError

WIN: Final = 0
SURVIVE: Final = 1
GOALS: Final = (WIN, SURVIVE)
"""The two yes-or-no questions that make a value: can the geese win, and can they avoid losing?"""
GOAL_THAT_DECIDES: Final = {"geese": WIN, "fox": SURVIVE}

SUFFIX: Final = ".fgt"
DISTANCES_FOLDER: Final = "distances"
FLOCK_SIZES: Final = (13, 15, 17)
RANK_WIDTHS: Final = (3, 3, 7, 7, 7, 3, 3)
_CLASSIC_RULES: Final = Rules()
_TOP: Final = len(RANK_WIDTHS) - 1
_DISTANCES: Final = sorted(
    _TOP - rank for rank, width in enumerate(RANK_WIDTHS) for _ in range(width)
)


class Layer(NamedTuple):
    geese: int
    distance: int
    """The ranks that lie above each goose, summed."""

    @property
    def file_name(self) -> str:
        return f"geese{self.geese:02}-distance{self.distance:02}{SUFFIX}"

    @property
    def distances_path(self) -> str:
        """The file with its distances to the trap, from the folder of the tables."""
        return f"{DISTANCES_FOLDER}/{self.file_name.removesuffix(SUFFIX)}.fgd"


class Table(NamedTuple):
    """What one file holds: a layer, under the simplest rules that give it these values."""

    rules: Rules
    layer: Layer

    @property
    def path(self) -> str:
        """From the folder of the tables."""
        name = self.layer.file_name
        return name if self.rules == _CLASSIC_RULES else f"{self.rules}/{name}"


@lru_cache(1024)
def canonical_rules(rules: Rules, geese: int) -> Rules:
    """Drops the options that change no value with so many geese on the board."""
    captures_matter = geese > rules.min_geese  # otherwise the first one ends the game
    return replace(
        covering_rules(rules, 0),
        forced_capture=rules.forced_capture and captures_matter,
        chains=rules.chains and captures_matter,
    )


@lru_cache(1024)
def covering_rules(rules: Rules, geese: int) -> Rules:
    """The rules with the smallest flock whose tables answer for so many geese on the board."""
    flock = min(size for size in FLOCK_SIZES if size >= geese)
    return replace(rules, geese=flock, fox_first=False, fox_places=False)


def with_every_start(rules: Rules) -> list[Rules]:
    """The four rule sets that differ only in how the game begins, and so share their tables."""
    return [
        replace(rules, fox_first=first, fox_places=places)
        for places in (False, True)
        for first in (False, True)
    ]


def table_of(rules: Rules, layer: Layer) -> Table:
    return Table(canonical_rules(rules, layer.geese), layer)


def geese_on(slice_: int, rank: int) -> int:
    return slice_ >> 3 * rank & 0o7


@cache
def layer_of(slice_: int) -> Layer:
    counts = [geese_on(slice_, rank) for rank in range(_TOP + 1)]
    return Layer(sum(counts), sum(count * (_TOP - rank) for rank, count in enumerate(counts)))


def is_slice(number: int) -> bool:
    fits = all(geese_on(number, rank) <= width for rank, width in enumerate(RANK_WIDTHS))
    return fits and number < 8 ** len(RANK_WIDTHS)


def advances(slice_: int) -> Iterator[tuple[int, int]]:
    """Each rank from which a goose may advance, with the slice that it leads to."""
    for rank in range(_TOP):
        if geese_on(slice_, rank) and geese_on(slice_, rank + 1) < RANK_WIDTHS[rank + 1]:
            yield rank, slice_ - 8**rank + 8 ** (rank + 1)


def captures(slice_: int) -> Iterator[tuple[int, int]]:
    """Each rank on which a goose may be captured, with the slice that it leads to."""
    for rank in range(_TOP + 1):
        if geese_on(slice_, rank):
            yield rank, slice_ - 8**rank


@dataclass(frozen=True)
class Plan:
    """What a set of tables holds. No move leads out of the part within its bounds."""

    rules: Rules
    max_distance: int = sum(_DISTANCES)
    max_geese: int = len(_DISTANCES)

    def __post_init__(self) -> None:
        if self.rules.retreat:
            raise NoTablesError(
                f"the {self.rules} rules cannot be solved: they let the geese retreat, "
                "and the solver relies on their never going back"
            )

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        return tuple(table_of(self.rules, layer) for layer in self.layers)

    @cached_property
    def files(self) -> dict[str, set[str]]:
        """The names of the files, by the folder that they are in."""
        names = defaultdict(set)
        for table in self.tables:
            folder, _, name = table.path.rpartition("/")
            names[folder].add(name)
        return names

    @cached_property
    def layers(self) -> tuple[Layer, ...]:
        """Each comes after all that its moves lead to."""
        return tuple(
            Layer(geese, distance)
            for geese in range(self.rules.min_geese, self.rules.geese + 1)
            for distance in range(sum(_DISTANCES[:geese]), sum(_DISTANCES[-geese:]) + 1)
            if distance <= self.max_distance and geese <= self.max_geese
        )

    @cached_property
    def slices(self) -> dict[Layer, list[int]]:
        grown = [(0, 0, 0)]  # a slice, its geese and its distance, from rank 7 down
        for ranks_above, width in enumerate(reversed(RANK_WIDTHS)):
            grown = [
                (8 * slice_ + count, geese + count, distance + count * ranks_above)
                for slice_, geese, distance in grown
                for count in range(min(width, self.rules.geese - geese) + 1)
                if distance <= self.max_distance
            ]
        found = defaultdict(list)
        for slice_, geese, distance in grown:
            found[geese, distance].append(slice_)
        return {layer: found[layer] for layer in self.layers}


plan_for: Final = lru_cache(64)(Plan)
"""The whole game. Plans are cached, since it takes a while to list its files."""

CLASSIC: Final = plan_for(Rules())
