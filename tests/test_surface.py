"""A program that follows the manual keeps working."""

import pytest

from foxgeese.errors import BadFieldError
from foxgeese.web import create_app
from tests import surface

PROMISED = surface.SNAPSHOT.read_text().splitlines()


def test_the_surface_is_that_of_the_snapshot():
    found = set(surface.facts())
    assert sorted(set(PROMISED) - found) == [], "This breaks programs: see CONTRIBUTING.md."
    assert sorted(found - set(PROMISED)) == [], "Run `make surface` to add these to the snapshot."


def test_each_setting_is_a_variable_and_an_argument(monkeypatch):
    variables = {line.split()[-1] for line in PROMISED if line.startswith("$ foxgeese serve reads")}
    checked = {name for name in variables if name.startswith("FOXGEESE_")} - {"FOXGEESE_TABLES"}
    assert len(checked) >= 11
    for variable in checked:
        with pytest.raises(BadFieldError, match="must be"):
            create_app(**{variable.removeprefix("FOXGEESE_").lower(): "?"})
        with monkeypatch.context() as patch:
            patch.setenv(variable, "?")
            with pytest.raises(BadFieldError, match=variable):
                create_app()
