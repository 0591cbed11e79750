"""A plain solver to compare with. It shares no code with the real one, and has no mirror images,
numbering, files or skipped work."""

from functools import cache
from itertools import combinations, product

RANKS = [
    [8 * rank + file for file in range(7) if 2 <= rank <= 4 or 2 <= file <= 4] for rank in range(7)
]
BOARD = frozenset(point for rank in RANKS for point in rank)
STEPS = (1, -1, 8, -8)
NEAR = {point: BOARD & {point + step for step in STEPS} for point in BOARD}


def flocks_of(counts):
    choices = (combinations(rank, count) for rank, count in zip(RANKS, counts, strict=True))
    return [frozenset(sum(ranks, ())) for ranks in product(*choices)]


def counts_of(flock):
    return tuple(len(flock.intersection(rank)) for rank in RANKS)


def goose_moves(flock, steps):
    """Where each lands, and the flock after it."""
    moves = ((goose, goose + step) for goose in flock for step in steps)
    return [(to, flock - {goose} | {to}) for goose, to in moves if to in BOARD and to not in flock]


def jumps(flock):
    """Where each starts and lands, and the flock after it."""
    vacant = BOARD - flock
    return [
        (goose - step, goose + step, flock - {goose})
        for goose in flock
        for step in STEPS
        if goose - step in vacant and goose + step in vacant
    ]


class PlainSolver:
    def __init__(self, quiet_limit):
        self.quiet_limit = quiet_limit
        self._solve = cache(self._solve)

    def good(self, flock, side, draws_count, quiet=0):
        """The fox's points on which the geese win, or, if `draws_count`, win or draw."""
        if len(flock) < 9:
            return frozenset()
        by_plies_left = self._solve(self._counts(flock), draws_count)
        return by_plies_left[min(self.quiet_limit - quiet, len(by_plies_left) - 1)][side][flock]

    _counts = staticmethod(cache(counts_of))

    def _solve(self, counts, draws_count):
        geese, fox, advances, captures, sideways = {}, {}, {}, {}, {}
        for flock in flocks_of(counts):
            vacant, ahead, leaps = BOARD - flock, goose_moves(flock, [8]), jumps(flock)
            sideways[flock] = goose_moves(flock, [1, -1])
            advances[flock] = frozenset().union(
                *(self.good(after, 1, draws_count) for _, after in ahead)
            )
            captures[flock] = vacant - {
                start for start, to, after in leaps if to not in self.good(after, 0, draws_count)
            }
            targets = {to for to, _ in ahead + sideways[flock]}
            blocked = {point for point in vacant if targets <= {point}}
            trapped = {point for point in vacant if NEAR[point] <= flock}
            trapped -= {start for start, _, _ in leaps}
            geese[flock] = vacant - blocked if draws_count else frozenset()
            fox[flock] = vacant if draws_count else trapped

        history = [(geese, fox)]
        while len(history) <= self.quiet_limit and history[-2:-1] != history[-1:]:
            geese, fox = history[-1]
            history.append(
                (
                    {
                        flock: advances[flock].union(*(fox[after] for _, after in moves)) - flock
                        for flock, moves in sideways.items()
                    },
                    {
                        flock: safe.difference(*map(NEAR.get, BOARD - flock - geese[flock]))
                        for flock, safe in captures.items()
                    },
                )
            )
        return history
