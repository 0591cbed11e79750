"""Almost any change to a search changes how many nodes it visits, so these catch one by accident.

After a change on purpose, measure it with `make bench`, and then put the new counts here.
"""

import pytest

from foxgeese import Position
from foxgeese.engine._core import Budget
from tests.samples import rows, trap, unfinished
from tools.bench.distances import without_distance_network


@pytest.mark.parametrize(
    ("rules", "depth", "nodes"), [("classic", 12, 349_926), ("traditional", 8, 347_986)]
)
def test_hard_visits_a_fixed_number_of_nodes(rules, depth, nodes):
    positions = [Position.start(rules), *unfinished(rules, 8)]
    positions += [Position.parse(row["position"], rules) for row in rows("critical")[:8]]
    core = without_distance_network()
    assert sum(core.search(p, "hard", Budget(depth=depth), 1).nodes for p in positions) == nodes


def test_the_distance_search_visits_a_fixed_number_of_nodes(c_engine):
    positions = [Position.parse(row["position"]) for row in rows("distances")[:8]]
    assert sum(c_engine.search(p, depth=10, seed=1).nodes for p in positions) == 129_973


def test_a_proof_visits_a_fixed_number_of_nodes():
    found = without_distance_network().search(Position.parse(trap(11)), "hard", Budget(depth=64), 1)
    assert (found.win_in, found.nodes) == (11, 8_876)
