"""An id and a day keep their puzzle in every release. Never edit the frozen values to pass."""

import hashlib
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from foxgeese import Position
from foxgeese._puzzles import daily_puzzle, puzzles, read_collection
from foxgeese.web import create_app
from tools.puzzles.checks import faults_of
from tools.puzzles.choosing import extend, rate_again
from tools.puzzles.composer import Composer
from tools.puzzles.duplicates import Reserved
from tools.puzzles.solution import load

# Beside the tests, since no puzzle may have a position from tests/data.
FROZEN = Path(__file__).with_name("version-1.tsv")
RELEASED = 2112
DIGEST = "17a52ab0af410958784501f0c1847c81899b2b2790a149a091f96a24b9927cd4"
DAYS = {
    "0001-01-01": "839",
    "1969-12-31": "1000",
    "1970-01-01": "1",
    "2027-01-31": "850",
    "2027-03-28": "906",
    "2028-02-29": "244",
    "9999-12-31": "897",
}


def identity(puzzle):
    return f"{puzzle.id} {puzzle.position} {puzzle.goal} {' '.join(puzzle.line)}"


def test_no_released_id_has_changed_its_puzzle():
    released = "\n".join(identity(puzzles()[str(id_)]) for id_ in range(1, RELEASED + 1))
    assert hashlib.sha256(released.encode()).hexdigest() == DIGEST


def test_version_1_is_read_alike_here_and_in_the_page(in_node):
    frozen = load(FROZEN)
    assert {puzzle.goal for puzzle, _ in frozen} == {"finish", "win", "hold"}
    for puzzle, solution in frozen:
        assert identity(puzzle) == identity(puzzles()[puzzle.id])
        assert solution.line == puzzle.line
    read = in_node("() => puzzles.map(({ solution, ...fields }) => fields)", collection=FROZEN)
    assert read == [asdict(puzzle) for puzzle, _ in frozen]


@pytest.mark.parametrize("text", ["", "<!doctype html>", FROZEN.read_text().replace("1", "2", 1)])
def test_another_text_is_refused(in_node, text):
    with pytest.raises(ValueError, match="not version 1"):
        list(read_collection(text))
    source = "(text) => { try { readCollection(text) } catch ({ message }) { return message } }"
    assert "not version 1" in in_node(source, text)


def test_a_day_has_the_same_puzzle_in_the_api_and_the_page(in_node):
    client = create_app().test_client()
    served = {day: client.get(f"/api/v1/puzzles/daily?date={day}").json["id"] for day in DAYS}
    assert served == DAYS
    assert in_node("(days) => days.map(dailyId)", [*DAYS]) == [*DAYS.values()]


def test_no_daily_puzzle_comes_twice_in_a_thousand_days():
    first = date(2027, 1, 1).toordinal()
    assert len({daily_puzzle(date.fromordinal(first + n)).id for n in range(1000)}) == 1000


def test_rating_again_changes_nothing_else(entries):
    entry = entries[0]
    puzzle, solution = rate_again(entry._replace(puzzle=replace(entry.puzzle, rating=0)))
    assert puzzle.rating > 0
    assert (replace(puzzle, rating=entry.puzzle.rating), solution) == entry


def test_new_puzzles_go_after_the_old_and_duplicates_stay_out(entries):
    """A trap in one needs the tables only to word its refutations, so a stand-in will do."""
    old, new, *_ = [e for e in entries if "trap" in e.puzzle.themes and len(e.puzzle.line) == 1]
    composer = Composer(SimpleNamespace(winner=lambda _: "geese"))
    mined = [Position.start(), old.start, new.start, new.start]
    kept, added = extend([old], mined, composer, Reserved([]), wanted=100)
    assert kept == old
    assert identity(added.puzzle) == identity(replace(new.puzzle, id="2"))
    assert faults_of(added) == []
