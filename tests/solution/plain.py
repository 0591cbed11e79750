"""A plain solver to compare with. It shares no code with the real one, and has no mirror images,
numbering, files, shared layers or skipped work.

A set of points is an integer, with bit 8 * rank + file for each. A single point is a set of one.
"""

from functools import cache, reduce
from itertools import combinations, product
from operator import or_

GEESE, FOX, LANDED = range(3)
RANKS = [
    [1 << 8 * rank + file for file in range(7) if 2 <= rank <= 4 or 2 <= file <= 4]
    for rank in range(7)
]
POINTS = [point for rank in RANKS for point in rank]
BOARD = sum(POINTS)


def union(sets):
    return reduce(or_, sets, 0)


def flocks_of(counts):
    choices = (combinations(rank, count) for rank, count in zip(RANKS, counts, strict=True))
    return [sum(map(sum, ranks)) for ranks in product(*choices)]


@cache
def counts_of(flock):
    return tuple((flock & sum(rank)).bit_count() for rank in RANKS)


def lines_from(point, diagonals):
    """For each line: the ranks that it climbs, the next point, and the one after that or 0."""
    rank, file = divmod(point.bit_length() - 1, 8)
    has_diagonals = diagonals and (rank + file) % 2 == 0

    def at(up, right):
        row, column = rank + up, file + right
        return BOARD & (1 << 8 * row + column) if min(row, column) >= 0 else 0

    return [
        (up, at(up, right), at(2 * up, 2 * right))
        for up, right in product((-1, 0, 1), repeat=2)
        if (up or right) and (has_diagonals or not (up and right)) and at(up, right)
    ]


class PlainSolver:
    def __init__(self, rules):
        self.rules = rules
        fox_diagonals = rules.diagonals or rules.fox_diagonals
        lines = [(point, *line) for point in POINTS for line in lines_from(point, fox_diagonals)]
        self._steps = [
            (point, to, climb)
            for point in POINTS
            for climb, to, _ in lines_from(point, rules.diagonals)
        ]
        self._leaps = [(start, over, to) for start, _, over, to in lines if to]
        self._near = {at: sum(to for start, _, to, _ in lines if start == at) for at in POINTS}
        self._in_play = BOARD - sum(RANKS[0]) if rules.breakthrough else BOARD
        for name in ("_solve", "_landings", "_goose_moves", "_jumps", "_must_jump", "_next_to"):
            setattr(self, name, cache(getattr(self, name)))

    def good(self, flock, side, draws_count, quiet=0):
        """The fox's points on which the geese win, or, if `draws_count`, win or draw."""
        if flock.bit_count() < self.rules.min_geese:
            return 0
        if side == LANDED:
            return self._landings(flock, draws_count)
        by_plies_left = self._solve(counts_of(flock), draws_count)
        plies_left = min(self.rules.quiet_limit - quiet, len(by_plies_left) - 1)
        return by_plies_left[plies_left][side][flock]

    def _next_to(self, points):
        return union(near for point, near in self._near.items() if point & points)

    def _goose_moves(self, flock, climb):
        """The flock after each."""
        return [
            flock - goose + to
            for goose, to, up in self._steps
            if up == climb and goose & flock and not to & flock
        ]

    def _jumps(self, flock):
        """Where each starts and lands, and the flock after it."""
        return [
            (start, to, flock - over)
            for start, over, to in self._leaps
            if over & flock and not (start | to) & flock
        ]

    def _may_jump(self, flock):
        return union(start for start, _, _ in self._jumps(flock))

    def _must_jump(self, flock):
        return self._may_jump(flock) if self.rules.forced_capture else 0

    def _bad_jumps(self, flock, draws_count):
        return union(
            start
            for start, to, after in self._jumps(flock)
            if not to & self.good(after, LANDED, draws_count)
        )

    def _escapes(self, flock, good):
        """The points from which the fox may step to one that is not good for the geese."""
        return self._next_to(BOARD & ~flock & ~good) & ~self._must_jump(flock)

    def _landings(self, flock, draws_count):
        stops = self.good(flock, GEESE, draws_count)
        if not self.rules.chains:
            return stops
        return (stops | self._must_jump(flock)) & ~self._bad_jumps(flock, draws_count)

    def _solve(self, counts, draws_count):
        geese, fox, advances, captures, sideways = {}, {}, {}, {}, {}
        for flock in flocks_of(counts):
            vacant, ahead = BOARD - flock, self._goose_moves(flock, 1)
            sideways[flock] = self._goose_moves(flock, 0)
            advances[flock] = union(self.good(after, FOX, draws_count) for after in ahead)
            captures[flock] = vacant & self._in_play & ~self._bad_jumps(flock, draws_count)
            targets = vacant & union(ahead + sideways[flock])
            blocked = {0: vacant, 1: targets}.get(targets.bit_count(), 0)
            trapped = vacant & ~self._next_to(vacant) & ~self._may_jump(flock)
            geese[flock] = self._in_play & (vacant - blocked if draws_count else 0)
            fox[flock] = self._in_play & (vacant if draws_count else trapped)

        history = [(geese, fox)]
        while len(history) <= self.rules.quiet_limit and history[-2:-1] != history[-1:]:
            geese, fox = history[-1]
            history.append(
                (
                    {
                        flock: (advances[flock] | union(map(fox.get, moves))) & ~flock
                        for flock, moves in sideways.items()
                    },
                    {
                        flock: safe & ~self._escapes(flock, geese[flock])
                        for flock, safe in captures.items()
                    },
                )
            )
        return history
