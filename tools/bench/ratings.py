"""Fits Elo ratings to results, by the Bradley-Terry model."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import TypeVar

from tools.bench.players import Played

Who = TypeVar("Who", bound=Hashable)


def fit_ratings(results: Mapping[tuple[Who, Who], list[Played]]) -> dict[Who, float]:
    """`results` are for the first of each pair.

    Each player also gets one draw against a rating of 0, so that a perfect score stays finite.
    """
    points: dict[Who, float] = {who: 0.5 for pair in results for who in pair}
    met: dict[Who, Counter[Who]] = {who: Counter() for who in points}
    for (first, second), games in results.items():
        for who, other, sign in ((first, second, 1), (second, first, -1)):
            points[who] += sum(1 + sign * game.result for game in games) / 2
            met[who][other] += len(games)

    strength, change = dict.fromkeys(points, 1.0), 1.0
    while change > 1e-6:
        change = 0
        for who, own in strength.items():
            expected = own / (own + 1) + sum(
                games * own / (own + strength[other]) for other, games in met[who].items()
            )
            strength[who] = own * points[who] / expected
            change = max(change, abs(points[who] / expected - 1))
    return {who: 400 * math.log10(own) for who, own in strength.items()}
