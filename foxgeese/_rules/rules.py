"""A rule set, and the text that names it."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Final

from foxgeese._definitions import OPTION_RANGES, PRESETS
from foxgeese._rules import board
from foxgeese._rules.text import SPACE, fold, quote, read_number
from foxgeese.errors import BadRulesError

_CLASSIC: Final = PRESETS["classic"]
_FIELDS: Final = {field.replace("_", "-"): field for field in _CLASSIC._fields}
_RANGES: Final = {
    "geese": ((13, 15, 17), "13, 15 or 17"),
    **{
        field.replace("_", "-"): (range(least, most + 1), f"from {least} to {most}")
        for field, (least, most) in OPTION_RANGES.items()
    },
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a game. `Rules()` is the classic game."""

    geese: int = _CLASSIC.geese
    diagonals: bool = _CLASSIC.diagonals
    forced_capture: bool = _CLASSIC.forced_capture
    chains: bool = _CLASSIC.chains
    retreat: bool = _CLASSIC.retreat
    min_geese: int = _CLASSIC.min_geese
    quiet_limit: int = _CLASSIC.quiet_limit
    fox_first: bool = _CLASSIC.fox_first

    def __post_init__(self) -> None:
        for word, field in _FIELDS.items():
            value = getattr(self, field)
            if word in _RANGES:
                allowed, in_words = _RANGES[word]
                if type(value) is not int or value not in allowed:
                    raise BadRulesError(f"{word} must be {in_words}, not {value!r}")
            elif type(value) is not bool:
                raise BadRulesError(f"{word} must be True or False, not {value!r}")

    @staticmethod
    def parse(text: str) -> Rules:
        """Read a preset, options, or a preset and then options: `geese=15,diagonals`."""
        if not isinstance(text, str):
            raise BadRulesError(f"rules must be text, not {type(text).__name__}")
        return _PRESET_RULES.get(text) or _parse(text)

    @property
    def lines(self) -> tuple[tuple[str, str], ...]:
        """The pairs of joined points, sorted."""
        return board.lines(self.diagonals)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        for name, preset in _PRESET_RULES.items():
            if self == preset:
                return name
        values = asdict(self)
        return ",".join(
            f"{word}={values[field]}" if word in _RANGES else word
            for word, field in _FIELDS.items()
            if values[field] != getattr(_CLASSIC, field)
        )


_PRESET_RULES: Final = {name: Rules(**options._asdict()) for name, options in PRESETS.items()}


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


def _parse(text: str) -> Rules:
    words = [word.strip(SPACE) for word in fold(text).split(",")]
    preset = PRESETS[words.pop(0)] if words[0] in PRESETS else _CLASSIC
    changes: dict[str, Any] = {}
    for word in words:
        name, value = _read_option(word)
        if _FIELDS[name] in changes:
            raise BadRulesError(f"the rule option {name} is repeated")
        changes[_FIELDS[name]] = value
    return Rules(**preset._asdict() | changes)


def _read_option(word: str) -> tuple[str, int | bool]:
    name, equals, digits = word.partition("=")
    if name in _RANGES:
        number = read_number(digits)
        if number is None:
            raise BadRulesError(f"{name} must be {_RANGES[name][1]}, not {quote(digits)}")
        return name, number
    if name in _FIELDS:
        if equals:
            raise BadRulesError(f"the rule option {name} takes no value")
        return name, True
    if word in PRESETS:
        raise BadRulesError(f"the preset {word} must come first, and only one preset is allowed")
    known = ", ".join([*PRESETS, *(f"{w}=N" if w in _RANGES else w for w in _FIELDS)])
    raise BadRulesError(f"unknown rule {quote(word)}: the words are {known}")
