"""Copies the definitions and the ladder to C and JavaScript, so that each value is defined once."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from foxgeese import _definitions
from foxgeese._definitions import NETWORKS, OPTION_RANGES, PRESETS, REVIEW_NODES, Options
from foxgeese._ladder import ANALYST, FOX_SUMMITS, LADDER, LEVELS, NAMED_LEVELS, Level

_ROOT = Path(__file__).resolve().parent.parent
_NOTICE = "Written by `make generate` from foxgeese/_definitions.py and _ladder.py."


def _struct(row: Options | Level) -> str:
    return f"{{{', '.join(f'.{field} = {int(value)}' for field, value in row._asdict().items())}}}"


def _array(name: str, items: Iterable[str]) -> str:
    return " \\\n".join([f"#define FG_{name} {{", *(f"    {item}," for item in items), "}"])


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
        [
            "/* clang-format off */",
            *(f"#define FG_PRESET_{name.upper()} {_struct(row)}" for name, row in PRESETS.items()),
            _array("PRESETS", (f'{{"{name}", FG_PRESET_{name.upper()}}}' for name in PRESETS)),
        ],
        [_array("NETWORKS", (f'{{"{name}", {_struct(row)}}}' for name, row in NETWORKS.items()))],
        [_array("LEVELS", map(_struct, LEVELS.values())), f"#define FG_ANALYST {_struct(ANALYST)}"],
        [
            f"#define FG_LADDER {{{', '.join(map(json.dumps, LADDER))}}}",
            f"#define FG_NAMED_LEVELS {{{', '.join(map(json.dumps, NAMED_LEVELS))}}}",
            "/* clang-format on */",
        ],
        ["#endif"],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def _object(members: Mapping[str, object]) -> str:
    return f"{{ {', '.join(f'{key}: {json.dumps(value)}' for key, value in members.items())} }}"


def _map(members: Mapping[str, object]) -> str:
    entries = "".join(f"  {json.dumps(entry)},\n" for entry in members.items())
    return f"new Map([\n{entries}])"


def _module() -> str:
    exports = {
        "LADDER": json.dumps(list(LADDER)),
        "NAMED_LEVELS": _object(NAMED_LEVELS),
        "FOX_SUMMITS": _map(FOX_SUMMITS),
        "OPTION_RANGES": _object(OPTION_RANGES),
        "REVIEW_NODES": _object(REVIEW_NODES),
        "SCORES": _object(
            {
                name.lower(): getattr(_definitions, f"SCORE_{name}")
                for name in ("ESTIMATE", "KNOWN", "PROVED", "WIN")
            }
        ),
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
