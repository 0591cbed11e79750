"""The catalogues agree with each other, and have words for what the engine can say.

The type checker holds the scripts' keys against en.json, and a template with an unknown key fails
to render.
"""

import subprocess
from string import Formatter

import pytest

from foxgeese._definitions import OPTIONS, PRESETS
from foxgeese._ladder import NAMED_LEVELS
from foxgeese._puzzles import puzzles
from foxgeese._rules.refusal import _DETAILS as REFUSALS
from foxgeese.web.site._assets import Assets
from foxgeese.web.site._languages import read_catalogues
from tests.records.samples import CASES

CATALOGUES = {code: each.messages for code, each in read_catalogues(Assets.read().static).items()}
ENGLISH = CATALOGUES["en"]

# Codes that reach the scripts as plain strings, which the type checker cannot follow.
CODES = {
    "opponent": NAMED_LEVELS,
    "record": {case["error"]["code"] for case in CASES.values() if "error" in case},
    "refused": REFUSALS,
    "themes": {theme for puzzle in puzzles().values() for theme in puzzle.themes},
    "rules.name": [*PRESETS, *(option.word for option in OPTIONS.values())],
}


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("family", CODES)
def test_every_code_has_its_words(family):
    assert {f"{family}.{code}" for code in CODES[family]} - ENGLISH.keys() == set()


@pytest.mark.parametrize("language", sorted(CATALOGUES.keys() - {"en"}))
def test_a_translation_has_the_english_keys(language):
    assert CATALOGUES[language].keys() == ENGLISH.keys()


@pytest.mark.parametrize("language", CATALOGUES)
def test_texts_have_the_english_placeholders(language):
    for key, message in CATALOGUES[language].items():
        wanted = placeholders(forms(ENGLISH[key])["other"])
        assert placeholders(forms(message)["other"]) == wanted, key
        for text in forms(message).values():  # "one goose" needs no {count}
            assert text.strip(), key
            assert placeholders(text) <= wanted, key


@pytest.mark.parametrize("language", CATALOGUES)
def test_plurals_have_the_forms_of_their_language(language, require):
    script = "new Intl.PluralRules(process.argv[1]).resolvedOptions().pluralCategories.join(' ')"
    printed = subprocess.check_output([require("node"), "--print", script, language], text=True)
    for key, message in CATALOGUES[language].items():
        assert isinstance(message, str) or message.keys() == set(printed.split()), key
