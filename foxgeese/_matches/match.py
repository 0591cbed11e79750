"""A match as a value. Each transition gives the next revision or raises, and touches nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, islice
from typing import Any, Final, Literal, NamedTuple, Self

from foxgeese._matches.clock import Clock
from foxgeese._matches.errors import MatchError
from foxgeese._matches.uptime import Uptime
from foxgeese._rules.game import Game
from foxgeese._rules.position import Position, Side, node_of
from foxgeese.errors import GameOverError

OfferKind = Literal["draw", "undo", "rematch"]

SIDES: Final[tuple[Side, Side]] = ("geese", "fox")
OTHER: Final[dict[Side, Side]] = {"geese": "fox", "fox": "geese"}

OBSTACLES: Final = {
    "no-opponent": "nobody has taken the other seat",
    "no-offer": "there is no such offer to answer",
    "own-offer": "that offer is your own, and waits for an answer",
    "nothing-to-undo": "you have made no move to take back",
    "not-over": "a rematch can be offered once the game is over",
    "rematch-begun": "the rematch has already begun",
}


class Offer(NamedTuple):
    kind: OfferKind
    by: Side


class Result(NamedTuple):
    winner: Side | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class Match:
    id: str
    salt: str  # makes tokens of keys
    seats: Mapping[Side, str] = field(hash=False)  # the digest of each taken seat's token
    start: Position
    position: Position
    moves: tuple[str, ...] = ()
    revision: int = 1
    result: Result | None = None
    offer: Offer | None = None
    offers_made: Mapping[Side, int] = field(default_factory=dict, hash=False)  # since a move
    next: str | None = None
    clock: Clock | None = None

    @classmethod
    def begin(
        cls,
        match_id: str,
        salt: str,
        seats: Mapping[Side, str],
        start: Position,
        clock: Clock | None = None,
    ) -> Self:
        node_of(start).require_unfinished()
        return cls(id=match_id, salt=salt, seats=seats, start=start, position=start, clock=clock)

    @property
    def open_seat(self) -> Side | None:
        empty = (side for side in SIDES if side not in self.seats)
        return None if self.result else next(empty, None)

    def seat_of(self, digest: str) -> Side | None:
        return next((side for side, own in self.seats.items() if own == digest), None)

    def join(self, digest: str) -> Self:
        if not (side := self.open_seat):
            raise MatchError("match-full")
        return self._revised(seats={**self.seats, side: digest})

    def play(self, side: Side, move: str) -> Self:
        self._require_unfinished()
        if side != self.position.turn:
            raise MatchError("not-your-turn")
        game = Game(position=self.position)
        game.play(move)
        result = Result(*game.outcome) if game.outcome else None
        return self._moved_on(
            moves=(*self.moves, *game.moves), position=game.position, result=result
        )

    def resign(self, side: Side) -> Self:
        self._require_unfinished()
        return self._moved_on(result=Result(OTHER[side], "resignation"))

    def time_out(self) -> Self:
        """The side to move loses."""
        side = self.position.turn
        clock = self.clock and self.clock.run_out(side)
        return self._moved_on(result=Result(OTHER[side], "timeout"), clock=clock)

    def timed_after(self, before: Self, uptime: Uptime) -> Self:
        """This revision with its clocks set, for an action that has just made it from `before`."""
        if not self.clock:
            return self
        turn = self.position.turn
        has_ended_turn = len(self.moves) > len(before.moves) and turn != before.position.turn
        clock = self.clock.stopped(uptime, earns_increment=has_ended_turn)
        if not self.result and self._have_both_had_a_turn():
            clock = clock.started(turn, uptime)
        return replace(self, clock=clock)

    def propose(self, offer: Offer, most: int, next_id: str) -> Self:
        """A side may make `most` offers before the game changes. See `accept` for `next_id`."""
        kind, side = offer
        if self.offer == Offer(kind, OTHER[side]):
            return self.accept(side, next_id)
        if kind != "rematch":
            self._require_unfinished()
        if obstacle := self._obstacle_to(offer):
            raise _not_allowed(obstacle)
        made = self.offers_made.get(side, 0)
        if made >= most:
            raise MatchError("too-many-offers", f"a player may make {most} offers between moves")
        return self._revised(offer=offer, offers_made={**self.offers_made, side: made + 1})

    def accept(self, side: Side, next_id: str, kind: OfferKind | None = None) -> Self:
        """With `kind`, it accepts no other. If the offer is of a rematch, that gets `next_id`."""
        if not self.offer or kind not in (None, self.offer.kind):
            raise _not_allowed("no-offer")
        if self.offer.by == side:
            raise _not_allowed("own-offer")
        match self.offer.kind:
            case "draw":
                return self._moved_on(result=Result(None, "agreement"))
            case "undo":
                game = self._before_last_turn(self.offer.by)
                return self._moved_on(moves=tuple(game.moves), position=game.position)
            case "rematch":
                return self._moved_on(next=next_id)

    def decline(self) -> Self:
        """Either side may: the one that made the offer withdraws it."""
        if not self.offer:
            raise _not_allowed("no-offer")
        return self._revised(offer=None)

    def rematch(self) -> Self | None:
        """The match that `next` names, as it begins."""
        swapped = {OTHER[side]: digest for side, digest in self.seats.items()}
        clock = self.clock and Clock.full(self.clock.seconds, self.clock.increment)
        return self.begin(self.next, self.salt, swapped, self.start, clock) if self.next else None

    def _obstacle_to(self, offer: Offer) -> str | None:
        if len(self.seats) < len(SIDES):
            return "no-opponent"
        if offer == self.offer:
            return "own-offer"
        if offer.kind == "undo" and not self._has_moved(offer.by):
            return "nothing-to-undo"
        if offer.kind == "rematch" and not self.result:
            return "not-over"
        return "rematch-begun" if self.next else None

    def _has_moved(self, side: Side) -> bool:
        position = self.start
        for move in self.moves:
            if position.turn == side:
                return True
            position = position.play(move)
        return False

    def _have_both_had_a_turn(self) -> bool:
        positions = accumulate(self.moves, Position.play, initial=self.start)
        turns = groupby(position.turn for position in positions)
        return len(list(islice(turns, 3))) == 3  # the third has begun

    def _before_last_turn(self, side: Side) -> Game:
        game = Game(position=self.start, moves=self.moves)
        game.undo()
        while game.position.turn != side or (game.position.in_chain and game.moves):
            game.undo()
        return game

    def _require_unfinished(self) -> None:
        if self.result:
            raise GameOverError(f"the game is over ({self.result.reason})")

    def _moved_on(self, **changes: Any) -> Self:
        return self._revised(offer=None, offers_made={}, **changes)

    def _revised(self, **changes: Any) -> Self:
        return replace(self, revision=self.revision + 1, **changes)


def _not_allowed(obstacle: str) -> MatchError:
    return MatchError("action-not-allowed", OBSTACLES[obstacle], reason=obstacle)
