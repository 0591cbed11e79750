"""Builds the tables, layer by layer, with a thread on each core."""

import errno
import fcntl
import shutil
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from foxgeese._machine import usable_cores
from foxgeese._rules.notation import FOX, GEESE
from foxgeese._rules.rules import Rules
from foxgeese.errors import NoTablesError
from foxgeese.solution import _blocks
from foxgeese.solution._cost import Cost, estimate, layers_in_memory, masks_in
from foxgeese.solution._folder import solve_command
from foxgeese.solution._format import (
    NOT_CONVERGED,
    Counts,
    DamagedFileError,
    LayerFile,
    SolvedSlice,
    write_layer,
)
from foxgeese.solution._native import Masks, lib, numbering, shape_of
from foxgeese.solution._plan import GOALS, SURVIVE, WIN, Layer, Plan, layer_of, table_of
from foxgeese.solution._slice import SliceSolver, side_after_capture
from foxgeese.solution._store import Store

_MAX_THREADS: Final = 32  # each needs memory for a slice


class Solver:
    """Call `find_unsolved` and then `solve`, both inside `locked`."""

    def __init__(self, folder: Path, plan: Plan, *, portable: bool = False) -> None:
        self._folder = folder
        self._plan = plan
        self._portable = portable
        self._threads = min(usable_cores(), _MAX_THREADS)
        self._store = Store(folder)
        # The planes in memory: by layer and side, and then by slice and goal.
        self._planes: dict[tuple[Layer, int], dict[tuple[int, int], Masks | None]] = {}
        self._unsolved: list[Layer] = []

    @property
    def masks_left(self) -> int:
        """The work that `solve` has to do, in the unit of its progress."""
        return sum(masks_in(self._plan, layer) for layer in self._unsolved)

    @property
    def cost(self) -> Cost:
        return estimate(self._plan, self._unsolved, self._threads)

    def find_unsolved(self) -> list[str]:
        """Finds the layers to solve. Returns what is wrong with the files that it will replace."""
        faults = []
        for table in self._plan.tables:
            try:
                LayerFile(self._folder, table).check(self._plan.slices[table.layer])
            except DamagedFileError as error:
                self._unsolved.append(table.layer)
                if (self._folder / table.path).exists():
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
                f"make room, and `{solve_command(self._plan.rules)}` will go on from here"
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
        write_layer(self._folder, table_of(self._plan.rules, layer), solved)

    def _forget_all_but_successors(self, layer: Layer) -> None:
        same_geese, after_capture = layers_in_memory(layer)
        side = side_after_capture(self._plan.rules)
        wanted = [(each, FOX) for each in same_geese] + [(each, side) for each in after_capture]
        self._planes = {key: self._planes.get(key, {}) for key in wanted}

    def _plane(self, slice_: int, goal: int, side: int) -> Masks | None:
        planes = self._planes[layer_of(slice_), side]
        if (slice_, goal) not in planes:
            planes[slice_, goal] = self._store.plane(self._plan.rules, slice_, goal, side)
        return planes[slice_, goal]

    def _solve_slice(self, slice_: int) -> SolvedSlice:
        rules = table_of(self._plan.rules, layer_of(slice_)).rules
        converged, blocks, tallies = [], [], {}
        for goal in GOALS:
            plies, planes = self._solve_goal(rules, slice_, goal)
            converged.append(plies)
            blocks += _blocks.compress(rules, slice_, planes)
            for side in (GEESE, FOX):
                tallies[goal, side] = lib.fgs_count(numbering, slice_, planes[side])
            kept = planes[FOX] if tallies[goal, FOX].bad else None
            self._planes[layer_of(slice_), FOX][slice_, goal] = kept
        placements = tallies[WIN, GEESE].all
        wins = [
            count
            for side in (GEESE, FOX)
            for count in (placements - tallies[WIN, side].bad, tallies[SURVIVE, side].bad)
        ]
        return SolvedSlice(Counts(placements, *wins), converged, blocks)

    def _solve_goal(self, rules: Rules, slice_: int, goal: int) -> tuple[int, list[Masks]]:
        """The plies after which the values converge, and each side's plane at quiet count 0."""
        solver = SliceSolver(rules, slice_, goal, portable=self._portable)
        deque(solver.read_exits(self._plane), maxlen=0)
        plies = max(solver.sweeps(FOX, rules.quiet_limit))
        planes = [*solver.planes]
        if plies == rules.quiet_limit:
            # The geese's plane is now one ply short of the limit, and that ply may matter.
            plies, planes[FOX] = NOT_CONVERGED, solver.detach(FOX)
            deque(solver.sweeps(GEESE, rules.quiet_limit), maxlen=0)
        return plies, [*planes, solver.landed()] if rules.chains else planes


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
