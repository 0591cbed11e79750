"""Solves the tables: who wins each position."""

from collections import deque
from collections.abc import Mapping
from pathlib import Path

from foxgeese._rules.notation import FOX, GEESE
from foxgeese._rules.rules import Rules
from foxgeese.solution import _blocks
from foxgeese.solution._builder import Builder
from foxgeese.solution._cost import Cost, estimate, layers_in_memory
from foxgeese.solution._folder import solve_command
from foxgeese.solution._format import NOT_CONVERGED, Counts, LayerFile, SolvedSlice, write_layer
from foxgeese.solution._native import Masks, lib, numbering
from foxgeese.solution._plan import GOALS, SURVIVE, WIN, Layer, Plan, layer_of, table_of
from foxgeese.solution._slice import SliceSolver, side_after_capture
from foxgeese.solution._store import Store


class Solver(Builder[SolvedSlice]):
    def __init__(self, folder: Path, plan: Plan, *, portable: bool = False) -> None:
        super().__init__(folder, plan, solve_command(plan.rules))
        self._portable = portable
        self._store = Store(folder)
        # The planes in memory: by layer and side, and then by slice and goal.
        self._planes: dict[tuple[Layer, int], dict[tuple[int, int], Masks | None]] = {}

    @property
    def cost(self) -> Cost:
        return estimate(self._plan, self._unsolved, self._threads)

    def _open(self, layer: Layer) -> LayerFile:
        return LayerFile(self._folder, table_of(self._plan.rules, layer))

    def _write(self, layer: Layer, slices: Mapping[int, SolvedSlice]) -> None:
        write_layer(self._folder, table_of(self._plan.rules, layer), slices)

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
