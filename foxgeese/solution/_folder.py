"""Where the tables are kept, and whether they can be used. It is cheap to import and to ask."""

import os
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from foxgeese.errors import BadFieldError, NoTablesError
from foxgeese.solution._plan import Plan

Folder: TypeAlias = str | os.PathLike[str] | None


def resolve(folder: Folder) -> Path:
    if folder is None:
        folder = os.environ.get("FOXGEESE_TABLES")
    elif not isinstance(folder, str | os.PathLike) or "\0" in str(folder):
        raise BadFieldError("the folder of the solution tables must be a path")
    if folder:
        return Path(folder).absolute()
    from platformdirs import user_data_path

    return user_data_path("foxgeese", appauthor=False) / "tables"


def require_solver() -> None:
    try:
        import_module("foxgeese.solution._c")
    except ImportError:
        raise NoTablesError(
            "the solution tables need the C solver, which is not built: "
            "install a C compiler (GCC or Clang), then install foxgeese again"
        ) from None


def require_tables(folder: Path, plan: Plan) -> None:
    """The errors name no path, since a server passes them on to its clients."""
    require_solver()
    try:
        names = {entry.name for entry in os.scandir(folder)}
    except FileNotFoundError:
        names = set()
    except OSError as error:
        raise NoTablesError(
            f"the folder of the solution tables cannot be read ({error.strerror})"
        ) from None
    layers = plan.layers
    missing = sum(layer.file_name not in names for layer in layers)
    if missing == len(layers):
        raise NoTablesError("the solution tables are not built: run `foxgeese solve` to build them")
    if missing:
        raise NoTablesError(
            f"the solution tables lack {missing} of their {len(layers)} files: "
            "run `foxgeese solve` to finish them"
        )
