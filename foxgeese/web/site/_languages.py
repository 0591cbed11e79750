"""The catalogues in `static/locales/`, and the choice among them."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from werkzeug.http import parse_accept_header

DEFAULT_LANGUAGE = "en"

# Readers of these are served by the catalogue beside them.
_NEAREST = {"no": "nb", "nn": "nb"}

_CATALOGUE_PATH = re.compile(r"locales/(?:lessons/)?([A-Za-z0-9-]+)\.json")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Catalogue:
    code: str
    messages: Mapping[str, str | Mapping[str, str]]

    def translate(self, key: str, /, **values: object) -> str:
        """Return a message as plain text, with its {placeholders} filled."""
        if key not in self.messages:
            raise LookupError(f"locales/{self.code}.json has no message {key!r}")
        message = self.messages[key]
        if not isinstance(message, str):
            # Enough for the text that is shown before the script runs, which knows all the forms.
            form = "one" if values.get("count") == 1 else "other"
            message = message.get(form, message["other"])
        return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), message)


def read_catalogues(static: Mapping[str, bytes]) -> dict[str, Catalogue]:
    """Return every catalogue among the static files, by language code, with its lessons."""
    messages: dict[str, dict[str, str | Mapping[str, str]]] = {}
    for path, content in sorted(static.items()):
        if match := _CATALOGUE_PATH.fullmatch(path):
            try:
                messages.setdefault(match[1], {}).update(json.loads(content))
            except ValueError as error:
                raise ValueError(f"{path} is not valid JSON: {error}") from error
    return {code: Catalogue(code, messages[code]) for code in sorted(messages)}


def negotiate(accept_language: str, available: Iterable[str]) -> str:
    """Return the first language of an Accept-Language header that has a catalogue.

    Werkzeug's `best_match` would prefer an exact `en;q=0.5` to the `tr` of `tr-TR`.
    """
    codes = {code.lower(): code for code in available}
    for tag, quality in parse_accept_header(accept_language):
        whole = tag.lower()
        primary = re.split("[-_]", whole)[0]
        for wanted in (whole, primary, _NEAREST.get(primary)):
            if quality > 0 and wanted in codes:
                return codes[wanted]
    return DEFAULT_LANGUAGE
