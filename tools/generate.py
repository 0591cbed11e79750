"""Writes csrc/definitions.h from foxgeese/_definitions.py, so that each value is defined once."""

from collections.abc import Mapping
from pathlib import Path

from foxgeese import _definitions
from foxgeese._definitions import LEVELS, PRESETS, Level, Options

HEADER = Path(__file__).resolve().parent.parent / "csrc" / "definitions.h"


def _initialisers(prefix: str, rows: Mapping[str, Options | Level]) -> list[str]:
    """A macro for each row's fields, and one that lists the rows by name."""
    lines = []
    for name, row in rows.items():
        fields = ", ".join(f".{field} = {int(value)}" for field, value in row._asdict().items())
        lines.append(f"#define {prefix}_{name.upper()} {{{fields}}}")
    named = ", ".join(f'{{"{name}", {prefix}_{name.upper()}}}' for name in rows)
    return [*lines, f"#define {prefix}S {{{named}}}"]


def header() -> str:
    numbers = [
        f"#define FG_{name} {value}"
        for name, value in vars(_definitions).items()
        if name.isupper() and isinstance(value, int)
    ]
    sections = [
        [
            "/* Written by `make generate`. foxgeese/_definitions.py explains each value. */",
            "#ifndef FG_DEFINITIONS_H",
            "#define FG_DEFINITIONS_H",
        ],
        numbers,
        ["/* clang-format off */", *_initialisers("FG_PRESET", PRESETS)],
        [*_initialisers("FG_LEVEL", LEVELS), "/* clang-format on */"],
        ["#endif"],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


if __name__ == "__main__":
    HEADER.write_text(header())
