"""Rates a puzzle by how often each level solves it."""

from collections.abc import Iterable, Iterator
from random import Random
from statistics import mean

from foxgeese._ladder import LADDER
from foxgeese.engine._core import Budget
from foxgeese.engine._native import NativeCore
from tools.puzzles.solution import SOUND, Entry, Step

# The rating of each level. The top one solves nearly all, and is too slow to ask often.
RATERS = {level: 600 + 150 * place for place, level in enumerate(LADDER[:-1])}
TRIES = 12
BANDS = (0, 700, 1000, 1300, 1600, 1900)

_PER_PLY = 50  # a longer line is more work for a person, even where every move is natural
_TOP_NODES = 20_000
_CORE = NativeCore(hash_mb=1)


def solves(level: str, entry: Entry, rng: Random) -> bool:
    """Whether the level finds a right move at every point.

    It cannot be told of a payoff short of the game's end, so there a sound move will do as well.
    """
    budget = Budget(nodes=None if level in RATERS else _TOP_NODES)
    position = entry.start
    step: Step | None = entry.solution
    while step:
        move = _CORE.search(position, level, budget, rng.getrandbits(32)).move
        right = next((each for each in step.right if each.move == move), None)
        if not right:
            is_sound = any(why == SOUND and move in moves for why, _, moves in step.wrong)
            return is_sound and entry.puzzle.goal != "finish"
        if step := right.then:
            position = position.play(move).play(right.reply)
    return True


def share_solved(level: str, entry: Entry, purpose: str, tries: int = TRIES) -> float:
    """Each purpose has seeds of its own."""
    rng = Random(f"{purpose} {level} {entry.puzzle.position}")
    return sum(solves(level, entry, rng) for _ in range(tries)) / tries


def shares_of(entry: Entry) -> list[float]:
    return [share_solved(level, entry, "rating") for level in RATERS]


def rating_from(shares: list[float], plies: int) -> int:
    """The rating at which Elo's formula expects as many solutions as there were."""

    def error(rating: int) -> float:
        expected = sum(1 / (1 + 10 ** ((rating - own) / 400)) for own in RATERS.values())
        return abs(expected - sum(shares))

    return min(range(400, 2210, 10), key=error) + _PER_PLY * (plies - 1)


def report(entries: Iterable[Entry], tries: int) -> Iterator[str]:
    """A table of the percentage that each level solves in each band, with fresh seeds."""
    bands: dict[int, list[Entry]] = {floor: [] for floor in BANDS}
    for entry in entries:
        bands[max(floor for floor in BANDS if floor <= entry.puzzle.rating)].append(entry)
    yield f"| Rating from | Puzzles | {' | '.join(LADDER)} |"
    yield "|--:" * (2 + len(LADDER)) + "|"
    for floor, band in bands.items():
        shares = (
            mean(
                share_solved(level, each, "report", tries if level in RATERS else 1)
                for each in band
            )
            for level in LADDER
        )
        yield f"| {floor} | {len(band)} | {' | '.join(f'{100 * s:.0f}' for s in shares)} |"
