"""What the files of tables and of distances share: an index, and then blocks with checksums."""

import os
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from struct import Struct
from typing import Final, Generic, NamedTuple, TypeVar
from zlib import crc32

from foxgeese.errors import NoTablesError
from foxgeese.solution._native import shape_of
from foxgeese.solution._plan import Layer, is_slice, layer_of

PARTIAL_SUFFIX: Final = ".partial"
MISSING: Final = "is missing"
BLOCK_ENTRY: Final = Struct("<II")  # size, checksum
CHECKSUM: Final = Struct("<I")


class DamagedFileError(NoTablesError):
    def __init__(self, fault: str, command: str) -> None:
        self.fault = fault
        super().__init__(f"the solution table {fault}: run `{command}` to rebuild it")

    def __reduce__(self) -> tuple[type[NoTablesError], tuple[str]]:
        return NoTablesError, (str(self),)


def write_blocks(path: Path, header: Iterable[bytes], blocks: Sequence[bytes]) -> None:
    """`header` ends with the slices' entries. The file gets its name once it is on the disk."""
    index = b"".join([*header, *(BLOCK_ENTRY.pack(len(block), crc32(block)) for block in blocks)])
    partial = path.with_name(path.name + PARTIAL_SUFFIX)
    partial.parent.mkdir(exist_ok=True)
    try:
        with partial.open("wb") as file:
            file.writelines([index, CHECKSUM.pack(crc32(index)), *blocks])
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class SliceEntry(NamedTuple):
    first_block: int
    fields: Sequence[int]
    """What the index holds after the slice's number."""


class BlockFile:
    """A file's checked index. It holds no descriptor, so threads and forks may share it.

    A subclass reads the header, and then calls `_read_index`.
    """

    def __init__(self, folder: Path, name: str, layer: Layer, rebuild_command: str) -> None:
        self._path = folder / name
        self._name = name
        self._layer = layer
        self._rebuild_command = rebuild_command
        try:
            self.size = self._path.stat().st_size
        except OSError as error:
            raise self._unreadable(error) from None

    def check(self, slices: Iterable[int]) -> None:
        """Makes sure that the file has these slices, and that every block matches its checksum."""
        for slice_ in slices:
            self._entry(slice_)
        for number in range(len(self._checksums)):
            self._read_checked(number)

    def _read_header(self, layout: Struct, magic: bytes, latest: int) -> tuple[int, ...]:
        """Checks the magic, version, geese and distance. Returns the version and what follows."""
        if not magic.startswith(self._read(0, min(len(magic), self.size))):
            raise self._damaged("is not a file of this program")
        _, version, geese, distance, *rest = layout.unpack(self._read(0, layout.size))
        if not 1 <= version <= latest:
            raise self._damaged(f"has format version {version}, which this release cannot read")
        if (geese, distance) != self._layer:
            raise self._damaged("holds other positions than its name says")
        return version, *rest

    def _read_index(
        self, start: int, slice_entry: Struct, *, slices: int, blocks: int, planes: int
    ) -> None:
        """The slices' entries begin at `start`, and each slice has so many `planes`."""
        blocks_start = start + slices * slice_entry.size
        index_size = blocks_start + blocks * BLOCK_ENTRY.size
        index = self._read(0, index_size)
        if CHECKSUM.pack(crc32(index)) != self._read(index_size, CHECKSUM.size):
            raise self._damaged("has a damaged index")

        self._slices: dict[int, SliceEntry] = {}
        first_block = 0
        for slice_, *fields in slice_entry.iter_unpack(index[start:blocks_start]):
            if not is_slice(slice_) or layer_of(slice_) != self._layer:
                raise self._damaged("lists a slice that is not its own")
            self._slices[slice_] = SliceEntry(first_block, fields)
            first_block += planes * shape_of(slice_).blocks
        if first_block != blocks:
            raise self._damaged("lists the wrong number of blocks")

        entries = list(BLOCK_ENTRY.iter_unpack(index[blocks_start:]))
        sizes = (size for size, _ in entries)
        self._checksums = array("L", (checksum for _, checksum in entries))
        self._offsets = array("Q", accumulate(sizes, initial=index_size + CHECKSUM.size))
        if self._offsets[-1] != self.size:
            raise self._damaged("is cut short" if self._offsets[-1] > self.size else "is too long")

    def _entry(self, slice_: int) -> SliceEntry:
        if slice_ not in self._slices:
            raise self._damaged("lacks a slice")
        return self._slices[slice_]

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
        return DamagedFileError(f"{self._name} {fault}", self._rebuild_command)

    def _unreadable(self, error: OSError) -> DamagedFileError:
        if isinstance(error, FileNotFoundError):
            return self._damaged(MISSING)
        return self._damaged(f"cannot be read ({error.strerror})")


Key = TypeVar("Key")
File = TypeVar("File", bound=BlockFile)


class FileCache(Generic[Key, File]):
    """Reads each file's index once, unless the file turns out to be damaged."""

    def __init__(self, open_file: Callable[[Key], File]) -> None:
        self._open = open_file
        self._files: dict[Key, File] = {}

    @contextmanager
    def reading(self, key: Key) -> Iterator[File]:
        try:
            file = self._files.get(key)
            if file is None:
                file = self._files[key] = self._open(key)
            yield file
        except DamagedFileError:
            self._files.pop(key, None)  # so that a repair takes effect without a restart
            raise
