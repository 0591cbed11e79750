"""The rating, the streak, the missed puzzles and the next one follow from the attempts."""

from datetime import datetime
from statistics import mean
from zoneinfo import ZoneInfo

import pytest

OSLO, LOS_ANGELES, SYDNEY = "Europe/Oslo", "America/Los_Angeles", "Australia/Sydney"
RUN = """({ strength, count, theme }) => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const among = puzzles.filter(hasTheme(theme));
    const [attempts, seen] = [[], []];
    for (let at = 0; at < count; at++) {
        const { id, rating, position, themes } = nextPuzzle(puzzles, attempts, { among, random });
        seen.push({ id, rating, themes, side: position.split(" ")[1], own: ratingOf(attempts) });
        const solved = random() < 1 / (1 + 10 ** ((rating - strength) / 400));
        attempts.push({ puzzle: id, rating, at, solved });
    }
    return seen;
}"""


def attempt(puzzle, at, solved, rating=500):
    return {"puzzle": str(puzzle), "rating": rating, "at": at, "solved": solved}


def moment(time, place=OSLO):
    local = datetime.fromisoformat(f"2027-{time}").replace(tzinfo=ZoneInfo(place))
    minutes = local.utcoffset().total_seconds() / 60
    return {"day": str(local.date()), "at": local.timestamp() * 1000, "zone": minutes}


def test_only_first_attempts_are_rated_in_whatever_order_they_come(in_node):
    first = [attempt(1, 1, False), attempt(2, 2, True), attempt(3, 2, True, 900)]
    again = [attempt(1, 3, True), attempt(2, 4, False)]
    lists = [[], first[:1], first[1:2], first, first + again, (first + again + first)[::-1]]
    new, failed, solved, *same = in_node("(lists) => lists.map(ratingOf)", lists)
    assert failed < new == 500 < solved
    assert same == [same[0]] * 3


def test_a_puzzle_is_missed_until_it_is_solved_cleanly(in_node):
    attempts = [attempt(1, 1, False), attempt(2, 2, False), attempt(3, 3, False)]
    attempts += [attempt(4, 4, True), attempt(2, 5, True), attempt(1, 6, False)]
    assert in_node("missed", attempts[::-1]) == ["3", "1"]


WALK = """([run, attempts, results]) => results.map((solved, turn) => {
    const { id, rating } = nextInRun(run, puzzles, attempts);
    run = withShown(run, id);
    if (solved !== null) attempts.push({ puzzle: id, rating, at: 100 + turn, solved });
    return Number(id);
})"""


def test_skipping_goes_through_all_the_missed_puzzles_and_then_a_run_goes_on(in_node):
    def walk(results):
        misses = [attempt(number, at, False) for at, number in enumerate((9, 7, 8, 5, 6))]
        return in_node(WALK, [{"retries": True}, misses, results])

    assert walk([None] * 7) == [9, 7, 8, 5, 6, 9, 7]
    assert walk([None, True, False, None, None, None, None]) == [9, 7, 8, 5, 6, 9, 8]
    assert len(set(walk([True] * 7))) == 7


def test_skipping_shows_a_whole_theme_before_any_puzzle_comes_again(entries, in_node):
    ids = [int(puzzle.id) for puzzle, _ in entries if "breakthrough" in puzzle.themes]
    order = in_node(WALK, [{"theme": "breakthrough"}, [], [None] * (len(ids) + 2)])
    assert sorted(order[:-2]) == ids
    assert order[-2:] == order[:2]


def test_only_a_first_miss_costs_points(in_node):
    source = "(lists) => lists.map((attempts) => costOfMiss({ id: '1', rating: 500 }, attempts))"
    assert in_node(source, [[], [attempt(1, 1, True)]]) == [80, 0]


@pytest.mark.slow
@pytest.mark.parametrize("strength", [700, 1300, 1900])
def test_an_endless_run_finds_the_players_strength(in_node, strength):
    seen = in_node(RUN, {"strength": strength, "count": 120})
    assert len({each["id"] for each in seen}) == 120
    assert seen[0]["rating"] < 650
    assert abs(mean(each["own"] for each in seen[60:]) - strength) < 150
    assert max(abs(each["rating"] - each["own"]) for each in seen) < 250
    assert 40 <= sum(each["side"] == "f" for each in seen) <= 80


def test_a_theme_is_used_up_before_it_comes_round_again(entries, in_node):
    ids = {puzzle.id for puzzle, _ in entries if "squeeze" in puzzle.themes}
    seen = in_node(RUN, {"strength": 1000, "count": len(ids) + 3, "theme": "squeeze"})
    order = [each["id"] for each in seen]
    assert set(order[:-3]) == ids
    assert order[-3:] == order[:3]


STREAKS = {
    "none yet": ([], ("01-31T12:00",), 0),
    "either side of midnight": ([("01-30T23:59",), ("01-31T00:01",)], ("01-31T00:02",), 2),
    "today's is still to do": ([("01-29T00:01",), ("01-30T23:59",)], ("01-31T23:59",), 2),
    "twice in a day": ([("01-31T08:00",), ("01-31T20:00",)], ("01-31T21:00",), 1),
    "yesterday was missed": ([("01-29T23:59",)], ("01-31T00:01",), 0),
    "begun again": ([("01-28T12:00",), ("01-29T23:59",), ("01-31T00:01",)], ("01-31T12:00",), 1),
    "summer time begins": ([("03-27T00:30",), ("03-28T23:30",)], ("03-29T23:30",), 2),
    "summer time ends": ([("10-30T00:30",), ("10-31T23:30",)], ("11-01T23:30",), 2),
    "missed as the clocks change": ([("03-27T12:00",)], ("03-29T12:00",), 0),
    "landed in the east": ([("01-29T08:00", LOS_ANGELES)], ("01-31T20:00", SYDNEY), 1),
    "went on in the east": (
        [("01-28T08:00", LOS_ANGELES), ("01-29T08:00", LOS_ANGELES), ("01-31T20:00", SYDNEY)],
        ("02-01T09:00", SYDNEY),
        3,
    ),
    "missed after a trip": ([("01-29T08:00", LOS_ANGELES)], ("02-01T20:00", SYDNEY), 0),
    "back a day in the west": (
        [("01-30T08:00", SYDNEY), ("01-31T00:30", SYDNEY)],
        ("01-30T21:00", LOS_ANGELES),
        2,
    ),
    "a clock was wrong": ([("01-30T12:00",), ("12-24T12:00",)], ("01-31T12:00",), 1),
}


def test_the_streak(in_node):
    cases = {
        name: [[attempt(1, 0, False) | moment(*each) for each in dailies], moment(*now)]
        for name, (dailies, now, _) in STREAKS.items()
    }
    source = """(cases) => Object.fromEntries(Object.entries(cases).map(
        ([name, [dailies, { day, ...now }]]) => {
            const other = { puzzle: "2", rating: 500, solved: true, ...now };
            return [name, streakOf([...dailies, other], day, now)];
        }))"""
    assert in_node(source, cases) == {name: length for name, (*_, length) in STREAKS.items()}
