"""The package's imports run one way, as docs/architecture.md lists its parts."""

import ast
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "foxgeese"
# From the top down. Each may import those after it, and any may import the plain modules below.
PARTS = [
    "_cli",
    "web",
    "pettingzoo",
    "_matches",
    "_puzzles",
    "_state",
    "engine",
    "solution",
    "_picture",
    "_records",
    "_rules",
]


def height(module):
    """The package itself exports the engine, so it stands just above that."""
    part = module.removeprefix("foxgeese").lstrip(".").partition(".")[0]
    if part in ("", "__init__"):
        return -PARTS.index("engine") + 0.5
    return -PARTS.index(part) if part in PARTS else -len(PARTS)


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}:{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (f"{alias.name}:" for alias in node.names)


IMPORTS = [
    (".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts), *imported.split(":"))
    for path in PACKAGE.rglob("*.py")
    if path.name != "__main__.py"
    for imported in imports_in(path)
]


def test_no_part_imports_one_above_it():
    ours = [(user, module) for user, module, _ in IMPORTS if module.startswith("foxgeese")]
    assert ("foxgeese._rules.game", "foxgeese._rules.position") in ours
    assert [(user, module) for user, module in ours if height(module) > height(user)] == []


def test_no_private_name_of_a_library_is_imported():
    foreign = {f"{module}.{name}" for _, module, name in IMPORTS if "foxgeese" not in module}
    assert "flask.Flask" in foreign
    assert [name for name in foreign if "._" in name] == []
