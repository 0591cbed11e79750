"""Measures advice in the tables: how often moves that follow it go wrong, against the rest."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import fmean
from typing import Final, NamedTuple

from foxgeese import Engine, Position
from foxgeese._rules.board import mask_of, neighbours, points_in, rank_of
from foxgeese._rules.node import Node, Side
from foxgeese._rules.notation import Move
from foxgeese._rules.position import node_of, position_of
from foxgeese.engine._fallback.evaluation import fox_room, way_behind_is_open
from foxgeese.solution import Tables

_SLIPS: Final = 0.25
_NODES: Final = 300
_IDLE: Final = 10


class Try(NamedTuple):
    before: Node
    move: Move
    after: Node


class Advice(NamedTuple):
    side: Side
    text: str
    follows: Callable[[Try], bool]
    applies: Callable[[Try], bool] = lambda _: True


def _is_safe(tried: Try) -> bool:
    return not tried.after.jumps()


def _is_safe_advance(tried: Try) -> bool:
    return _is_safe(tried) and rank_of(tried.move.target) > rank_of(tried.move.origin)


def _shuts_way_behind(tried: Try) -> bool:
    return not way_behind_is_open(tried.after, fox_room(tried.after))


def _opens_no_gap(tried: Try) -> bool:
    def prey(node: Node) -> set[int]:
        visits = (replace(node, fox=point) for point in fox_room(node))
        return {jump.captured for visit in visits for jump in visit.jumps()}

    return len(prey(tried.after)) <= len(prey(tried.before))


def _takes_room(tried: Try) -> bool:
    return len(fox_room(tried.after)) < len(fox_room(tried.before))


def _is_rearmost(tried: Try) -> bool:
    return rank_of(tried.move.origin) == rank_of(min(points_in(tried.before.flock)))


def _avoids(points: str) -> Callable[[Try], bool]:
    return lambda tried: not mask_of(points) >> tried.after.fox & 1


def _ends_by_a_goose(tried: Try) -> bool:
    return any(tried.after.flock >> point & 1 for point in neighbours(False)[tried.move.target])


def _is_step(tried: Try) -> bool:
    return tried.after.flock == tried.before.flock


def _is_threat(tried: Try) -> bool:
    return _is_step(tried) and not _is_safe(tried)


ADVICE: Final = [
    Advice("geese", "Leave no jump", _is_safe),
    Advice("geese", "Open no new gap", _opens_no_gap, _is_safe),
    Advice("geese", "Leave no way behind the flock", _shuts_way_behind, _is_safe),
    Advice("geese", "Stay beside another goose", _ends_by_a_goose, _is_safe),
    Advice("geese", "Take room from the fox", _takes_room, _is_safe),
    Advice("geese", "Step sideways, not forward", lambda t: not _is_safe_advance(t), _is_safe),
    Advice("geese", "Advance a rearmost goose", _is_rearmost, _is_safe_advance),
    Advice("fox", "Capture", lambda t: not _is_step(t)),
    Advice("fox", "Threaten a goose", _is_threat, _is_step),
    Advice("fox", "Threaten two, not one", lambda t: len(t.after.jumps()) > 1, _is_threat),
    Advice("fox", "Stay beside a goose", _ends_by_a_goose, _is_step),
    Advice("fox", "Step towards rank 1", lambda t: t.move.target < t.move.origin - 1, _is_step),
    Advice("fox", "Keep out of the upper corners", _avoids("a5 g5 c7 e7"), _is_step),
    Advice("fox", "Keep out of the lower corners", _avoids("a3 g3 c1 e1"), _is_step),
]


class Finding(NamedTuple):
    advice: Advice
    positions: int
    followed: float
    ignored: float


def measure(tables: Tables, games: int, seed: int) -> Iterator[Finding]:
    """The share of moves that keep the result, averaged over positions.

    A position counts if some of the moves that the advice speaks of keep the result and some do
    not, and some follow the advice and some do not.
    """
    choices = [_tries(position, tables) for position in _positions(games, seed)]
    for advice in ADVICE:
        shares = []
        for tries in choices:
            among = {
                tried: keeps
                for tried, keeps in tries.items()
                if tried.before.turn == advice.side and advice.applies(tried)
            }
            if len(set(among.values())) < 2:
                continue
            kept: dict[bool, list[bool]] = {True: [], False: []}
            for tried, keeps in among.items():
                kept[advice.follows(tried)].append(keeps)
            if kept[True] and kept[False]:
                shares.append((fmean(kept[True]), fmean(kept[False])))
        if shares:
            yield Finding(advice, len(shares), *map(fmean, zip(*shares, strict=True)))


def _tries(position: Position, tables: Tables) -> dict[Try, bool]:
    """Whether each move keeps the winner."""
    node, winner = node_of(position), tables.winner(position)
    tries = (Try(node, move, node.after(move)) for move in node.moves())
    return {tried: tables.winner(position_of(tried.after)) == winner for tried in tries}


def _positions(games: int, seed: int) -> set[Position]:
    """From games of a quick engine that slips. Each ends if it stalls, or the fox gets behind."""
    engine, rng, seen = Engine(), random.Random(seed), set()
    for _ in range(games):
        position = Position.start()
        while not (position.outcome or position.quiet > _IDLE or node_of(position).fox_is_behind()):
            seen.add(position)
            if rng.random() < _SLIPS:
                move = rng.choice(position.legal_moves)
            else:
                move = engine.search(position, "hard", nodes=_NODES, seed=rng.getrandbits(31)).move
            position = position.play(move)
    return seen
