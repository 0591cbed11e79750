"""A rule set, and the text that names it."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Final

from foxgeese._definitions import OPTIONS, PRESETS, Option, Options
from foxgeese._rules import board
from foxgeese._rules.text import SPACE, fold, quote, read_number
from foxgeese.errors import BadRulesError

_CLASSIC: Final = PRESETS["classic"]
_WORDS: Final = {option.word: option for option in OPTIONS.values()}


@dataclass(frozen=True, kw_only=True)
class Rules(Options):
    """The options of a game. `Rules()` is the classic game."""

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            kind, allowed = (int, option.values) if option.values else (bool, (False, True))
            if type(value) is not kind or value not in allowed:
                raise BadRulesError(f"{option.requirement}, not {value!r}")
            if value and option.excludes and getattr(self, option.excludes):
                raise BadRulesError(option.conflict)

    @staticmethod
    def parse(text: str) -> Rules:
        """Read a preset, options, or a preset and then options: `geese=15,diagonals`."""
        if not isinstance(text, str):
            raise BadRulesError(f"rules must be text, not {type(text).__name__}")
        return _PRESET_RULES.get(text) or _parse(text)

    @property
    def lines(self) -> tuple[tuple[str, str], ...]:
        """The pairs of joined points, sorted."""
        return board.lines(has_diagonals(self))

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        for name, preset in _PRESET_RULES.items():
            if self == preset:
                return name
        return ",".join(
            f"{option.word}={getattr(self, name)}" if option.values else option.word
            for name, option in OPTIONS.items()
            if getattr(self, name) != getattr(_CLASSIC, name)
        )


_PRESET_RULES: Final = {name: Rules(**asdict(options)) for name, options in PRESETS.items()}


def has_diagonals(rules: Options) -> bool:
    """Whether the board has them. The fox may use every line, but the geese need `diagonals`."""
    return rules.diagonals or rules.fox_diagonals


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


def _parse(text: str) -> Rules:
    words = [word.strip(SPACE) for word in fold(text).split(",")]
    preset = PRESETS[words.pop(0)] if words[0] in PRESETS else _CLASSIC
    changes: dict[str, Any] = {}
    for word in words:
        option, value = _read_option(word)
        if option.name in changes:
            raise BadRulesError(f"the rule option {option.word} is repeated")
        changes[option.name] = value
    return Rules(**asdict(preset) | changes)


def _read_option(word: str) -> tuple[Option, int | bool]:
    name, equals, digits = word.partition("=")
    option = _WORDS.get(name)
    if option and option.values:
        number = read_number(digits)
        if number is None:
            raise BadRulesError(f"{option.requirement}, not {quote(digits)}")
        return option, number
    if option:
        if equals:
            raise BadRulesError(f"the rule option {name} takes no value")
        return option, True
    if word in PRESETS:
        raise BadRulesError(f"the preset {word} must come first, and only one preset is allowed")
    known = ", ".join([*PRESETS, *(option.usage for option in OPTIONS.values())])
    raise BadRulesError(f"unknown rule {quote(word)}: the words are {known}")
