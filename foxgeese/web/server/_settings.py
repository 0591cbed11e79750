"""The server's settings. Flags, environment variables and their checks all come from this list."""

import os
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from foxgeese._definitions import TIME_LIMIT_MS
from foxgeese._machine import usable_cores
from foxgeese._matches.urls import read_url
from foxgeese._ranges import Range
from foxgeese.errors import BadFieldError


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable_of(name: str) -> str:
    return f"FOXGEESE_{name.upper()}"


def _number(least: int, most: int) -> BeforeValidator:
    return BeforeValidator(Range(least, most).read)


def _one_of(*words: str) -> BeforeValidator:
    def read(text: str) -> str:
        if text.lower() not in words:
            raise ValueError(f"must be one of {', '.join(words)}")
        return text.lower()

    return BeforeValidator(read)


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


def _database(text: str) -> str:
    if text.lower() == "none":
        return "none"
    if not text:
        raise ValueError("is empty: give a URL or none, or leave it unset for the default file")
    read_url(text)
    return text


def _setting(default: Any, placeholder: str | None, purpose: str) -> Any:
    """`placeholder` stands for the flag's value in the help. A switch has none."""
    return Field(default, title=placeholder, description=purpose)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        alias_generator=variable_of,
        case_sensitive=True,
        enable_decoding=False,  # a list is written with commas, not as JSON
        env_ignore_empty=True,
        frozen=True,
        validate_default=False,
    )

    host: Annotated[str, BeforeValidator(_host)] = _setting(
        "127.0.0.1", "HOST", "The address to listen on."
    )
    port: Annotated[int, _number(0, 65535)] = _setting(8000, "N", "The port; 0 takes a free one.")
    workers: Annotated[int, _number(1, 1024)] = _setting(
        usable_cores(), "N", "Processes; one a core."
    )
    # Two, because connections spread unevenly: a busy worker can then use an idle one's core.
    searches: Annotated[int, _number(1, 256)] = _setting(
        2, "N", "Quick searches at once in each worker, and as many long ones."
    )
    search_wait_ms: Annotated[int, _number(0, 60_000)] = _setting(
        1000, "N", "How long a search may be queued."
    )
    time_limit_ms: Annotated[int, _number(1, 3_600_000)] = _setting(
        TIME_LIMIT_MS, "N", "Stops every search, its wait included."
    )
    cors_origins: Annotated[tuple[str, ...], BeforeValidator(_origins)] = _setting(
        ("*",), "LIST", "Which sites' pages may call the API: *, none, or a list."
    )
    prefix: Annotated[str, BeforeValidator(_prefix)] = _setting(
        "", "PATH", "Serve everything under this path."
    )
    proxies: Annotated[int, _number(0, 16)] = _setting(
        0, "N", "Proxies in front, whose X-Forwarded headers are believed."
    )
    access_log: Annotated[bool, _one_of("1", "true", "0", "false")] = _setting(
        False, None, "Log a line for each request."
    )
    engine: Annotated[Literal["c", "python"] | None, _one_of("c", "python")] = _setting(
        None, "c|python", "Which engine plays; c if it is built."
    )
    tables: str | None = _setting(None, "DIR", "The folder of the solution tables.")
    database: Annotated[str | None, BeforeValidator(_database), Field(repr=False)] = _setting(
        None, "URL", "Where matches are kept: a SQLAlchemy URL, or none."
    )
    max_matches: Annotated[int, _number(1, 10**9)] = _setting(
        100_000, "N", "Matches that the database may hold."
    )
    matches_per_address: Annotated[int, _number(1, 10**9)] = _setting(
        1000, "N", "New matches that one address may begin in a day."
    )
    max_readers: Annotated[int | None, _number(0, 10_000)] = _setting(
        None, "N", "Long polls of matches at once in each worker."
    )
    max_offers: Annotated[int, _number(1, 1000)] = _setting(
        5, "N", "Offers that a player may make between moves."
    )
    match_days: Annotated[int, _number(1, 36_500)] = _setting(
        30, "N", "Days after which an idle match expires."
    )

    @classmethod
    def load(cls, **given: object) -> Self:
        """Takes each setting from `given`, else from the environment, and names a wrong one."""
        if unknown := sorted(given.keys() - cls.model_fields.keys()):
            raise BadFieldError(f"{unknown[0]} is not a setting: use {', '.join(cls.model_fields)}")
        flags = {variable_of(name): name for name, value in given.items() if value is not None}
        texts: dict[str, Any] = {variable: _text(given[name]) for variable, name in flags.items()}
        texts = _misleading_variables() | texts
        try:
            return cls(**texts)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            variable, cause = str(error["loc"][0]), error["msg"].removeprefix("Value error, ")
            source = flag_of(flags[variable]) if variable in flags else variable
            may_hold_password = variable == variable_of("database")
            value = "" if may_hold_password else f", not {error['input']!r}"
            raise BadFieldError(f"{source} {cause}{value}") from None


def _misleading_variables() -> dict[str, str]:
    """What to read in place of the two variables that a host may set by mistake."""
    corrected = {}
    port, database = variable_of("port"), variable_of("database")
    if os.environ.get(port, "").startswith("tcp://"):  # by Kubernetes, for a service of our name
        corrected[port] = str(Settings.model_fields["port"].default)
    if os.environ.get(database) == "":  # a missing secret, which must not mean a local file
        corrected[database] = ""
    return corrected


def _text(value: object) -> str:
    """An argument of `create_app` is read just as the same flag would be."""
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
