"""The page names the winners that the docs do. `make test-tables` holds it to the tables."""

import json
import re
from pathlib import Path

from foxgeese import Rules
from foxgeese.solution._plan import with_every_start

ROOT = Path(__file__).parents[2]
ROW = re.compile(r"^\| `(\S+)` \| (geese|fox|draw) \|", re.MULTILINE)


def test_the_page_names_the_winners_of_the_table_of_results():
    rows = ROW.findall((ROOT / "docs" / "solution.md").read_text(encoding="utf-8"))
    documented = {
        str(each): winner for rules, winner in rows for each in with_every_start(Rules.parse(rules))
    }
    assert json.loads((ROOT / "static/js/game/solved.json").read_bytes()) == documented
    assert documented["classic"] == "geese"
