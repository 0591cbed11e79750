"""Where the tables are kept, and whether they can be used. It is cheap to import and to ask."""

import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from foxgeese.errors import NoTablesError
from foxgeese.solution import _plan

Folder: TypeAlias = str | os.PathLike[str] | None


def resolve(folder: Folder) -> Path:
    if folder is None:
        folder = os.environ.get("FOXGEESE_TABLES")
    if folder:
        return Path(folder).expanduser().absolute()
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


def require_tables(folder: Path) -> None:
    """The errors name no path, since a server passes them on to its clients."""
    require_solver()
    names = set()
    with suppress(FileNotFoundError, NotADirectoryError):
        try:
            names = {path.name for path in folder.iterdir()}
        except PermissionError:
            raise NoTablesError("the folder of the solution tables may not be read") from None
    layers = _plan.PLAN.layers
    missing = sum(layer.file_name not in names for layer in layers)
    if missing == len(layers):
        raise NoTablesError("the solution tables are not built: run `foxgeese solve` to build them")
    if missing:
        raise NoTablesError(
            f"the solution tables lack {missing} of their {len(layers)} files: "
            "run `foxgeese solve` to finish them"
        )
