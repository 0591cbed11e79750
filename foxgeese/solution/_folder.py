"""Where the tables are kept, and whether they can be used. It is cheap to import and to ask."""

import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Final, TypeAlias

from foxgeese._rules.rules import Rules
from foxgeese.errors import BadFieldError, BadRulesError, NoTablesError
from foxgeese.solution._plan import (
    CLASSIC,
    DISTANCES_FOLDER,
    FLOCK_SIZES,
    SUFFIX,
    Plan,
    covering_rules,
    plan_for,
)

Folder: TypeAlias = str | os.PathLike[str] | None

DISTANCES_COMMAND: Final = "foxgeese solve --distances"


def resolve(folder: Folder) -> Path:
    if folder is None:
        folder = os.environ.get("FOXGEESE_TABLES")
    elif not isinstance(folder, str | os.PathLike) or "\0" in str(folder):
        raise BadFieldError("the folder of the solution tables must be a path")
    if folder:
        return Path(folder).absolute()
    from platformdirs import user_data_path

    try:
        return user_data_path("foxgeese", appauthor=False) / "tables"
    except RuntimeError:
        raise NoTablesError("there is no home folder for the tables: set FOXGEESE_TABLES") from None


def require_solver() -> None:
    try:
        import_module("foxgeese.solution._c")
    except ImportError:
        raise NoTablesError(
            "the solution tables need the C solver, which is not built: "
            "install a C compiler (GCC or Clang), then install foxgeese again"
        ) from None


def solve_command(rules: Rules) -> str:
    return "foxgeese solve" if rules == Rules() else f"foxgeese solve --rules {rules}"


def require_tables(folder: Path, plan: Plan) -> None:
    """The errors name no path, since a server passes them on to its clients."""
    require_solver()
    missing = sum(len(names - _names_in(folder / part)) for part, names in plan.files.items())
    if not missing:
        return
    tables, command = "the solution tables", solve_command(plan.rules)
    if plan.rules != Rules():
        tables += f" for {plan.rules}"
    if missing == len(plan.tables):
        raise NoTablesError(f"{tables} are not built: run `{command}` to build them")
    raise NoTablesError(
        f"{tables} lack {missing} of their {len(plan.tables)} files: run `{command}` to finish them"
    )


def has_distances(folder: Path, plan: Plan = CLASSIC) -> bool:
    built = {f"{DISTANCES_FOLDER}/{name}" for name in _names_in(folder / DISTANCES_FOLDER)}
    return all(layer.distances_path in built for layer in plan.layers)


def require_distances(folder: Path, plan: Plan = CLASSIC) -> None:
    if not has_distances(folder, plan):
        raise NoTablesError(f"the distances are not built: run `{DISTANCES_COMMAND}` to build them")


def solved_in(folder: Path) -> list[Rules]:
    """The rule sets whose tables are complete, with the geese to move first."""
    named = [Rules()]
    with suppress(NoTablesError):
        for name in sorted(_names_in(folder)):
            if not name.endswith(SUFFIX):
                with suppress(BadRulesError):
                    named.append(Rules.parse(name))
    solved = []
    for rules in dict.fromkeys(covering_rules(each, 0) for each in named):
        with suppress(NoTablesError):  # the tables of a larger flock include those of a smaller
            for geese in FLOCK_SIZES:
                require_tables(folder, plan_for(covering_rules(rules, geese)))
                solved.append(covering_rules(rules, geese))
    return solved


def _names_in(folder: Path) -> set[str]:
    try:
        return {entry.name for entry in os.scandir(folder)}
    except FileNotFoundError:
        return set()
    except OSError as error:
        raise NoTablesError(
            f"the folder of the solution tables cannot be read ({error.strerror})"
        ) from None
