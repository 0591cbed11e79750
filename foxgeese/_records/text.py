"""Turns a file's bytes into text, and undoes what editors and word processors do to it."""

from typing import Final

import webencodings

from foxgeese._records import patterns
from foxgeese._rules.text import fold
from foxgeese.errors import BadRecordError

SAVE_AS_UTF_8: Final = "this is not UTF-8 text: save the file as UTF-8"


def decode(data: bytes) -> str:
    """A byte-order mark decides, and otherwise it is UTF-8."""
    text, _ = webencodings.decode(data, webencodings.UTF8)
    if undecoded := patterns.UNDECODED.search(text):
        line = len(patterns.LINE_BREAK.split(text[: undecoded.start()]))
        raise error_at(line, "bad-encoding", SAVE_AS_UTF_8)
    return text


def error_at(line: int, reason: str, detail: str) -> BadRecordError:
    return BadRecordError(f"line {line}: {detail}", reason, line)


def tidy(text: str) -> str:
    visible = patterns.INVISIBLE.sub("", text)
    return patterns.SPACES.sub(" ", patterns.LINE_BREAK.sub("\n", visible))


def one_line(text: str) -> str:
    """A name or a comment, without line breaks, control characters or runs of spaces."""
    return " ".join(tidy(text).split())


def unquoted(text: str) -> str:
    return one_line(patterns.QUOTED.sub(r"\1", one_line(text)))


def as_keyword(text: str) -> str:
    """Undo what a word processor does to a word such as `fox-trapped`."""
    return patterns.DASH.sub("-", fold(text))
