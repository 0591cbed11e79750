"""Describes the fields of replies for openapi.json, without the slow import of pydantic."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, get_type_hints

from typing_extensions import TypedDict


class Doc:
    """Adds a description, and any other keywords, to a field's JSON Schema."""

    def __init__(self, description: str = "", **keywords: object) -> None:
        self._keywords = keywords | {"description": description} if description else keywords

    def __get_pydantic_json_schema__(
        self, core: object, schema_of: Callable[[object], dict[str, Any]]
    ) -> dict[str, Any]:
        return schema_of(core) | self._keywords


class FieldsOf:
    """Says that a dict has the fields of a named tuple or a dataclass, and always all of them."""

    def __init__(self, record: type) -> None:
        self._record = record

    def __get_pydantic_core_schema__(self, _source: object, handler: Any) -> Any:
        return handler.generate_schema(_as_typed_dict(self._record))


@cache
def _as_typed_dict(record: type) -> Any:
    return TypedDict(record.__name__, get_type_hints(record))  # type: ignore[operator]


Point = Annotated[str, Doc(pattern="^[a-g][1-7]$", examples=["d4"])]
Move = Annotated[str, Doc(pattern="^(([a-g][1-7][-x]|@)[a-g][1-7]|stop)$", examples=["c3-c4"])]
Score = Annotated[int, Doc("For the side that makes the move; higher is better.")]
WinIn = Annotated[int | None, Doc("Plies to a proved end, this one included; negative for a loss.")]
TrapIn = Annotated[
    int | None,
    Doc("Plies to the trap with best play, this one included; null unless the geese seem to win."),
]
TrapExact = Annotated[bool, Doc("`trap_in` is known, not an estimate.")]
