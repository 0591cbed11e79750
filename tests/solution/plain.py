"""A plain solver to compare with. It shares no code with the real one, and has no mirror images,
numbering, files, shared layers or skipped work."""

from functools import cache
from itertools import combinations, product

GEESE, FOX, LANDED = range(3)
RANKS = [
    [8 * rank + file for file in range(7) if 2 <= rank <= 4 or 2 <= file <= 4] for rank in range(7)
]
BOARD = frozenset(point for rank in RANKS for point in rank)


def flocks_of(counts):
    choices = (combinations(rank, count) for rank, count in zip(RANKS, counts, strict=True))
    return [frozenset(sum(ranks, ())) for ranks in product(*choices)]


@cache
def counts_of(flock):
    return tuple(len(flock.intersection(rank)) for rank in RANKS)


def joined_to(point, diagonals):
    has_diagonals = diagonals and sum(divmod(point, 8)) % 2 == 0
    steps = (1, 8, 7, 9) if has_diagonals else (1, 8)
    return BOARD & {point + sign * step for step in steps for sign in (1, -1)}


class PlainSolver:
    def __init__(self, rules):
        self.rules = rules
        self._near = {point: joined_to(point, rules.diagonals) for point in BOARD}
        for name in ("_solve", "_landings", "_goose_moves", "_jumps", "_must_jump", "_escapes"):
            setattr(self, name, cache(getattr(self, name)))

    def good(self, flock, side, draws_count, quiet=0):
        """The fox's points on which the geese win, or, if `draws_count`, win or draw."""
        if len(flock) < self.rules.min_geese:
            return frozenset()
        if side == LANDED:
            return self._landings(flock, draws_count)
        by_plies_left = self._solve(counts_of(flock), draws_count)
        plies_left = min(self.rules.quiet_limit - quiet, len(by_plies_left) - 1)
        return by_plies_left[plies_left][side][flock]

    def _goose_moves(self, flock, climb):
        """Where each lands, and the flock after it."""
        return [
            (to, flock - {goose} | {to})
            for goose in flock
            for to in self._near[goose] - flock
            if to // 8 - goose // 8 == climb
        ]

    def _jumps(self, flock):
        """Where each starts and lands, and the flock after it."""
        return [
            (start, 2 * goose - start, flock - {goose})
            for goose in flock
            for start in self._near[goose] - flock
            if 2 * goose - start in self._near[goose] - flock
        ]

    def _must_jump(self, flock):
        return {start for start, _, _ in self._jumps(flock) if self.rules.forced_capture}

    def _bad_jumps(self, flock, draws_count):
        return {
            start
            for start, to, after in self._jumps(flock)
            if to not in self.good(after, LANDED, draws_count)
        }

    def _escapes(self, flock, good):
        """The points from which the fox may step to one that is not good for the geese."""
        return set().union(*map(self._near.get, BOARD - flock - good)) - self._must_jump(flock)

    def _landings(self, flock, draws_count):
        stops = self.good(flock, GEESE, draws_count)
        if not self.rules.chains:
            return stops
        return (stops | self._must_jump(flock)) - self._bad_jumps(flock, draws_count)

    def _solve(self, counts, draws_count):
        geese, fox, advances, captures, sideways = {}, {}, {}, {}, {}
        for flock in flocks_of(counts):
            vacant, ahead = BOARD - flock, self._goose_moves(flock, 1)
            sideways[flock] = self._goose_moves(flock, 0)
            advances[flock] = frozenset().union(
                *(self.good(after, FOX, draws_count) for _, after in ahead)
            )
            captures[flock] = vacant - self._bad_jumps(flock, draws_count)
            targets = {to for to, _ in ahead + sideways[flock]}
            blocked = {point for point in vacant if targets <= {point}}
            trapped = {point for point in vacant if self._near[point] <= flock}
            trapped -= {start for start, _, _ in self._jumps(flock)}
            geese[flock] = vacant - blocked if draws_count else frozenset()
            fox[flock] = vacant if draws_count else trapped

        history = [(geese, fox)]
        while len(history) <= self.rules.quiet_limit and history[-2:-1] != history[-1:]:
            geese, fox = history[-1]
            history.append(
                (
                    {
                        flock: advances[flock].union(*(fox[after] for _, after in moves)) - flock
                        for flock, moves in sideways.items()
                    },
                    {
                        flock: safe - self._escapes(flock, geese[flock])
                        for flock, safe in captures.items()
                    },
                )
            )
        return history
