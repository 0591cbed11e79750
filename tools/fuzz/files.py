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
    from foxgeese.solution._format import (
        BLOCK_ENTRY,
        CHECKSUM,
        HEADER,
        SLICE_ENTRY,
        DamagedFileError,
        LayerFile,
    )
    from foxgeese.solution._plan import CLASSIC, GOALS, Layer
    from foxgeese.solution._store import Store

LAYERS = CLASSIC.slices


def with_right_checksums(data: bytes) -> bytes:
    slices, blocks = HEADER.unpack_from(data)[5:7]
    entries_start = HEADER.size + slices * SLICE_ENTRY.size
    index_size = entries_start + blocks * BLOCK_ENTRY.size
    if index_size + CHECKSUM.size > len(data):
        return data
    index, rest = data[:entries_start], data[index_size + CHECKSUM.size :]
    offset = 0
    for size, _ in BLOCK_ENTRY.iter_unpack(data[entries_start:index_size]):
        index += BLOCK_ENTRY.pack(size, crc32(rest[offset : offset + size]))
        offset += size
    return index + CHECKSUM.pack(crc32(index)) + rest


def read_everything(folder: Path, layer: Layer, data: bytes) -> None:
    path = folder / layer.file_name
    path.unlink(missing_ok=True)  # overwriting makes some file systems wait for the disk
    path.write_bytes(data)
    with suppress(DamagedFileError):
        LayerFile(folder, layer, CLASSIC.rules.quiet_limit).check(LAYERS[layer])
        store = Store(folder, CLASSIC)
        for slice_ in LAYERS[layer]:
            for goal in GOALS:
                store.settled(slice_, goal)
                store.plane(slice_, goal, side=goal)


def main() -> None:
    with TemporaryDirectory(dir="build/fuzz") as folder:

        def test_one_input(data: bytes) -> None:
            claimed = Layer(*HEADER.unpack_from(data.ljust(HEADER.size))[2:4])
            layer = claimed if claimed in LAYERS else CLASSIC.layers[0]
            read_everything(Path(folder), layer, data)
            if len(data) >= HEADER.size:
                read_everything(Path(folder), layer, with_right_checksums(data))

        atheris.Setup(sys.argv, test_one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
