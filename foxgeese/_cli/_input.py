"""Standard input as lines of text, each of which is given as soon as it has arrived."""

import sys
from collections.abc import Iterator
from io import BufferedIOBase
from typing import cast

import webencodings

from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese._records.patterns import LINE_BREAK, UNDECODED
from foxgeese._records.text import SAVE_AS_UTF_8
from foxgeese.errors import FoxGeeseError


def input_lines() -> Iterator[str]:
    """A byte-order mark decides the encoding, and otherwise it is UTF-8.

    A line over the size limit is not kept whole, but `check_line` still refuses it.
    """
    chunks = iter(cast(BufferedIOBase, sys.stdin.buffer).read1, b"")
    texts, _ = webencodings.iter_decode(chunks, webencodings.UTF8)
    line, was_return = "", False
    for text in cast(Iterator[str], texts):
        # A CR LF may come in two parts.
        first, *others = LINE_BREAK.split(text.removeprefix("\n") if was_return else text)
        *whole, line = line + first, *others
        yield from whole
        line, was_return = line[: MAX_INPUT_BYTES + 1], text.endswith("\r")
    yield line


def check_line(line: str, error: type[FoxGeeseError]) -> None:
    if len(line) > MAX_INPUT_BYTES:
        raise error(f"the line is longer than {MAX_INPUT_BYTES} characters")
    if UNDECODED.search(line):
        raise error(SAVE_AS_UTF_8)
