"""The collection is sound, as far as can be told without the tables."""

import gzip
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from foxgeese import Engine
from foxgeese._puzzles import COLLECTION_FILE, DAILIES
from tests.samples import DATA
from tools.bench.facts import wins_within
from tools.puzzles.checks import faults_of, faults_of_collection, shows_payoff
from tools.puzzles.duplicates import Reserved
from tools.puzzles.measures import positions_along
from tools.puzzles.rating import share_solved
from tools.puzzles.solution import Entry, Right, Step, save


def sample(entries, count, keep=lambda puzzle: True):
    return Random(1).sample([entry for entry in entries if keep(entry.puzzle)], count)


def test_there_are_enough_for_both_sides_within_the_size(entries):
    assert len(entries) >= 2000
    assert 3 * sum(entry.start.turn == "fox" for entry in entries) >= len(entries)
    assert len(gzip.compress(COLLECTION_FILE.read_bytes(), 6)) <= 150_000


def test_each_theme_has_plenty(entries, in_node):
    counts = Counter(theme for entry in entries for theme in entry.puzzle.themes)
    assert sorted(counts) == sorted(in_node("() => THEMES"))
    assert min(counts.values()) >= 50


def test_a_daily_puzzle_takes_more_than_one_move_and_may_be_for_either_side(entries):
    assert min(len(entry.puzzle.line) for entry in entries[:DAILIES]) == 3
    assert 1 / 3 < sum(entry.start.turn == "fox" for entry in entries[:DAILIES]) / DAILIES < 2 / 3


@pytest.mark.slow
def test_none_is_a_duplicate_or_measures_the_engine(entries):
    assert list(faults_of_collection(entries, Reserved([DATA]))) == []


def endings(position, step, plies=1):
    for move, reply, then in step.right:
        after = position.play(move)
        yield from endings(after.play(reply), then, plies + 2) if then else [(after, plies)]


def test_every_accepted_line_brings_the_payoff_as_soon_as_the_main_line(entries):
    failing = {
        entry.puzzle.id
        for entry in entries
        for end, plies in endings(entry.start, entry.solution)
        if plies > len(entry.puzzle.line) or not shows_payoff(entry.puzzle, end)
    }
    assert failing == set()


@pytest.mark.parametrize(
    ("id_", "moves"), [(1190, "c4-d4 d5-c5 d4-c4"), (488, "e2-e3 e5-e6 c6-d6"), (488, "e2-e3")]
)
def test_keeping_the_result_is_no_payoff(entries, id_, moves):
    entry = entries[id_ - 1]
    assert not shows_payoff(entry.puzzle, positions_along(entry.start, moves.split())[-1])


def test_a_sample_has_no_fault(entries):
    assert [fault for entry in sample(entries, 150) for fault in faults_of(entry)] == []


def test_short_finishes_by_the_python_rules(entries):
    for entry in sample(entries, 30, lambda each: each.goal == "finish" and len(each.line) <= 3):
        start, line = entry.start, entry.puzzle.line
        winning = [
            move
            for move in start.legal_moves
            if wins_within(start.play(move), start.turn, len(line) - 1)
        ]
        assert winning == line[:1]


def test_hard_agrees_with_the_tables_on_the_only_move(entries):
    engine, chosen = Engine(), sample(entries, 60, lambda puzzle: puzzle.goal != "finish")
    found = [engine.search(entry.start, nodes=20_000, seed=1).move for entry in chosen]
    assert (
        sum(move == entry.puzzle.line[0] for move, entry in zip(found, chosen, strict=True)) >= 57
    )


def test_stronger_levels_solve_more_and_lower_ratings_are_easier(entries):
    def solved(level, least, most):
        band = sample(entries, 140, lambda puzzle: least <= puzzle.rating < most)
        return sum(share_solved(level, entry, "test", tries=2) for entry in band)

    bands = (0, 1000), (1000, 1600), (1600, 3000)
    table = [[solved(level, *band) for level in ("1", "5", "9")] for band in bands]
    assert all(weak < middle < strong for weak, middle, strong in table)
    assert all(easy > middle > hard for easy, middle, hard in zip(*table, strict=True))


def test_the_file_is_written_as_it_was_read(entries, tmp_path):
    save(tmp_path / "again.tsv", entries)
    assert (tmp_path / "again.tsv").read_bytes() == COLLECTION_FILE.read_bytes()


def with_wrong(step, **fields):
    return Step(step.right, [step.wrong[0]._replace(**fields), *step.wrong[1:]])


def with_first_moves_swapped(step):
    moves = step.wrong[0].moves
    return Step([Right(moves[0])], with_wrong(step, moves=[step.line[0], *moves[1:]]).wrong)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda step: with_wrong(step, why="allows-trap"), "does not show allows-trap"),
        (lambda step: with_wrong(step, moves=[]), "each legal move once"),
        (lambda step: Step([Right(step.line[0])], step.wrong), "stops before the payoff"),
        (with_first_moves_swapped, "misjudges"),
    ],
)
def test_the_checks_notice_damage(entries, damage, fault):
    [(puzzle, solution)] = sample(entries, 1, lambda p: "trap" in p.themes and len(p.line) == 3)
    assert any(fault in found for found in faults_of(Entry(puzzle, damage(solution))))


def test_the_checks_notice_tables_that_disagree(entries):
    [entry] = sample(entries, 1, lambda puzzle: puzzle.goal == "hold")
    assert any("tables disagree" in found for found in faults_of(entry, lambda _: "geese"))
    assert any("misjudges" in found for found in faults_of(entry, lambda _: "geese"))
    assert any("does not show" in found for found in faults_of(entry, lambda _: "draw"))


def test_the_checks_notice_a_mirror_image(entries, tmp_path):
    first = entries[0]
    ranks, rest = first.puzzle.position.split(" ", 1)
    position = f"{'/'.join(rank[::-1] for rank in ranks.split('/'))} {rest}"
    line = [move.translate(str.maketrans("abcefg", "gfecba")) for move in first.puzzle.line]
    image = Entry(replace(first.puzzle, id="2", position=position, line=line), first.solution)
    assert image.start != first.start
    assert list(faults_of_collection([first, image], Reserved([]))) == [
        "2: it is a duplicate of an earlier one"
    ]
    (tmp_path / "measures.jsonl").write_text(f'{{"position": "{position}"}}')
    assert list(faults_of_collection([first], Reserved([tmp_path]))) == [
        "1: its line overlaps a reserved position"
    ]
