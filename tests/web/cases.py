"""The requests and replies that the server and the browser's own backend must both honour.

A case's `reply` is a part of the real one. Objects match on the keys that it lists, where null
also matches an absent key and an empty object only an empty one. Lists match item by item.
"""

import json
from pathlib import Path

_FILE = Path(__file__).parents[1] / "data" / "api_cases.json"
CASES = json.loads(_FILE.read_text())["cases"]


def check(case, status, reply):
    assert status == case["status"], f"{case['name']}: {reply}"
    seen = _part_of(reply, like=case["reply"])
    # As text, because in Python 1 == True.
    assert json.dumps(seen) == json.dumps(case["reply"]), f"{case['name']}: {seen}"
    if status != 200:
        assert reply["detail"]
        assert case.get("detail_has", "") in reply["detail"], f"{case['name']}: {reply}"


def _part_of(value, like):
    if isinstance(value, dict) and isinstance(like, dict) and like:
        return {key: _part_of(value.get(key), like[key]) for key in like}
    if isinstance(value, list) and isinstance(like, list) and len(value) == len(like):
        return list(map(_part_of, value, like))
    return value
