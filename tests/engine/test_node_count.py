"""Almost any change to a search changes how many nodes it visits, so these catch one by accident.

After a change on purpose, measure it with `make bench`, and then put the new counts here.
"""

import pytest

from foxgeese import Position
from tests.samples import rows, trap, unfinished


@pytest.mark.parametrize(
    ("rules", "depth", "nodes"), [("classic", 12, 349_926), ("traditional", 8, 347_986)]
)
def test_hard_visits_a_fixed_number_of_nodes(c_engine, rules, depth, nodes):
    positions = [Position.start(rules), *unfinished(rules, 8)]
    positions += [Position.parse(row["position"], rules) for row in rows("critical")[:8]]
    assert sum(c_engine.search(p, depth=depth, seed=1).nodes for p in positions) == nodes


def test_a_proof_visits_a_fixed_number_of_nodes(c_engine):
    found = c_engine.search(Position.parse(trap(11)), depth=64, seed=1)
    assert (found.win_in, found.nodes) == (11, 8_876)
