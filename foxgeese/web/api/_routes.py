"""The routes of the JSON API. Each docstring is the route's text in openapi.json."""

import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from typing import Any, TypeVar

from flask import Response, request
from flask_openapi.openapi import OpenAPI
from pydantic_core import to_json

from foxgeese import Analysis, Engine, Game, StopSignal, __version__
from foxgeese._definitions import MAX_INPUT_BYTES, PRESETS
from foxgeese._ladder import LADDER, LEVELS
from foxgeese._picture import draw
from foxgeese._ranges import DEPTH, NODES, SEED
from foxgeese._rules.position import node_of
from foxgeese._state import State, describe
from foxgeese.engine._replay import Replayed, replay
from foxgeese.errors import BadFieldError
from foxgeese.web.api._problems import document
from foxgeese.web.api._records import read_game, write_game
from foxgeese.web.api._replies import (
    BestMove,
    Health,
    Info,
    Limits,
    RecordedGame,
    RecordText,
    Review,
    StateWithHistory,
    reference_to,
)
from foxgeese.web.api._requests import (
    AnalysisRequest,
    BestMoveRequest,
    GameRequest,
    MoveRequest,
    PictureQuery,
    RecordRequest,
    ReviewRequest,
    SearchRequest,
    StateRequest,
)
from foxgeese.web.api._streams import NDJSON, stream, wants_stream
from foxgeese.web.api._turns import play_turn
from foxgeese.web.server._clients import client_of
from foxgeese.web.server._pool import SearchPool

Found = TypeVar("Found")

# A game of more plies than this is queued: in C behind other such games, which take a few
# milliseconds each, and in Python behind the searches too.
_LONG_GAME = 500
_LONG_RECORD = 8 * _LONG_GAME  # in characters

_PICTURE_KEPT_S = 24 * 60 * 60  # a release may change the art

_BODY_ERRORS = ("bad-json", "too-large", "unsupported-media-type", "bad-field")
_MOVE_ERRORS = ("bad-move", "illegal-move", "game-over")
_GAME_ERRORS = (*_BODY_ERRORS, "bad-rules", "bad-position", *_MOVE_ERRORS, "busy")
_PICTURE_ERRORS = ("bad-field", "bad-rules", "bad-position", "bad-move")
_SEARCH_ERRORS = (*_GAME_ERRORS, "no-tables")


def route(tag: str, reply: object, *errors: str, streams: bool = False) -> dict[str, Any]:
    """What openapi.json says of a route. `reply` is a shape, a union of shapes, or a media type."""
    if isinstance(reply, str):
        content = {reply: {"schema": {"type": "string"}}}
    else:
        media_types = ["application/json", NDJSON] if streams else ["application/json"]
        content = {kind: {"schema": reference_to(reply)} for kind in media_types}
    return {
        "tags": [{"name": tag}],
        "responses": {"200": {"content": content}, **document(*errors)},
    }


def add_routes(
    api: OpenAPI, engine: Engine, pool: SearchPool, time_limit_ms: int, has_matches: bool
) -> None:
    """Adds them to the app itself, since a blueprint costs each request a little."""
    # Threads that wait here leave Python's own lock to the other requests.
    one_long_game = threading.Lock()

    def queued(work: Callable[[], Found]) -> Found:
        return pool.run(lambda *_: work(), client_of(request.environ))

    def play(body: GameRequest, history: bool = False) -> Replayed:
        start, moves = body.start(), body.moves or ()
        run = partial(replay, start, moves, engine.kind, history=history)
        if len(moves) <= _LONG_GAME:
            return run()
        if engine.kind == "python":
            return queued(run)
        with one_long_game:
            return run()

    def budget_of(body: SearchRequest) -> dict[str, Any]:
        if body.time_ms is not None and body.time_ms > time_limit_ms:
            raise BadFieldError(f"time_ms should be at most the server's limit, {time_limit_ms}")
        return {"time_ms": body.time_ms, "depth": body.depth, "nodes": body.nodes}

    def search(
        body: SearchRequest, method: Callable[..., Iterable[Found]]
    ) -> Generator[Found, None, None]:
        budget, client = budget_of(body), client_of(request.environ)
        position = play(body).position
        node_of(position).require_unfinished()  # before it is queued

        def run(time_left_ms: int, stop: StopSignal) -> Iterable[Found]:
            return method(position, **budget, time_limit_ms=time_left_ms, stop=stop)

        return pool.stream(run, client, is_quick=_is_quick(body, engine))

    @api.post("/api/v1/state", **route("Game", StateWithHistory, *_GAME_ERRORS))
    def state(body: StateRequest) -> Response:
        """Describe a position

        Gives the pieces, the lines, the legal moves and the outcome.
        """
        position, history = play(body, bool(body.history))
        reply = describe(position, body.diagram)
        return _json(StateWithHistory(**reply, history=history) if body.history else reply)

    @api.post("/api/v1/move", **route("Game", State, *_GAME_ERRORS))
    def move(body: MoveRequest) -> Response:
        """Play a move

        Gives the state after it.
        """
        return _json(describe(play(body).position.play(body.move), body.diagram))

    @api.post("/api/v1/best-move", **route("Engine", BestMove, *_SEARCH_ERRORS))
    def best_move(body: BestMoveRequest) -> Response:
        """Get the computer's move

        Any of `time_ms`, `depth` and `nodes` replaces the level's own budget.
        The first that is reached stops the search. With `whole_turn`, each hop has that budget.
        """
        [reply] = search(
            body, lambda position, **budget: [play_turn(engine, position, body, **budget)]
        )
        return _json(reply)

    @api.post(
        "/api/v1/record", **route("Game", RecordText | RecordedGame, *_GAME_ERRORS, "bad-record")
    )
    def record(body: RecordRequest) -> Response:
        """Write or read a record

        Takes a game and gives its `text`, or takes `text` and gives the game.
        Either reply can be sent back as a request.
        """
        convert = partial(write_game if body.text is None else read_game, body)
        is_long = len(body.moves or ()) > _LONG_GAME or len(body.text or "") > _LONG_RECORD
        return _json(queued(convert) if is_long else convert())

    @api.get("/api/v1/board.svg", **route("Game", "image/svg+xml", *_PICTURE_ERRORS))
    def picture(query: PictureQuery) -> Response:
        """Draw a position

        Gives a picture in the page's art, which any site may embed and any cache may keep.
        """
        response = Response(draw(query.start(), query.last), mimetype="image/svg+xml")
        response.headers["Cache-Control"] = f"public, max-age={_PICTURE_KEPT_S}"
        response.add_etag()
        response.make_conditional(request)
        return response

    @api.post("/api/v1/analysis", **route("Engine", Analysis, *_SEARCH_ERRORS, streams=True))
    def analysis(body: AnalysisRequest) -> Response:
        """Analyse every legal move

        Values are exact where the server has the solution tables or the search found a proof.
        With `Accept: application/x-ndjson`, a reply is sent as each depth finishes, one a line.
        """
        depths = search(body, partial(engine.deepen, resume=bool(body.resume)))
        return stream(depths) if wants_stream() else _json(list(depths)[-1])

    @api.post("/api/v1/review", **route("Engine", Review, *_GAME_ERRORS, streams=True))
    def review(body: ReviewRequest) -> Response:
        """Review a game

        Marks the few moves that mattered most. `time_ms`, `depth` and `nodes` are for each move,
        and the server's time limit is for the whole game.
        With `Accept: application/x-ndjson`, the review so far is sent now and then, one a line.
        """
        budget, client, streams = budget_of(body), client_of(request.environ), wants_stream()
        play(body)  # an illegal move is refused before it is queued

        def run(time_left_ms: int, stop: StopSignal) -> Iterator[Review]:
            game = Game(body.rules, body.position, body.moves or ())
            limits: dict[str, Any] = budget | {"time_limit_ms": time_left_ms, "stop": stop}
            steps = (
                engine.review_in_steps(game, **limits)
                if streams
                else [engine.review(game, **limits)]
            )
            for moves in steps:
                yield Review(
                    moves=moves, complete=len(moves) == len(game.moves), engine=engine.kind
                )

        replies = pool.stream(run, client, is_quick=False)
        return stream(replies) if streams else _json(list(replies)[-1])

    @api.get("/api/v1/info", **route("Server", Info))
    def info() -> Response:
        """List the levels, presets and limits"""
        limits = Limits(
            time_ms=time_limit_ms,
            depth=DEPTH.most,
            nodes=NODES.most,
            seed=SEED.most,
            body_bytes=MAX_INPUT_BYTES,
        )
        return _json(
            Info(
                version=__version__,
                engine=engine.kind,
                levels=engine.levels,
                ladder=list(LADDER),
                solved=[str(rules) for rules in engine.solved],
                presets={name: asdict(options) for name, options in PRESETS.items()},
                limits=limits,
                matches=has_matches,
            )
        )

    @api.get("/healthz", **route("Server", Health))
    def healthz() -> Response:
        """Check that the server answers"""
        return _json(Health(status="ok"))


def _is_quick(body: SearchRequest, engine: Engine) -> bool:
    """Whether it takes no longer than a move of the highest level, which is a second at most."""
    highest = LEVELS[LADDER[-1]]
    if body.time_ms and body.time_ms <= highest.time_ms:
        return True
    if body.nodes and body.nodes <= highest.nodes and engine.kind == "c":
        return True
    return not (body.time_ms or body.depth or body.nodes)


def _json(reply: object) -> Response:
    return Response(to_json(reply), content_type="application/json")
