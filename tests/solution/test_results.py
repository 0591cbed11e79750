"""The page names the winners that the docs do. `make test-tables` holds it to the tables."""

import json
import re
from dataclasses import replace
from pathlib import Path

from foxgeese import Rules

ROOT = Path(__file__).parents[2]
ROW = re.compile(r"^\| `(\S+)` \| (geese|fox|draw) \| (geese|fox|draw) \|", re.MULTILINE)


def test_the_page_names_the_winners_of_the_table_of_results():
    rows = ROW.findall((ROOT / "docs" / "solution.md").read_text(encoding="utf-8"))
    documented = {
        str(replace(Rules.parse(rules), fox_first=fox_first)): winner
        for rules, *winners in rows
        for fox_first, winner in zip((False, True), winners, strict=True)
    }
    assert json.loads((ROOT / "static/js/game/solved.json").read_bytes()) == documented
    assert documented["classic"] == "geese"
