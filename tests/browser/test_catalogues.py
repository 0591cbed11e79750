"""Every text that the page asks for exists in every language, and no other does."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

from foxgeese._definitions import LEVELS, PRESETS, Options
from foxgeese._rules.refusal import _DETAILS as REFUSALS
from foxgeese.web import create_app

ROOT = Path(__file__).parents[2]
CATALOGUES = {
    path.stem: json.loads(path.read_text()) for path in ROOT.glob("static/locales/*.json")
}
SOURCES = "\n".join(
    path.read_text()
    for pattern in ("static/js/**/*.js", "templates/*.html", "foxgeese/web/*.py")
    for path in ROOT.glob(pattern)
)

SIDES = ["geese", "fox"]
VALUES = ["win", "draw", "loss"]
MODES = ["server", "device"]
BOARD_ENDINGS = ["too-few-geese", "fox-trapped", "geese-blocked", "quiet-limit"]
HINT_REASONS = re.findall(
    r'"([a-z]+-[a-z]+)"', (ROOT / "foxgeese/engine/_fallback/hints.py").read_text()
)
RECORD_ERRORS = [
    *re.findall(r'RecordError\((?:[^"()]*\? )?"([\w-]+)"', SOURCES),
    *("bad-rules", "bad-position", "illegal-move", "game-over"),
]

# Keys that a script puts together, with all that can fill each gap.
FAMILIES = {
    "analysis.for.{}": SIDES,
    "board.piece.{}": ["goose", "fox", "none"],
    "ending.{}": [*BOARD_ENDINGS, "agreement"],
    "notice.fallback.{}": MODES,
    "notice.storage.{}": ["blocked", "damaged"],
    "opponent.{}": [*LEVELS, "perfect", "human"],
    "played.step.{}": SIDES,
    "privacy.{}": [*MODES, "fallback"],
    "prompt.begin.{}": SIDES,
    "prompt.failed.{}": MODES,
    "reason.{}": HINT_REASONS,
    "record.{}": RECORD_ERRORS,
    "refused.{}": [*REFUSALS, "unknown"],
    "refused.turn.{}": SIDES,
    "resigned.against.{}": SIDES,
    "result.{}": [*SIDES, "draw"],
    "review.{}-to-{}.{}": [
        (*change, side)
        for change, side in product([("win", "draw"), ("win", "loss"), ("draw", "loss")], SIDES)
    ],
    "rules.name.{}": [*PRESETS, *(name.replace("_", "-") for name in Options._fields)],
    "scores.as.{}": SIDES,
    "status.thinking.{}": SIDES,
    "status.turn.{}": SIDES,
    "value.estimate.{}": VALUES,
    "value.exact.{}": VALUES,
}


def keys_in_use():
    page = create_app().test_client().get("/en/").text
    built = {
        family.format(*(member if isinstance(member, tuple) else [member]))
        for family, members in FAMILIES.items()
        for member in members
    }
    written = re.findall(r'\b(?:t|translate)\(\s*"([\w.-]+)"', SOURCES)
    return {*built, *written, *re.findall(r'data-t="([^"]+)"', page)}


def forms(entry):
    return entry if isinstance(entry, dict) else {"other": entry}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_key_that_a_script_puts_together_is_listed_here():
    templates = re.findall(r"\bt\(\s*`([^`]+)`", SOURCES)
    assert {re.sub(r"\$\{.*?\}", "{}", template) for template in templates} == set(FAMILIES)


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_key_is_missing_or_unused(language):
    assert set(CATALOGUES[language]) == keys_in_use()


@pytest.mark.parametrize("language", CATALOGUES)
def test_texts_have_the_english_placeholders_and_known_plural_forms(language):
    for key, english in CATALOGUES["en"].items():
        wanted = placeholders(forms(english)["other"])
        entry = forms(CATALOGUES[language][key])
        assert placeholders(entry["other"]) == wanted, key
        assert set(entry) <= {"zero", "one", "two", "few", "many", "other"}, key
        assert all(text.strip() and placeholders(text) <= wanted for text in entry.values()), key
