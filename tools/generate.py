"""Copies to C and JavaScript what they share with Python, so that each value is defined once."""

import json
import re
import subprocess
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from types import ModuleType
from typing import Any

from foxgeese import _definitions
from foxgeese._definitions import NETWORKS, OPTIONS, PAR, PRESETS, REVIEW_NODES, Options
from foxgeese._ladder import ANALYSIS_LEVEL, FOX_SUMMITS, LADDER, LEVELS, NAMED_LEVELS, Level
from foxgeese._records import patterns
from foxgeese.engine._review import thresholds
from foxgeese.web.api import _match_shapes, _replies

_ROOT = Path(__file__).resolve().parent.parent
_DICTIONARY = _ROOT / "tools/fuzz/parsers.dict"
_NOTICE = "Written by `make generate` from foxgeese/_definitions.py and _ladder.py."

# In JavaScript, \w and \d know only ASCII.
_UNICODE_CLASSES = {r"[^\W\d_]": r"[\p{L}\p{Nl}\p{No}]", r"[\w-]": r"[\p{L}\p{N}_\-]"}


def _struct(row: Options | Level) -> str:
    """The switches that are off are left out."""
    values = asdict(row) if isinstance(row, Options) else row._asdict()
    members = (f".{name} = {int(value)}" for name, value in values.items() if value is not False)
    return f"{{{', '.join(members)}}}"


def _array(name: str, items: Iterable[str]) -> str:
    return " \\\n".join([f"#define FG_{name} {{", *(f"    {item}," for item in items), "}"])


def _x_macro(name: str, rows: Iterable[str]) -> str:
    return " \\\n".join([f"#define FG_{name}(X)", *(f"    X({row})" for row in rows)])


def _rules_interface() -> list[str]:
    longest = ",".join(f"{o.word}={o.values[-1]}" if o.values else o.word for o in OPTIONS.values())
    return [
        "/* BEGIN INTERFACE */",
        "/* Holds any printed rules, position or move, and its NUL. */",
        f"#define FG_TEXT_SIZE {len(longest) + 1}",
        "",
        "typedef struct {",
        *(f"    int32_t {name};" for name in OPTIONS),
        "} fg_rules;",
        "/* END INTERFACE */",
    ]


def _option_macros() -> list[str]:
    options, exclusions, details = [], [], {}
    for name, option in OPTIONS.items():
        values, error = option.values or range(2), "SWITCH_VALUE"
        if option.values:
            error = f"{name.upper()}_RANGE"
            details[error] = option.requirement
        if option.excludes:
            details[f"{name.upper()}_CONFLICT"] = option.conflict
            exclusions.append(f"{name}, {option.excludes}, ERROR_{name.upper()}_CONFLICT")
        limits = f"{values[0]}, {values[-1]}, {values.step}"
        options.append(f'{name}, "{option.word}", {limits}, ERROR_{error}')
    errors = (f'{error}, "bad-rules", 0, "{detail}"' for error, detail in details.items())
    return [
        "/* The field, the word, the least and most values and their stride, and the error. */",
        _x_macro("OPTIONS", options),
        _x_macro("EXCLUSIONS", exclusions),
        _x_macro("OPTION_ERRORS", errors),
    ]


def _header() -> str:
    numbers = [
        f"#define FG_{name} {value}"
        for name, value in vars(_definitions).items()
        if name.isupper() and isinstance(value, int)
    ]
    sections = [
        [f"/* {_NOTICE} */", "#ifndef FG_DEFINITIONS_H", "#define FG_DEFINITIONS_H"],
        ["#include <stdint.h>"],
        numbers,
        _rules_interface(),
        ["/* clang-format off */", *_option_macros()],
        [
            *(f"#define FG_PRESET_{name.upper()} {_struct(row)}" for name, row in PRESETS.items()),
            _array("PRESETS", (f'{{"{name}", FG_PRESET_{name.upper()}}}' for name in PRESETS)),
        ],
        [_array("NETWORKS", (f'{{"{name}", {_struct(row)}}}' for name, row in NETWORKS.items()))],
        [
            _array("LEVELS", map(_struct, LEVELS.values())),
            f"#define FG_ANALYSIS_LEVEL {_struct(ANALYSIS_LEVEL)}",
        ],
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


def _presets() -> str:
    lines = []
    for name, options in PRESETS.items():
        fields = (f"    {key}: {json.dumps(value)}," for key, value in asdict(options).items())
        lines += [f"  {name}: {{", *fields, "  },"]
    return "\n".join(["{", *lines, "}"])


def _module() -> str:
    numbers = {name: option.values for name, option in OPTIONS.items() if option.values}
    flocks = numbers.pop("geese")
    exports = {
        "LADDER": json.dumps(list(LADDER)),
        "NAMED_LEVELS": _object(NAMED_LEVELS),
        "FOX_SUMMITS": _map(FOX_SUMMITS),
        "PRESETS": _presets(),
        "FLOCKS": json.dumps(list(flocks)),
        "OPTION_RANGES": _object({name: [each[0], each[-1]] for name, each in numbers.items()}),
        "EXCLUSIONS": json.dumps([[o.name, o.excludes] for o in OPTIONS.values() if o.excludes]),
        "MAX_INPUT_BYTES": str(_definitions.MAX_INPUT_BYTES),
        "PAR": PAR,
        "AMPLE_QUIET_LIMIT": _definitions.AMPLE_QUIET_LIMIT,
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


def _constants(module: ModuleType) -> str:
    """A module's public constants, as a JavaScript module."""
    lines = [
        f"// Written by `make generate` from {module.__name__.replace('.', '/')}.py.",
        "// biome-ignore-all format: generated",
        "// biome-ignore-all lint: generated",
        "",
    ]
    for name, value in vars(module).items():
        if name.isupper() and not name.startswith("_"):
            lines.append(f"export const {name} = {_literal(value)};")
    return "\n".join([*lines, ""])


def _literal(value: object) -> str:
    if isinstance(value, re.Pattern):
        source = value.pattern.replace("/", r"\/")
        for ours, theirs in _UNICODE_CLASSES.items():
            source = source.replace(ours, theirs)
        return f"/{source}/{'m' if value.flags & re.MULTILINE else ''}u"
    if isinstance(value, dict):
        return f"new Map({_literal(list(value.items()))})"
    return json.dumps(value, ensure_ascii=False)


def _dictionary() -> str:
    words = [*PRESETS, *(option.usage.removesuffix("N") for option in OPTIONS.values())]
    _, mark, by_hand = _DICTIONARY.read_text(encoding="utf-8").partition("#")
    return "".join(f'"{word}"\n' for word in words) + mark + by_hand


def _reply_types() -> str:
    notice = "// Written by `make generate` from the schemas of foxgeese/web/api."
    schemas = json.dumps(_replies.schemas() | _match_shapes.schemas())
    shapes = json.loads(schemas.replace("#/components/schemas/", "#/$defs/"), object_hook=_simplify)
    command = [
        str(_ROOT / "node_modules" / ".bin" / "json2ts"),
        "--additionalProperties=false",
        "--style.printWidth=100",
        f"--bannerComment={notice}",
    ]
    references = [{"$ref": f"#/$defs/{name}"} for name in shapes]
    whole = json.dumps({"title": "Reply", "anyOf": references, "$defs": shapes})
    return subprocess.check_output(command, input=whole, encoding="utf-8")


def _simplify(schema: dict[str, Any]) -> dict[str, Any]:
    """json2ts makes a type of every title, and of every reference that has other keywords."""
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    if "prefixItems" in schema:  # it reads the older spelling of a tuple
        schema["items"] = schema.pop("prefixItems")
    return {key: value for key, value in schema.items() if key != "title"}


FILES: dict[Path, Callable[[], str]] = {
    _ROOT / "csrc/definitions.h": _header,
    _ROOT / "static/js/definitions.js": _module,
    _ROOT / "static/js/record/patterns.js": lambda: _constants(patterns),
    _ROOT / "static/js/backend/reviewer/thresholds.js": lambda: _constants(thresholds),
    _ROOT / "static/js/backend/replies.d.ts": _reply_types,
    _DICTIONARY: _dictionary,
}

if __name__ == "__main__":
    for path, write in FILES.items():
        path.write_text(write(), encoding="utf-8")
