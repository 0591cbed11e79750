"""A list of texts as one parameter of a statement.

With a parameter for each text, a list of every length would make a new statement to compile.
"""

from typing import Any

from sqlalchemy import JSON, Text, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class ListParameter(FunctionElement[str]):
    """For the right side of IN."""

    type = Text()
    inherit_cache = True

    def __init__(self, name: str) -> None:
        super().__init__(bindparam(name, type_=JSON))


@compiles(ListParameter, "sqlite")
def _in_sqlite(element: ListParameter, compiler: SQLCompiler, **options: Any) -> str:
    return f"(SELECT value FROM json_each({compiler.process(element.clauses, **options)}))"


@compiles(ListParameter, "postgresql")
def _in_postgresql(element: ListParameter, compiler: SQLCompiler, **options: Any) -> str:
    return f"(SELECT json_array_elements_text({compiler.process(element.clauses, **options)}))"
