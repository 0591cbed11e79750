"""Helpers for reading users' text exactly as the C engine does: as ASCII, in any locale."""

import string
from typing import Final

SPACE: Final = " \t\n\v\f\r"
_LOWER: Final = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_QUOTE_LENGTH: Final = 48


def fold(text: str) -> str:
    return text.strip(SPACE).translate(_LOWER)


def read_number(text: str) -> int | None:
    """A number of up to three digits. `int` alone would take signs, `1_0` and Arabic digits."""
    return int(text) if len(text) <= 3 and text.isascii() and text.isdigit() else None


def quote(text: str) -> str:
    """The text for an error message: short, on one line, with control characters escaped."""
    return repr(text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "...")
