"""The API's replies. The routes are checked against these types, and openapi.json shows them."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NotRequired, get_args

from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from foxgeese import Analysis, ReviewedMove, SearchResult
from foxgeese._schema import Doc, Move
from foxgeese._state import RuleOptions, State
from foxgeese.engine._core import Kind

Result = Literal["geese", "fox", "draw", "*"]


class StateWithHistory(State):
    """A state, and how the game came to it."""

    history: NotRequired[
        Annotated[list[str], Doc("If asked for: the position after each of `moves`.")]
    ]


@dataclass(frozen=True, kw_only=True)
class BestMove(SearchResult):
    """The computer's move, and the state after it."""

    state: State
    moves: Annotated[
        list[Move], Doc("With `whole_turn`: every hop of the turn. `state` is after the last.")
    ] = field(default_factory=list)


class RecordText(TypedDict):
    """A game that was written."""

    text: str


class RecordedGame(TypedDict):
    """A record that was read."""

    rules: str
    position: Annotated[str, Doc("Where the game began.")]
    moves: list[Move]
    tags: Annotated[dict[str, str], Doc("Those that the game does not decide.")]
    comments: Annotated[dict[str, str], Doc("By the number of moves before each.")]
    result: Result
    termination: Annotated[
        str | None, Doc("An outcome's reason, `resignation`, `timeout` or `agreement`.")
    ]


class Review(TypedDict):
    moves: list[ReviewedMove]
    complete: Annotated[bool, Doc("False on the way, or if the time limit cut `moves` short.")]
    engine: Kind


class Limits(TypedDict):
    """The largest value that the server takes for each."""

    time_ms: int
    depth: int
    nodes: int
    seed: int
    body_bytes: int


class Info(TypedDict):
    version: str
    engine: Kind
    levels: Annotated[list[str], Doc(examples=[["easy", "medium", "hard"]])]
    ladder: Annotated[list[str], Doc("The numbered levels, from the weakest.")]
    solved: Annotated[
        list[str],
        Doc("The rules under which `perfect` plays.", examples=[["classic", "fox-first"]]),
    ]
    presets: dict[str, RuleOptions]
    limits: Limits
    matches: Annotated[bool, Doc("Whether this server offers matches.")]


class Health(TypedDict):
    status: Literal["ok"]


class Problem(BaseModel):
    """An error, in the format of RFC 9457."""

    type: str
    title: str
    status: int
    detail: str = Field(description="The cause, in English. Its wording may change.")
    code: str = Field(description="The kind of error. It never changes.")
    reason: str = Field(
        default_factory=str, description="Why a move or a record is refused, as a stable code."
    )
    index: int = Field(default_factory=int, description="The refused move's place in `moves`.")
    line: int = Field(default_factory=int, description="A record's faulty line, counted from 1.")


def reference_to(shape: Any) -> dict[str, Any]:
    if choices := get_args(shape):
        return {"oneOf": [reference_to(choice) for choice in choices]}
    return {"$ref": f"#/components/schemas/{shape.__name__}"}


def schemas() -> dict[str, Any]:
    """The JSON Schema of each reply and of each of its parts, by name."""
    replies = TypeAdapter(
        tuple[
            State,
            StateWithHistory,
            BestMove,
            Analysis,
            Review,
            RecordText,
            RecordedGame,
            Info,
            Health,
        ]
    )
    whole = replies.json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
    return dict(whole["$defs"])
