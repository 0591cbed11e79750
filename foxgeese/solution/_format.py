"""Writes and reads the file of one layer. docs/solution.md describes the format."""

import os
from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from struct import Struct
from typing import Final, NamedTuple
from zlib import crc32

from foxgeese._rules.rules import Rules
from foxgeese.errors import NoTablesError
from foxgeese.solution import _blocks
from foxgeese.solution._folder import solve_command
from foxgeese.solution._native import Masks, options_of, shape_of
from foxgeese.solution._plan import GOALS, Table, covering_rules, is_slice, layer_of

MAGIC: Final = b"FOXGEESE"
VERSION: Final = 2
NOT_CONVERGED: Final = 255
PARTIAL_SUFFIX: Final = ".partial"

# magic, version, geese, distance, quiet limit, slices, blocks, and the Counts
HEADER: Final = Struct("<8sHBBHHI5Q")
RULES_ENTRY: Final = Struct("<BB")  # options, min-geese; from version 2 on
SLICE_ENTRY: Final = Struct("<IBB")  # slice, and for each goal the plies after which it converges
BLOCK_ENTRY: Final = Struct("<II")  # size, checksum
CHECKSUM: Final = Struct("<I")


class DamagedFileError(NoTablesError):
    def __init__(self, table: Table, fault: str) -> None:
        self.fault = f"{table.path} {fault}"
        command = solve_command(covering_rules(table.rules, table.layer.geese))
        super().__init__(f"the solution table {self.fault}: run `{command}` to rebuild it")

    def __reduce__(self) -> tuple[type[NoTablesError], tuple[str]]:
        return NoTablesError, (str(self),)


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
    """The file takes its name only once it is whole and on the disk."""
    ordered = sorted(slices.items())
    blocks = [block for _, solved in ordered for block in solved.blocks]
    counts = Counts.total(solved.counts for solved in slices.values())
    limit = table.rules.quiet_limit
    index = b"".join(
        [
            HEADER.pack(MAGIC, VERSION, *table.layer, limit, len(slices), len(blocks), *counts),
            _rules_entry(table.rules),
            *(SLICE_ENTRY.pack(slice_, *solved.converged) for slice_, solved in ordered),
            *(BLOCK_ENTRY.pack(len(block), crc32(block)) for block in blocks),
        ]
    )
    partial = folder / (table.path + PARTIAL_SUFFIX)
    partial.parent.mkdir(exist_ok=True)
    try:
        with partial.open("wb") as file:
            file.writelines([index, CHECKSUM.pack(crc32(index)), *blocks])
            file.flush()
            os.fsync(file.fileno())
        partial.replace(folder / table.path)
    finally:
        partial.unlink(missing_ok=True)


class _SliceEntry(NamedTuple):
    first_block: int
    converged: Sequence[int]


class LayerFile:
    """A file's checked index. It holds no descriptor, so threads and forks may share it."""

    def __init__(self, folder: Path, table: Table) -> None:
        self._path = folder / table.path
        self._table = table
        slices_start, slice_count, block_count = self._read_header()

        blocks_start = slices_start + slice_count * SLICE_ENTRY.size
        index_size = blocks_start + block_count * BLOCK_ENTRY.size
        index = self._read(0, index_size)
        if CHECKSUM.pack(crc32(index)) != self._read(index_size, CHECKSUM.size):
            raise self._damaged("has a damaged index")

        self._slices: dict[int, _SliceEntry] = {}
        first_block = 0
        for slice_, *converged in SLICE_ENTRY.iter_unpack(index[slices_start:blocks_start]):
            if not is_slice(slice_) or layer_of(slice_) != table.layer:
                raise self._damaged("lists a slice that is not its own")
            self._slices[slice_] = _SliceEntry(first_block, converged)
            first_block += len(GOALS) * shape_of(slice_).blocks
        if first_block != block_count:
            raise self._damaged("lists the wrong number of blocks")

        entries = list(BLOCK_ENTRY.iter_unpack(index[blocks_start:]))
        sizes = (size for size, _ in entries)
        self._checksums = array("L", (checksum for _, checksum in entries))
        self._offsets = array("Q", accumulate(sizes, initial=index_size + CHECKSUM.size))
        if self._offsets[-1] != self.size:
            raise self._damaged("is cut short" if self._offsets[-1] > self.size else "is too long")

    def converged(self, slice_: int, goal: int) -> int:
        return self._entry(slice_).converged[goal]

    def is_all_good(self, slice_: int, goal: int) -> bool:
        """The geese reach the goal in the whole slice, so nothing is stored."""
        first = self._number(slice_, goal, 0)
        return self._offsets[first] == self._offsets[first + shape_of(slice_).blocks]

    def read_block(self, slice_: int, goal: int, block: int, masks: Sequence[Masks]) -> None:
        data = self._read_checked(self._number(slice_, goal, block))
        try:
            _blocks.expand(self._table.rules, slice_, block, data, masks)
        except ValueError as error:
            raise self._damaged(str(error)) from None

    def check(self, slices: Iterable[int]) -> None:
        """Makes sure that the file has these slices, and that every block matches its checksum."""
        for slice_ in slices:
            self._entry(slice_)
        for number in range(len(self._checksums)):
            self._read_checked(number)

    def _read_header(self) -> tuple[int, int, int]:
        """Where the slices' entries start, and the numbers of slices and of blocks."""
        try:
            self.size = self._path.stat().st_size
        except OSError as error:
            raise self._unreadable(error) from None
        if not MAGIC.startswith(self._read(0, min(len(MAGIC), self.size))):
            raise self._damaged("is not a file of this program")
        _, version, geese, distance, limit, slice_count, block_count, *counts = HEADER.unpack(
            self._read(0, HEADER.size)
        )
        if not 1 <= version <= VERSION:
            raise self._damaged(f"has format version {version}, which this release cannot read")
        rules, layer = self._table
        rules_entry = self._read(HEADER.size, RULES_ENTRY.size if version > 1 else 0)
        built_for = rules_entry or _rules_entry(Rules())  # version 1 is always classic
        if built_for != _rules_entry(rules) or limit != rules.quiet_limit:
            raise self._damaged("was built for other rules than its name says")
        if (geese, distance) != layer:
            raise self._damaged("holds other positions than its name says")
        self.counts = Counts(*counts)
        return HEADER.size + len(rules_entry), slice_count, block_count

    def _entry(self, slice_: int) -> _SliceEntry:
        if slice_ not in self._slices:
            raise self._damaged("lacks a slice")
        return self._slices[slice_]

    def _number(self, slice_: int, goal: int, block: int) -> int:
        return self._entry(slice_).first_block + goal * shape_of(slice_).blocks + block

    def _read_checked(self, number: int) -> bytes:
        start, end = self._offsets[number : number + 2]
        data = self._read(start, end - start) if end > start else b""
        if crc32(data) != self._checksums[number]:
            raise self._damaged("has a damaged block")
        return data

    def _read(self, offset: int, size: int) -> bytes:
        data = b""
        if offset + size <= self.size:  # a damaged size must not decide how much is allocated
            try:
                with self._path.open("rb", buffering=0) as file:
                    file.seek(offset)
                    data = file.read(size)
            except OSError as error:
                raise self._unreadable(error) from None
        if len(data) != size:
            raise self._damaged("is cut short")
        return data

    def _damaged(self, fault: str) -> DamagedFileError:
        return DamagedFileError(self._table, fault)

    def _unreadable(self, error: OSError) -> DamagedFileError:
        if isinstance(error, FileNotFoundError):
            return self._damaged("is missing")
        return self._damaged(f"cannot be read ({error.strerror})")
