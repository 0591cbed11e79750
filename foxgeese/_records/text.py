"""Undoes what editors and word processors do to text."""

import re
from math import inf
from typing import Final

from foxgeese._rules.text import fold
from foxgeese.errors import BadRecordError

DASHES: Final = "\\-\u2010-\u2015\u2212"

_RANKS: Final = {"ascii": 0, "utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}

_LINE_BREAK: Final = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE: Final = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES: Final = re.compile("[\0-\t\v- \x7f-\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and few programs need it

    # Almost any bytes pass for UTF-16, but notation in it has zeros.
    possible = [name for name in _RANKS if 0 in data or not name.startswith("utf_16")]
    fitting = from_bytes(data, cp_isolation=possible, threshold=inf, preemptive_behaviour=False)
    if not fitting:
        detail = "this is not text in UTF-8, UTF-16 or Windows-1252: save the record as UTF-8"
        raise BadRecordError(detail, "no-game")
    # The library's own order suits prose, and would take a name of rare letters for a misreading.
    # A record has no NULs, is most often UTF-8, and is mostly ASCII, which makes it short in UTF-8.
    texts = {str(match): _RANKS[match.encoding] for match in fitting}
    return min(texts, key=lambda text: (text.count("\0"), texts[text], len(text.encode())))


def tidy(text: str) -> str:
    return _SPACES.sub(" ", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text)))


def one_line(text: str) -> str:
    """A name or a comment, without line breaks, control characters or runs of spaces."""
    return " ".join(tidy(text).split())


def as_keyword(text: str) -> str:
    """Undo what a word processor does to a word such as `forced-capture`."""
    return re.sub(f"[{DASHES}]", "-", fold(text))
