"""Copies foxgeese/_definitions.py to C and to JavaScript, so that each value is defined once."""

import json
from collections.abc import Mapping
from pathlib import Path

from foxgeese import _definitions
from foxgeese._definitions import (
    FOX_SUMMIT,
    LADDER,
    LEVELS,
    NAMED_LEVELS,
    OPTION_RANGES,
    PRESETS,
    Level,
    Options,
)

_ROOT = Path(__file__).resolve().parent.parent
_NOTICE = "Written by `make generate`. foxgeese/_definitions.py explains each value."


def _initialisers(prefix: str, rows: Mapping[str, Options | Level]) -> list[str]:
    """A macro for each row's fields, and one that lists the rows by name."""
    lines = []
    for name, row in rows.items():
        fields = ", ".join(f".{field} = {int(value)}" for field, value in row._asdict().items())
        lines.append(f"#define {prefix}_{name.upper()} {{{fields}}}")
    named = ", ".join(f'{{"{name}", {prefix}_{name.upper()}}}' for name in rows)
    return [*lines, f"#define {prefix}S {{{named}}}"]


def _header() -> str:
    numbers = [
        f"#define FG_{name} {value}"
        for name, value in vars(_definitions).items()
        if name.isupper() and isinstance(value, int)
    ]
    ranges = [
        f"#define FG_{option.upper()}_{end} {value}"
        for option, ends in OPTION_RANGES.items()
        for end, value in zip(("LEAST", "MOST"), ends, strict=True)
    ]
    sections = [
        [f"/* {_NOTICE} */", "#ifndef FG_DEFINITIONS_H", "#define FG_DEFINITIONS_H"],
        numbers,
        ranges,
        ["/* clang-format off */", *_initialisers("FG_PRESET", PRESETS)],
        [*_initialisers("FG_LEVEL", LEVELS), "/* clang-format on */"],
        ["#endif"],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def _object(members: Mapping[str, object]) -> str:
    return f"{{ {', '.join(f'{key}: {json.dumps(value)}' for key, value in members.items())} }}"


def _module() -> str:
    exports = {
        "LADDER": json.dumps(list(LADDER)),
        "NAMED_LEVELS": _object(NAMED_LEVELS),
        "FOX_SUMMIT": json.dumps(FOX_SUMMIT),
        "OPTION_RANGES": _object(OPTION_RANGES),
    }
    lines = [f"export const {name} = {value};\n" for name, value in exports.items()]
    return f"// {_NOTICE}\n\n{''.join(lines)}"


FILES = {
    _ROOT / "csrc" / "definitions.h": _header(),
    _ROOT / "static" / "js" / "definitions.js": _module(),
}

if __name__ == "__main__":
    for path, text in FILES.items():
        path.write_text(text)
