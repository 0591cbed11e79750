"""Small closed parts of the game, which stand in for the full tables."""

import sys
from dataclasses import replace
from random import Random

from foxgeese import Rules
from foxgeese._rules.position import node_of, position_of
from foxgeese.solution._builder import locked
from foxgeese.solution._native import shape_of
from foxgeese.solution._plan import CLASSIC, Plan
from foxgeese.solution._solve import Solver
from foxgeese.solution._verify import random_position

TINY = Plan(Rules(), max_distance=13)
"""9 to 11 geese: few enough for plain Python."""
SMALL = Plan(Rules(), max_distance=20)
"""9 to 13 geese, with slices of several blocks and wins that need 25 quiet plies."""


def build(folder, plan, builder=Solver, **options):
    with locked(folder):
        solver = builder(folder, plan, **options)
        faults = solver.find_unsolved()
        solver.solve()
    return faults


def pad(folder, rules=CLASSIC.rules):
    """Makes a part pass for the whole. No move leads to the empty files that this adds."""
    for table in Plan(rules).tables:
        (folder / table.path).touch()
    return folder


def pad_distances(folder):
    for layer in CLASSIC.layers:
        (folder / layer.distances_path).touch()
    return folder


def contents(folder):
    return {
        str(path.relative_to(folder)): data
        for path in folder.rglob("*.fg[td]")
        if (data := path.read_bytes())
    }


def program(plan, setup=""):
    """The command line, as a process that gives `plan` to `solve`."""
    lines = [
        setup,
        "from foxgeese import Rules, _cli",
        "from foxgeese._cli.solution import Plan, solve",
        f"solve.context_settings['obj'] = Plan(Rules(), {plan.max_distance})",
        "_cli.main()",
    ]
    return [sys.executable, "-c", "\n".join(lines)]


def positions(plan, seed=0):
    """Unfinished positions at quiet count 0: as many as a test that is not stuck could want."""
    random = Random(seed)
    slices = [slice_ for some in plan.slices.values() for slice_ in some]
    weights = [shape_of(slice_).masks for slice_ in slices]
    for _ in range(3000):
        for slice_ in random.choices(slices, weights, k=100):
            position = at_count(random_position(random, plan.rules, slice_), 0)
            if not position.outcome:
                yield position
    raise AssertionError("the positions that the test looks for do not turn up")


def at_count(position, quiet):
    return position_of(replace(node_of(position), quiet=quiet))
