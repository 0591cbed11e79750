"""Writes and reads the file of one layer. docs/solution.md describes the format."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from struct import Struct
from typing import Final, NamedTuple

from foxgeese._rules.rules import Rules
from foxgeese.solution import _blocks
from foxgeese.solution._block_file import BlockFile, write_blocks
from foxgeese.solution._folder import solve_command
from foxgeese.solution._native import Masks, options_of, shape_of
from foxgeese.solution._plan import GOALS, Table, covering_rules

MAGIC: Final = b"FOXGEESE"
VERSION: Final = 2
NOT_CONVERGED: Final = 255

# magic, version, geese, distance, quiet limit, slices, blocks, and the Counts
HEADER: Final = Struct("<8sHBBHHI5Q")
RULES_ENTRY: Final = Struct("<BB")  # options, min-geese; from version 2 on
SLICE_ENTRY: Final = Struct("<IBB")  # slice, and for each goal the plies after which it converges


class Counts(NamedTuple):
    """Placements of the geese and the fox, and how many each side wins at quiet count 0."""

    placements: int = 0
    geese_to_move_geese_win: int = 0
    geese_to_move_fox_wins: int = 0
    fox_to_move_geese_win: int = 0
    fox_to_move_fox_wins: int = 0

    @staticmethod
    def total(parts: Iterable["Counts"]) -> "Counts":
        return Counts(*map(sum, zip(*parts, strict=True)))


class SolvedSlice(NamedTuple):
    counts: Counts
    converged: Sequence[int]
    """For each goal, the quiet plies beyond which more change no value, or NOT_CONVERGED."""
    blocks: Sequence[bytes]
    """Those of the first goal, then those of the second."""


def _rules_entry(rules: Rules) -> bytes:
    return RULES_ENTRY.pack(options_of(rules), rules.min_geese)


def write_layer(folder: Path, table: Table, slices: Mapping[int, SolvedSlice]) -> None:
    ordered = sorted(slices.items())
    blocks = [block for _, solved in ordered for block in solved.blocks]
    counts = Counts.total(solved.counts for solved in slices.values())
    limit = table.rules.quiet_limit
    header = [
        HEADER.pack(MAGIC, VERSION, *table.layer, limit, len(slices), len(blocks), *counts),
        _rules_entry(table.rules),
        *(SLICE_ENTRY.pack(slice_, *solved.converged) for slice_, solved in ordered),
    ]
    write_blocks(folder / table.path, header, blocks)


class LayerFile(BlockFile):
    def __init__(self, folder: Path, table: Table) -> None:
        rules, layer = table
        command = solve_command(covering_rules(rules, layer.geese))
        super().__init__(folder, table.path, layer, command)
        self._rules = rules
        version, limit, slices, blocks, *counts = self._read_header(HEADER, MAGIC, VERSION)
        rules_entry = self._read(HEADER.size, RULES_ENTRY.size if version > 1 else 0)
        built_for = rules_entry or _rules_entry(Rules())  # version 1 is always classic
        if built_for != _rules_entry(rules) or limit != rules.quiet_limit:
            raise self._damaged("was built for other rules than its name says")
        self.counts = Counts(*counts)
        start = HEADER.size + len(rules_entry)
        self._read_index(start, SLICE_ENTRY, slices=slices, blocks=blocks, planes=len(GOALS))

    def converged(self, slice_: int, goal: int) -> int:
        return self._entry(slice_).fields[goal]

    def is_all_good(self, slice_: int, goal: int) -> bool:
        """The geese reach the goal in the whole slice, so nothing is stored."""
        first = self._number(slice_, goal, 0)
        return self._offsets[first] == self._offsets[first + shape_of(slice_).blocks]

    def read_block(self, slice_: int, goal: int, block: int, masks: Sequence[Masks]) -> None:
        data = self._read_checked(self._number(slice_, goal, block))
        try:
            _blocks.expand(self._rules, slice_, block, data, masks)
        except ValueError as error:
            raise self._damaged(str(error)) from None

    def _number(self, slice_: int, goal: int, block: int) -> int:
        return self._entry(slice_).first_block + goal * shape_of(slice_).blocks + block
