"""The requests and replies of the routes for matches."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, cast
from wsgiref.types import WSGIEnvironment

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import TypedDict

from foxgeese._matches.match import OfferKind
from foxgeese._matches.service import Action
from foxgeese._matches.views import ClientState, Watch
from foxgeese._matches.watcher import WAIT_S
from foxgeese._rules.position import Side
from foxgeese._schema import Doc, Move
from foxgeese._state import State
from foxgeese.web.api._query import Query
from foxgeese.web.api._requests import _WHOLE, PositionRequest

MOST_WATCHED = 100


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

    def client_state(self) -> ClientState | None:
        """None unless it is a long poll."""
        if "after" not in self.model_fields_set:
            return None
        if "present" not in self.model_fields_set:
            return ClientState(self.after)
        return ClientState(self.after, cast(set[Side], set(self.present.split(",")) - {""}))


class TimeControl(BaseModel):
    model_config = _examples({"seconds": 300, "increment": 3})

    seconds: Annotated[int, Field(ge=10, le=10_800), _WHOLE] = Field(
        description="Each side's time at the start."
    )
    increment: Annotated[int, Field(ge=0, le=180), _WHOLE] = Field(
        0, description="The seconds that a side gains for each turn."
    )


class NewMatchRequest(PositionRequest):
    model_config = _examples({"side": "geese"})

    side: Literal["geese", "fox", "random"] = Field(description="The side that you play.")
    clock: TimeControl | None = Field(None, description="Without one, time is not limited.")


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
    offer: OfferKind | None = Field(None, description="For `accept` alone: the kind that you mean.")


class KnownMatch(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    id: str
    revision: Annotated[int, Field(ge=0), _WHOLE] = Field(
        0, description="The one that you have. Any other is a change."
    )
    present: list[Side] | None = Field(
        None, description="The sides that you last saw present. Any others are a change."
    )
    token: str | None = Field(None, description="Marks its seat as present.")

    def watch(self) -> Watch:
        present = None if self.present is None else set(self.present)
        return Watch(self.id, self.token, ClientState(self.revision, present, is_exact=True))


class ChangesRequest(BaseModel):
    model_config = _examples({"matches": [{"id": "4708b187113d2dd2a731bd67", "revision": 7}]})

    matches: list[KnownMatch] = Field(min_length=1, max_length=MOST_WATCHED)
    wait: bool = Field(False, description=f"Wait up to {WAIT_S} s for a change.")

    def watches(self) -> list[Watch]:
        """Of the entries for one match, the last counts."""
        return list({match.id: match.watch() for match in self.matches}.values())


class MatchResult(TypedDict):
    winner: Annotated[Side | None, Doc("Null for a draw.")]
    reason: Annotated[str, Doc("An outcome's reason, `resignation`, `timeout` or `agreement`.")]


class MatchOffer(TypedDict):
    kind: OfferKind
    by: Side


class MatchClock(TypedDict):
    seconds: int
    increment: int
    geese_ms: Annotated[int, Doc("The time left when the reply was made.")]
    fox_ms: int
    running: Annotated[Side | None, Doc("Null until both sides have moved, and after the end.")]


class MatchRevision(TypedDict):
    """The fields that change only with the revision."""

    id: str
    revision: Annotated[
        int, Doc("Rises with each join, action and timeout, and not with presence.")
    ]
    rules: Annotated[str, Doc(examples=["classic"])]
    position: Annotated[str, Doc("Where it began.", examples=["3/3/7/3F3/GGGGGGG/GGG/GGG g 0"])]
    moves: Sequence[Move]
    state: State
    result: Annotated[MatchResult | None, Doc("Null while the game goes on.")]
    open_seat: Annotated[Side | None, Doc("The side that whoever joins would play.")]
    offers: Annotated[list[MatchOffer], Doc("At most one stands at a time.")]
    next: Annotated[str | None, Doc("The id of the rematch, where the same tokens work.")]


class MatchViewer(TypedDict):
    """The fields that depend on who asks, and when."""

    present: Annotated[list[Side], Doc("The sides whose players are there now.")]
    side: Annotated[Side | None, Doc("The seat of the token that was sent.")]
    clock: Annotated[MatchClock | None, Doc("Null if time is not limited.")]


class Match(MatchRevision, MatchViewer):
    """A game between two people, which the server keeps."""


class Seat(TypedDict):
    """A match, and your place in it."""

    match: Match
    side: Side
    token: Annotated[str, Doc("Keep it secret, and send it in the header `Seat-Token`.")]


class MatchChanges(TypedDict):
    """What differs from the matches as you know them."""

    matches: Annotated[list[Match], Doc("Those that have changed.")]
    problems: Annotated[
        dict[str, Literal["match-not-found", "wrong-token", "internal-error"]],
        Doc("By id, why a match cannot be read."),
    ]


def schemas() -> dict[str, Any]:
    """Of the shapes that flask-openapi cannot find in the routes' signatures, by name."""
    shapes = TypeAdapter(tuple[Seat, MatchChanges, JoinRequest])
    return dict(shapes.json_schema(ref_template="#/components/schemas/{model}")["$defs"])


def token_of(environ: WSGIEnvironment) -> str | None:
    """A password on the whole site also uses Authorization, so Seat-Token comes first."""
    if "HTTP_SEAT_TOKEN" in environ:
        return str(environ["HTTP_SEAT_TOKEN"]).strip() or None
    scheme, _, token = str(environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
