"""The API's requests. The same models validate them and describe them in openapi.json."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from foxgeese import Game, Position
from foxgeese._ladder import LEVEL_NAMES
from foxgeese._ranges import DEPTH, NODES, SEED, TIME_MS, Range
from foxgeese.web.api._query import Query
from foxgeese.web.api._replies import Result

if TYPE_CHECKING:
    Level = str
else:
    Level = Literal[LEVEL_NAMES]


def _int_if_whole(value: object) -> object:
    """JSON has one kind of number, so 2.0 is an integer."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


_WHOLE = BeforeValidator(_int_if_whole)


def _within(allowed: Range) -> Any:
    return Field(ge=allowed.least, le=allowed.most)


class PositionRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    rules: str | None = Field(
        None,
        description="A preset, options, or a preset and then options. The default is `classic`.",
        examples=["classic", "geese=15,diagonals"],
    )
    position: str | None = Field(
        None,
        description="Ranks 7 to 1, who moves, and the quiet count. The default is the start.",
        examples=["3/3/7/3F3/GGGGGGG/GGG/GGG g 0"],
    )

    def start(self) -> Position:
        return Game(self.rules, self.position).start


class GameRequest(PositionRequest):
    moves: Annotated[list[str], Field(fail_fast=True)] | None = Field(
        None,
        description="Single hops, played from the position first.",
        examples=[["c3-c4", "d4-d5"]],
    )


class DiagramRequest(GameRequest):
    diagram: bool | None = Field(None, description="Also give the state's board as text.")


class StateRequest(DiagramRequest):
    model_config = ConfigDict(json_schema_extra={"examples": [{"moves": ["c3-c4", "d4-d5"]}]})

    history: bool | None = Field(None, description="Also list the position after each of `moves`.")


class MoveRequest(DiagramRequest):
    model_config = ConfigDict(json_schema_extra={"examples": [{"move": "c3-c4"}]})

    move: str = Field(
        description="A step, a jump such as `d4xd2`, `stop`, or a placing such as `@c5`.",
        examples=["a3-a4"],
    )


class SearchRequest(GameRequest):
    time_ms: Annotated[int, Field(ge=TIME_MS.least), _WHOLE] | None = Field(
        None, description="Stop after this long: at most `limits.time_ms` of `info`."
    )
    depth: Annotated[int, _within(DEPTH), _WHOLE] | None = Field(
        None, description="Stop at this many plies."
    )
    nodes: Annotated[int, _within(NODES), _WHOLE] | None = Field(
        None, description="Stop after this many positions."
    )


class AnalysisRequest(SearchRequest):
    model_config = ConfigDict(json_schema_extra={"examples": [{"moves": ["c3-c4"], "depth": 6}]})

    resume: bool | None = Field(
        None, description="Go on from the last analysis of the position, if the server has it."
    )


class ReviewRequest(SearchRequest):
    model_config = ConfigDict(json_schema_extra={"examples": [{"moves": ["c3-c4", "d4-d5"]}]})


class BestMoveRequest(DiagramRequest, SearchRequest):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"moves": ["c3-c4"], "level": "medium", "seed": 1}]}
    )

    level: Level | None = Field(
        None,
        description="`easy`, `medium` and `hard`, the default, are the names of `2`, `5` and `10`. "
        "`perfect` needs the solution tables.",
    )
    seed: Annotated[int, _within(SEED), _WHOLE] | None = Field(
        None, description="The same seed repeats a move, unless time stopped the search."
    )
    whole_turn: bool | None = Field(
        None, description="Play a chain to its end, and list every hop in `moves`."
    )


class PictureQuery(PositionRequest, Query):
    last: str | None = Field(None, description="A move to mark.", examples=["c3-c4"])

    @field_validator("*")
    @classmethod
    def _absent_if_empty(cls, text: str | None) -> str | None:
        """An address has no null."""
        return text or None


class RecordRequest(GameRequest):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"moves": ["c3-c4", "d4-d5"], "tags": {"Date": "2027-01-31"}}]
        }
    )

    text: str | None = Field(
        None, description="A record to read. Only `rules` may go with it, for one that names none."
    )
    tags: dict[str, str] | None = Field(None, description="Such as `Geese`, `Fox` and `Date`.")
    comments: dict[str, str] | None = Field(
        None, description="By the number of moves before each.", examples=[{"2": "Oops."}]
    )
    result: Result | None = Field(None, description="For an ending that the board does not show.")
    termination: str | None = Field(
        None, description="For such an ending, `resignation`, `timeout` or `agreement`."
    )
