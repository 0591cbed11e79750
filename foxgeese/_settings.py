"""The server's settings. Flags, environment variables and their checks all come from this list."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

from foxgeese._definitions import TIME_LIMIT_MS
from foxgeese._machine import usable_cores
from foxgeese.errors import BadFieldError


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        # int() alone would also take 1_0 and the digits of other scripts.
        if not (re.fullmatch("[0-9]{1,20}", text) and low <= int(text) <= high):
            raise ValueError(f"must be a whole number from {low} to {high}")
        return int(text)

    return read


def _one_of(words: dict[str, object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        if text.lower() not in words:
            raise ValueError(f"must be one of {', '.join(words)}")
        return words[text.lower()]

    return read


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.:%-]+|\[[\w.:%]+\]", text, re.ASCII):
        raise ValueError("must be an address or a host's name, such as 127.0.0.1")
    return text.strip("[]")


def _prefix(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w.~-]+", part, re.ASCII) and part.strip(".") for part in parts):
        raise ValueError("must be a path of letters, digits and - . _ ~, such as /games/fox")
    return "".join(f"/{part}" for part in parts)


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(word.rstrip("/") for word in text.lower().replace(",", " ").split())
    if origins in {("none",), ()}:
        return ()
    origin = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]+)?")
    if origins != ("*",) and not all(map(origin.fullmatch, origins)):
        raise ValueError("must be *, none, or origins such as https://example.org")
    # Browsers leave out a scheme's own port.
    return tuple(re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", each) for each in origins)


def _setting(default: Any, read: Callable[[str], object], value: str | None, purpose: str) -> Any:
    return field(default=default, metadata={"read": read, "value": value, "help": purpose})


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable_of(name: str) -> str:
    return f"FOXGEESE_{name.upper()}"


_SWITCH = _one_of({"1": True, "true": True, "0": False, "false": False})
_ENGINE = _one_of({"c": "c", "python": "python"})


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", _host, "HOST", "The address to listen on.")
    port: int = _setting(8000, whole_number(0, 65535), "N", "The port; 0 takes a free one.")
    workers: int = _setting(usable_cores(), whole_number(1, 1024), "N", "Processes; one a core.")
    # Two, because connections spread unevenly: a busy worker can then use an idle one's core.
    searches: int = _setting(2, whole_number(1, 256), "N", "Searches at once in each worker.")
    search_wait_ms: int = _setting(
        1000, whole_number(0, 60_000), "N", "How long a search may wait for its turn."
    )
    time_limit_ms: int = _setting(
        TIME_LIMIT_MS, whole_number(1, 3_600_000), "N", "Stops every search, its wait included."
    )
    cors_origins: tuple[str, ...] = _setting(
        ("*",), _origins, "LIST", "Which sites' pages may call the API: *, none, or a list."
    )
    prefix: str = _setting("", _prefix, "PATH", "Serve everything under this path.")
    proxies: int = _setting(
        0, whole_number(0, 16), "N", "Proxies in front, whose X-Forwarded headers are believed."
    )
    access_log: bool = _setting(False, _SWITCH, None, "Log a line for each request.")
    engine: Literal["c", "python"] | None = _setting(
        None, _ENGINE, "c|python", "Which engine plays; c if it is built."
    )
    tables: str | None = _setting(None, str, "DIR", "The folder of the solution tables.")

    @classmethod
    def load(cls, **given: object) -> Self:
        """Checks each setting, taken from `given`, else from the environment."""
        readers = {setting.name: setting.metadata["read"] for setting in fields(cls)}
        if unknown := sorted(given.keys() - readers.keys()):
            raise BadFieldError(f"{unknown[0]} is not a setting: use {', '.join(readers)}")

        values = {}
        for name, read in readers.items():
            source, value = flag_of(name), given.get(name)
            if value is None:
                source, value = variable_of(name), os.environ.get(variable_of(name)) or None
            if value is None:
                continue
            text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            try:
                values[name] = read(text)
            except ValueError as error:
                raise BadFieldError(f"{source} {error}, not {text!r}") from None
        return cls(**values)
