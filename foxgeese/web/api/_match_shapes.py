"""The requests and replies of the routes for matches."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import TypedDict

from foxgeese._matches.match import SIDES, OfferKind
from foxgeese._matches.service import WAIT_S, Action, View
from foxgeese._rules.position import Side
from foxgeese._schema import Doc, Move
from foxgeese._state import State, describe
from foxgeese.web.api._query import Query
from foxgeese.web.api._requests import _WHOLE, PositionRequest


def _examples(*examples: Any) -> ConfigDict:
    return ConfigDict(extra="forbid", strict=True, json_schema_extra={"examples": list(examples)})


class MatchPath(BaseModel):
    id: str = Field(description="The match's id. Whoever knows it may watch, or take an open seat.")


class MatchQuery(Query):
    after: int = Field(
        default_factory=int, ge=0, description=f"Wait up to {WAIT_S} s for a later revision."
    )
    present: Annotated[
        Literal["", "geese", "fox", "geese,fox", "fox,geese"],
        Field(
            default_factory=str,
            description="With `after`: also answer once these are not the sides that are present.",
        ),
    ]


class NewMatchRequest(PositionRequest):
    model_config = _examples({"side": "geese"})

    side: Literal["geese", "fox", "random"] = Field(description="The side that you play.")


class JoinRequest(BaseModel):
    model_config = _examples({})

    key: str | None = Field(
        None,
        min_length=1,
        max_length=200,
        description="A random secret of your making. Sent again, it gives the same seat and token.",
    )


class ActionRequest(BaseModel):
    model_config = _examples({"revision": 1, "action": "move", "move": "c3-c4"})

    revision: Annotated[int, Field(ge=0), _WHOLE] = Field(
        description="The revision that you act on."
    )
    action: Action
    move: str | None = Field(None, description="For `move` alone: one hop.", examples=["c3-c4"])


class MatchResult(TypedDict):
    winner: Annotated[Side | None, Doc("Null for a draw.")]
    reason: Annotated[str, Doc("An outcome's reason, `resignation` or `agreement`.")]


class MatchOffer(TypedDict):
    kind: OfferKind
    by: Side


class Match(TypedDict):
    """A game between two people, which the server keeps."""

    id: str
    revision: Annotated[int, Doc("Rises with each join and action, and not with presence.")]
    rules: Annotated[str, Doc(examples=["classic"])]
    position: Annotated[str, Doc("Where it began.", examples=["3/3/7/3F3/GGGGGGG/GGG/GGG g 0"])]
    moves: Sequence[Move]
    state: State
    result: Annotated[MatchResult | None, Doc("Null while the game goes on.")]
    open_seat: Annotated[Side | None, Doc("The side that whoever joins would play.")]
    offers: Annotated[list[MatchOffer], Doc("At most one stands at a time.")]
    present: Annotated[list[Side], Doc("The sides whose players are there now.")]
    next: Annotated[str | None, Doc("The id of the rematch, where the same tokens work.")]
    side: Annotated[Side | None, Doc("The seat of the token that was sent.")]


class Seat(TypedDict):
    """A match, and your place in it."""

    match: Match
    side: Side
    token: Annotated[str, Doc("Keep it secret, and send it in the header `Seat-Token`.")]


def schemas() -> dict[str, Any]:
    """Of the shapes that flask-openapi cannot find in the routes' signatures, by name."""
    shapes = TypeAdapter(tuple[Seat, JoinRequest])
    return dict(shapes.json_schema(ref_template="#/components/schemas/{model}")["$defs"])


def describe_match(view: View) -> Match:
    match = view.match
    result, offer = match.result, match.offer
    return {
        "id": match.id,
        "revision": match.revision,
        "rules": str(match.start.rules),
        "position": str(match.start),
        "moves": match.moves,
        "state": describe(match.position),
        "result": {"winner": result.winner, "reason": result.reason} if result else None,
        "open_seat": match.open_seat,
        "offers": [{"kind": offer.kind, "by": offer.by}] if offer else [],
        "present": [side for side in SIDES if side in view.present],
        "next": match.next,
        "side": view.side,
    }


def describe_seat(view: View, token: str) -> Seat:
    assert view.side
    return {"match": describe_match(view), "side": view.side, "token": token}
