"""The routes of the JSON API. Each docstring is the route's text in openapi.json."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from flask import Response, request
from flask_openapi.openapi import OpenAPI
from pydantic_core import to_json

from foxgeese import Engine, Position, StopSignal, __version__
from foxgeese._definitions import MAX_DEPTH, MAX_INPUT_BYTES, MAX_NODES, MAX_SEED, PRESETS
from foxgeese._rules.position import node_of
from foxgeese._state import describe, describe_search
from foxgeese.errors import BadFieldError
from foxgeese.web.api import _replies
from foxgeese.web.api._problems import document
from foxgeese.web.api._requests import AnalysisRequest, BestMoveRequest, MoveRequest, StateRequest
from foxgeese.web.server._pool import SearchPool, client_has_left

Found = TypeVar("Found")

SUMMARY = (
    "The server keeps no games. Each request carries its own: `rules`, a `position` and the "
    "`moves` played from it, all optional. An unknown field is an error, and null means absent. "
    "Errors follow RFC 9457 and have a stable `code`; an unknown route (`not-found`) and a wrong "
    "method (`method-not-allowed`) are answered in the same way."
)

_BODY_ERRORS = ("bad-json", "too-large", "unsupported-media-type", "bad-field")
_GAME_ERRORS = (*_BODY_ERRORS, "bad-rules", "bad-position", "bad-move", "illegal-move", "game-over")
_SEARCH_ERRORS = (*_GAME_ERRORS, "no-tables", "busy")


def add_routes(api: OpenAPI, engine: Engine, pool: SearchPool, time_limit_ms: int) -> None:
    """Adds them to the app itself, since a blueprint costs each request a little."""

    def route(tag: str, reply: type, *errors: str) -> dict[str, Any]:
        return {"tags": [{"name": tag}], "responses": {"200": reply, **document(*errors)}}

    def search(body: AnalysisRequest, method: Callable[..., Found]) -> tuple[Position, Found]:
        if body.time_ms is not None and body.time_ms > time_limit_ms:
            raise BadFieldError(f"time_ms should be at most the server's limit, {time_limit_ms}")
        position = body.replay().position
        node_of(position).require_unfinished()  # before it waits for a turn
        budget = {"time_ms": body.time_ms, "depth": body.depth, "nodes": body.nodes}

        def run(time_left_ms: int, stop: StopSignal) -> Found:
            return method(position, **budget, time_limit_ms=time_left_ms, stop=stop)

        return position, pool.run(run, abandoned=partial(client_has_left, request.environ))

    @api.post("/api/v1/state", **route("Game", _replies.StateWithHistory, *_GAME_ERRORS))
    def state(body: StateRequest) -> Response:
        """Describe a position

        Gives the pieces, the lines, the legal moves and the outcome.
        """
        game = body.replay()
        reply = describe(game.position)
        if body.history:
            reply["history"] = [str(position) for position in game.positions[1:]]
        return _json(reply)

    @api.post("/api/v1/move", **route("Game", _replies.State, *_GAME_ERRORS))
    def move(body: MoveRequest) -> Response:
        """Play a move

        Gives the state after it.
        """
        return _json(describe(body.replay().position.play(body.move)))

    @api.post("/api/v1/best-move", **route("Engine", _replies.BestMove, *_SEARCH_ERRORS))
    def best_move(body: BestMoveRequest) -> Response:
        """Get the computer's move

        Any of `time_ms`, `depth` and `nodes` replaces the level's own budget.
        The first that is reached stops the search.
        """
        choose = partial(engine.search, level=body.level or "hard", seed=body.seed)
        return _json(describe_search(*search(body, choose)))

    @api.post("/api/v1/analysis", **route("Engine", _replies.Analysis, *_SEARCH_ERRORS))
    def analysis(body: AnalysisRequest) -> Response:
        """Judge every legal move

        Values are exact where the server has the solution tables or the search found a proof.
        """
        _, verdicts = search(body, engine.analyse)
        fields = _replies.MoveAnalysis.model_fields
        moves = [{name: getattr(verdict, name) for name in fields} for verdict in verdicts]
        return _json({"moves": moves, "engine": engine.kind})

    @api.get("/api/v1/info", **route("Server", _replies.Info))
    def info() -> Response:
        """List the levels, presets and limits"""
        return _json(
            {
                "version": __version__,
                "engine": engine.kind,
                "levels": engine.levels,
                "presets": {name: options._asdict() for name, options in PRESETS.items()},
                "limits": {
                    "time_ms": time_limit_ms,
                    "depth": MAX_DEPTH,
                    "nodes": MAX_NODES,
                    "seed": MAX_SEED,
                    "body_bytes": MAX_INPUT_BYTES,
                },
            }
        )

    @api.get("/healthz", **route("Server", _replies.Health))
    def healthz() -> Response:
        """Check that the server answers"""
        return _json({"status": "ok"})


def _json(reply: dict[str, Any]) -> Response:
    return Response(to_json(reply), content_type="application/json")
