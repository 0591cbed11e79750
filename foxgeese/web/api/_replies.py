"""The API's replies, as openapi.json describes them. Tests hold the real ones to these."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Point = Annotated[str, Field(pattern="^[a-g][1-7]$", examples=["d4"])]
Move = Annotated[str, Field(pattern="^([a-g][1-7][-x][a-g][1-7]|stop)$", examples=["c3-c4"])]
Side = Literal["geese", "fox"]
EngineKind = Literal["c", "python"]
Score = Annotated[int, Field(description="For the side that makes the move; higher is better.")]
WinIn = Annotated[
    int | None,
    Field(description="Plies to a proved end, this one included; negative for a loss."),
]


class Options(BaseModel):
    geese: int = Field(description="How many geese start.", examples=[13])
    diagonals: bool
    forced_capture: bool
    chains: bool
    retreat: bool
    min_geese: int = Field(description="The fox wins with fewer geese left.", examples=[9])
    quiet_limit: int = Field(description="The quiet count that draws.", examples=[60])


class Pieces(BaseModel):
    fox: Point
    geese: list[Point]


class Outcome(BaseModel):
    winner: Side | None = Field(description="Null for a draw.")
    reason: Literal["too-few-geese", "fox-trapped", "geese-blocked", "quiet-limit"]


class State(BaseModel):
    """All that a client needs to draw and explain the game."""

    rules: str = Field(examples=["classic"])
    options: Options
    position: str = Field(examples=["3/3/7/3F3/GGGGGGG/GGG/GGG g 0"])
    pieces: Pieces
    turn: Side = Field(description="Stays `fox` during a chain.")
    legal_moves: list[Move] = Field(description="Sorted. A finished game has none.")
    captures: dict[str, Point] = Field(
        description="The point that each legal jump clears.", examples=[{"d4xd2": "d3"}]
    )
    threatened: list[Point] = Field(description="The geese that the fox could jump.")
    lines: list[tuple[Point, Point]] = Field(description="The pairs of joined points.")
    quiet: int = Field(description="Plies since the last capture or advance.")
    stalled: bool = Field(description="Neither side is making progress, so a draw is fair.")
    outcome: Outcome | None = Field(description="Null while the game goes on.")


class StateWithHistory(State):
    history: list[str] = Field(
        default_factory=list, description="If asked for: the position after each of `moves`."
    )


class BestMove(BaseModel):
    move: Move
    score: Score
    win_in: WinIn
    depth: int = Field(description="The plies searched.")
    nodes: int = Field(description="The positions searched.")
    time_ms: int = Field(description="How long the search took.")
    pv: list[Move] = Field(description="The line that the search expects, `move` first.")
    engine: EngineKind
    state: State = Field(description="The state after the move.")


class MoveAnalysis(BaseModel):
    move: Move
    score: Score
    win_in: WinIn
    value: Literal["win", "draw", "loss"]
    exact: bool = Field(description="`value` is from the tables or a proof, not an estimate.")
    reason: str | None = Field(description="A code for a hint.", examples=["saves-goose"])


class Analysis(BaseModel):
    moves: list[MoveAnalysis] = Field(description="Every legal move, best first.")
    engine: EngineKind


class Limits(BaseModel):
    """The largest value that the server takes for each."""

    time_ms: int
    depth: int
    nodes: int
    seed: int
    body_bytes: int


class Info(BaseModel):
    version: str
    engine: EngineKind
    levels: list[str] = Field(examples=[["easy", "medium", "hard"]])
    presets: dict[str, Options]
    limits: Limits


class Health(BaseModel):
    status: Literal["ok"]


class Problem(BaseModel):
    """An error, in the format of RFC 9457."""

    type: str
    title: str
    status: int
    detail: str = Field(description="The cause, in English. Its wording may change.")
    code: str = Field(description="The kind of error. It never changes.")
    reason: str = Field(default_factory=str, description="Why a move is illegal, as a stable code.")
    index: int = Field(default_factory=int, description="The refused move's place in `moves`.")
