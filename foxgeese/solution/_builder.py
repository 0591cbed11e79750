"""Builds files layer by layer, with a thread on each core, and goes on from where it stopped."""

import errno
import fcntl
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Generic, TypeVar

from foxgeese._machine import usable_cores
from foxgeese.errors import NoTablesError
from foxgeese.solution._block_file import MISSING, BlockFile, DamagedFileError
from foxgeese.solution._cost import Cost, masks_in
from foxgeese.solution._native import shape_of
from foxgeese.solution._plan import Layer, Plan

_MAX_THREADS: Final = 32  # each needs memory for a slice

Solved = TypeVar("Solved")


class Builder(ABC, Generic[Solved]):
    """Call `find_unsolved` and then `solve`, both inside `locked`."""

    def __init__(self, folder: Path, plan: Plan, command: str) -> None:
        self._folder = folder
        self._plan = plan
        self._command = command
        self._threads = min(usable_cores(), _MAX_THREADS)
        self._unsolved: list[Layer] = []

    @property
    @abstractmethod
    def cost(self) -> Cost: ...

    @abstractmethod
    def _open(self, layer: Layer) -> BlockFile: ...

    @abstractmethod
    def _forget_all_but_successors(self, layer: Layer) -> None: ...

    @abstractmethod
    def _solve_slice(self, slice_: int) -> Solved:
        """Runs on several threads at once."""

    @abstractmethod
    def _write(self, layer: Layer, slices: Mapping[int, Solved]) -> None: ...

    @property
    def masks_left(self) -> int:
        """The work that `solve` has to do, in the unit of its progress."""
        return sum(masks_in(self._plan, layer) for layer in self._unsolved)

    def find_unsolved(self) -> list[str]:
        """Finds the layers to solve. Returns what is wrong with the files that it will replace."""
        faults = []
        for layer in self._plan.layers:
            try:
                self._open(layer).check(self._plan.slices[layer])
            except DamagedFileError as error:
                self._unsolved.append(layer)
                if not error.fault.endswith(MISSING):
                    faults.append(error.fault)
        self._require_space()
        return faults

    def solve(self, progress: Callable[[int], object] = lambda _masks: None) -> None:
        pool = ThreadPoolExecutor(self._threads)
        try:
            for layer in self._unsolved:
                self._solve_layer(layer, pool, progress)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            raise NoTablesError(
                f"no more can be written in {self._folder} ({error.strerror}): "
                f"make room, and `{self._command}` will go on from here"
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)

    def _require_space(self) -> None:
        needed, free = self.cost.disk_bytes, shutil.disk_usage(self._folder).free
        if free < needed:
            raise NoTablesError(
                f"the tables need {needed / 1e6:.1f} MB more in {self._folder}, and only "
                f"{free / 1e6:.1f} MB are free: make room, or set FOXGEESE_TABLES to another folder"
            )

    def _solve_layer(
        self, layer: Layer, pool: ThreadPoolExecutor, progress: Callable[[int], object]
    ) -> None:
        self._forget_all_but_successors(layer)
        # Largest first, so that the threads finish together.
        slices = sorted(self._plan.slices[layer], key=lambda each: -shape_of(each).masks)
        solved = {}
        for slice_, result in zip(slices, pool.map(self._solve_slice, slices), strict=True):
            solved[slice_] = result
            progress(shape_of(slice_).masks)
        self._write(layer, solved)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other solvers out of the folder. The system drops the lock if this process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "solve.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise NoTablesError(f"another `foxgeese solve` is at work in {folder}") from None
        yield
