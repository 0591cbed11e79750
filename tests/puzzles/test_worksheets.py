"""Which puzzles a worksheet gets."""

from collections import Counter

SHEETS = """() => ["", ...THEMES].map((theme) => [
    theme,
    DIFFICULTIES.map((difficulty) => [1, 2, 3, 4, 1e15].map((sheet) =>
        worksheetOf(puzzles, { theme, difficulty, sheet }).map(({ id }) => Number(id)))),
])"""


def test_every_theme_and_difficulty_has_four_sheets_that_share_no_puzzle(entries, in_node):
    for theme, difficulties in in_node(SHEETS):
        assert {len(set(sheet)) for sheets in difficulties for sheet in sheets} == {6}
        uses = Counter(id_ for sheets in difficulties for sheet in sheets[:4] for id_ in sheet)
        assert max(uses.values()) == 1

        rising = [entries[id_ - 1].puzzle for first, *_ in difficulties for id_ in first]
        assert all(not theme or theme in puzzle.themes for puzzle in rising)
        assert rising == sorted(rising, key=lambda puzzle: puzzle.rating)
