"""A level's deliberate errors on one turn. csrc/weakness.c makes the same."""

from typing import Final

from foxgeese._definitions import AMPLE_QUIET_LIMIT
from foxgeese._ladder import Level
from foxgeese._rules.board import leaps, neighbours, points_in, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE, NOWHERE, STOP, Move
from foxgeese._rules.rules import has_diagonals

_WORD: Final = 2**64 - 1


class Weakness:
    """Depends on the position as well as the seed, so that one seed can serve a whole game."""

    def __init__(self, level: Level, position: Node, seed: int) -> None:
        flock, fox, mover, quiet = position.flock, position.fox, position.mover, position.quiet
        self._level = level
        self._position = position
        self.random = _mix_bits(_mix_bits(flock) ^ (seed << 32 | quiet << 8 | mover << 6 | fox))
        roll = self.random % 100
        haste, overlook = level.geese_haste, level.geese_overlook
        if position.must_place:
            haste = overlook = 0
        elif mover != GEESE:
            haste, overlook = map(self._decayed, (level.fox_haste, level.fox_overlook))
        self.overlooks = roll < overlook
        self.hasty = self.overlooks or roll < haste

    def bonus(self, move: Move) -> int:
        """What the level adds to a move's estimate when it chooses."""
        name = 0 if move == STOP else move.target << 6 | move.origin & 63
        # Boldness alone would always place the fox on d4.
        most_noise = self._level.noise + 2 * self._level.boldness * self._position.must_place
        noise = _mix_bits(self.random + name & _WORD) % (most_noise + 1)
        after = self._position.after(move)
        if self._position.mover == GEESE:
            return noise + self._geese_style_bonus(after)
        return noise + self._fox_style_bonus(after, move)

    def _decayed(self, percentage: int) -> int:
        """The fox errs less with each capture, so that it finishes a game that it is winning.
        One that must capture gets its geese sooner, so each counts for less."""
        rules, left = self._position.rules, self._position.flock.bit_count()
        needed, taken = rules.geese - rules.min_geese + 1, rules.geese - left
        decay = self._level.error_decay // (3 if rules.forced_capture else 1)
        return percentage * max(100 - decay * taken // needed, 0) // 100

    def _geese_style_bonus(self, after: Node) -> int:
        """Bold geese close in. Hasty ones crowd right up to the fox, and rush on rather than
        dawdle into a short quiet limit."""
        near = neighbours(has_diagonals(after.rules))[after.fox]
        touching = sum(after.flock >> point & 1 for point in near)
        dawdling = after.quiet if after.rules.quiet_limit < AMPLE_QUIET_LIMIT else 0
        impulse = 70 * touching - 60 * dawdling if self.hasty else 0
        return impulse - 20 * _total_distance(after) * self._level.boldness // 100

    def _fox_style_bonus(self, after: Node, move: Move) -> int:
        """A bold fox stays close, and in front of the flock unless it can win behind it. A hasty
        one takes any goose, unless it overlooks the jump, and otherwise walks towards a trap."""
        passed = after.flock.bit_count() - after.geese_up_to(rank_of(after.fox))
        stalling = 0 if after.rules.breakthrough else 8 * passed + 200 * after.fox_is_behind()
        bonus = -((6 * _total_distance(after) + stalling) * self._level.boldness // 100)
        if not self.hasty:
            return bonus
        jump = (-6000 if self.overlooks else 6000) * (move.captured != NOWHERE)
        return bonus + jump + _trap_risk(after)


def _total_distance(position: Node) -> int:
    """The ranks and files from the fox to each goose, summed."""
    rank, file = divmod(position.fox, 8)
    return sum(abs(at // 8 - rank) + abs(at % 8 - file) for at in points_in(position.flock))


def _trap_risk(position: Node) -> int:
    """How easily the fox could be trapped here: high on the board, with geese beside it, and with
    gaps in its cage that geese can fill. It is highest with just one such gap."""
    rules, fox, geese = position.rules, position.fox, set(points_in(position.flock))
    lines = has_diagonals(rules)
    cage = {*neighbours(lines)[fox], *(landing for _, landing in leaps(lines)[fox])}
    gaps = cage - geese
    unfillable = gaps - {
        target
        for point in geese - cage
        for target in neighbours(rules.diagonals)[point]
        if rules.retreat or rank_of(target) >= rank_of(point)
    }
    rank = rank_of(fox)
    beside = sum(rank_of(point) == rank for point in geese)
    place = 450 * rank + 950 * max(rank - 4, 0) + 70 * beside - 28 * _total_distance(position)
    return place - 500 * len(unfillable) + 3000 * (len(gaps) == 1 and not unfillable)


def _mix_bits(word: int) -> int:
    for _ in range(2):
        word = (word ^ word >> 32) * 0x9E3779B97F4A7C15 & _WORD
    return word ^ word >> 32
