"""A program written against a release keeps working. Never edit the frozen files to pass."""

import pickle

import pytest

from foxgeese import Game, Outcome, Position, Rules
from foxgeese.errors import BadFieldError, IllegalMoveError
from foxgeese.web import create_app
from tests import surface
from tests.samples import DATA

RELEASED = (DATA / "surface-1.0.0.txt").read_text().splitlines()
ADDED_SINCE = (DATA / "surface-1.0.0-additions.txt").read_text().splitlines()


def test_nothing_that_was_released_is_gone_or_changed():
    assert sorted({*RELEASED, *ADDED_SINCE} - set(surface.facts())) == []


def test_each_released_setting_is_a_variable_and_an_argument(monkeypatch):
    variables = [line.split()[-1] for line in RELEASED if line.startswith("$ foxgeese serve reads")]
    assert len(variables) == 12
    for variable in set(variables) - {"FOXGEESE_TABLES"}:  # any text names a folder
        with pytest.raises(BadFieldError, match="must be"):
            create_app(**{variable.removeprefix("FOXGEESE_").lower(): "?"})
        with monkeypatch.context() as patch:
            patch.setenv(variable, "?")
            with pytest.raises(BadFieldError, match=variable):
                create_app()


def test_pickles_of_the_first_release_load():
    old = pickle.loads((DATA / "version-1.pickle").read_bytes())
    game = Game(moves=["c3-c4", "d4-d5"])
    assert old["rules"] == Rules(geese=15)
    assert isinstance(old["position"], Position)
    assert old["position"] == game.position
    assert (old["game"].positions, old["game"].undo()) == (game.positions, "d4-d5")
    assert '[Geese "Åse"]' in str(old["record"])
    assert isinstance(old["outcome"], Outcome)
    assert (type(old["error"]), old["error"].reason) == (IllegalMoveError, "goose-moves-back")
    assert (old["result"].pv, old["analysis"].value) == (["f3-f4"], "win")
