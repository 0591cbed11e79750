"""The routes for puzzles. Each docstring is the route's text in openapi.json."""

from datetime import UTC, date, datetime

from flask import Response
from flask_openapi.openapi import OpenAPI
from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_json
from werkzeug.exceptions import NotFound

from foxgeese._puzzles import Puzzle, daily_puzzle, puzzles
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError
from foxgeese.web.api._query import Query
from foxgeese.web.api._routes import route


class PuzzlePath(BaseModel):
    id: str = Field(description="The puzzle's id.", examples=["1"])


class DailyQuery(Query):
    date: str = Field(
        default_factory=lambda: datetime.now(UTC).date().isoformat(),
        description="The day by the player's own calendar. The default is today in UTC.",
        examples=["2027-01-31"],
        json_schema_extra={"format": "date"},
    )


def add_routes(api: OpenAPI) -> None:
    api.components_schemas["Puzzle"] = TypeAdapter(Puzzle).json_schema()

    @api.get("/api/v1/puzzles/daily", **route("Puzzles", Puzzle, "bad-field"))
    def get_daily_puzzle(query: DailyQuery) -> Response:
        """Get the puzzle of a day

        It is the same for everyone, and in every release.
        """
        return _json(daily_puzzle(_read_date(query.date)))

    @api.get("/api/v1/puzzles/<id>", **route("Puzzles", Puzzle, "not-found", "bad-field"))
    def get_puzzle(path: PuzzlePath) -> Response:
        """Get a puzzle"""
        if path.id not in puzzles():
            raise NotFound(f"there is no puzzle {quote(path.id)}: ids are 1 to {len(puzzles())}")
        return _json(puzzles()[path.id])


def _read_date(text: str) -> date:
    """Python alone would also take 20270131 and 2027-W04-7."""
    try:
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise BadFieldError(f"date should be a real day, written as 2027-01-31, not {quote(text)}")


def _json(puzzle: Puzzle) -> Response:
    return Response(to_json(puzzle), content_type="application/json")
