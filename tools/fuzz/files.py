"""Fuzzes the Python half of the table reader, with libFuzzer through Atheris.

Each input is read as the file of one layer, first as it is and then with its checksums made right,
so that the checks behind them are reached. Only DamagedFileError may come of it.
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import atheris

with atheris.instrument_imports(include=["foxgeese"]):
    import foxgeese.solution

    # `make fuzz-files` builds the solver's C there, with its assertions on.
    foxgeese.solution.__path__.insert(0, "build/fuzz/debug/foxgeese/solution")
    from foxgeese import Rules
    from foxgeese.solution._block_file import BLOCK_ENTRY, CHECKSUM, DamagedFileError
    from foxgeese.solution._format import HEADER, RULES_ENTRY, SLICE_ENTRY, LayerFile
    from foxgeese.solution._plan import CLASSIC, GOALS, Layer, Table, table_of
    from foxgeese.solution._store import Store

LAYERS = CLASSIC.slices
RULES = {1: CLASSIC.rules, 2: Rules(diagonals=True, chains=True)}  # of each version's frozen sample


def with_right_checksums(data: bytes) -> bytes:
    _, version, _, _, _, slices, blocks, *_ = HEADER.unpack_from(data)
    entries_start = HEADER.size + (version > 1) * RULES_ENTRY.size + slices * SLICE_ENTRY.size
    index_size = entries_start + blocks * BLOCK_ENTRY.size
    if index_size + CHECKSUM.size > len(data):
        return data
    index, rest = data[:entries_start], data[index_size + CHECKSUM.size :]
    offset = 0
    for size, _ in BLOCK_ENTRY.iter_unpack(data[entries_start:index_size]):
        index += BLOCK_ENTRY.pack(size, crc32(rest[offset : offset + size]))
        offset += size
    return index + CHECKSUM.pack(crc32(index)) + rest


def read_everything(folder: Path, table: Table, data: bytes) -> None:
    path = folder / table.path
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)  # overwriting makes some file systems wait for the disk
    path.write_bytes(data)
    with suppress(DamagedFileError):
        LayerFile(folder, table).check(LAYERS[table.layer])
        store = Store(folder)
        for slice_ in LAYERS[table.layer]:
            for goal in GOALS:
                store.converged(table.rules, slice_, goal)
                store.plane(table.rules, slice_, goal, side=goal + table.rules.chains)


def main() -> None:
    with TemporaryDirectory(dir="build/fuzz") as folder:

        def test_one_input(data: bytes) -> None:
            _, version, geese, distance, *_ = HEADER.unpack_from(data.ljust(HEADER.size))
            layer = Layer(geese, distance) if (geese, distance) in LAYERS else CLASSIC.layers[0]
            table = table_of(RULES.get(version, CLASSIC.rules), layer)
            read_everything(Path(folder), table, data)
            if len(data) >= HEADER.size:
                read_everything(Path(folder), table, with_right_checksums(data))

        atheris.Setup(sys.argv, test_one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
