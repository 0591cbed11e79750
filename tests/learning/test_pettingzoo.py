"""The PettingZoo environment, held to PettingZoo's own checks and to the library's rules."""

import copy
import pickle
import random
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import OrderEnforcingWrapper, TerminateIllegalWrapper

from foxgeese import Engine, Game, Position
from foxgeese._ladder import LADDER
from foxgeese.errors import (
    BadFieldError,
    BadMoveError,
    BadRulesError,
    FoxGeeseError,
    GameOverError,
    IllegalMoveError,
    NoTablesError,
)
from foxgeese.pettingzoo import action_of, env
from tests.samples import RULE_SETS, any_rules, random_game

TRAP_IN_ONE = "FGG/1G1/2G4/7/GGGGGGG/3/3 g 59"
TWO_JUMPS = "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 0"
SEATINGS = [{}, {"fox": "2"}, {"geese": "2"}]


def position_in(planes, rules):
    """Reads an observation by the manual alone."""
    ranks = [
        "".join("G" if geese else "F" if fox else "." for geese, fox, exists, *_ in rank if exists)
        for rank in planes[::-1]
    ]
    board = "/".join(ranks)
    for length in range(7, 0, -1):
        board = board.replace("." * length, str(length))
    assert (planes[..., 3:] == planes[0, 0, 3:]).all()
    fox_to_move, in_chain, quiet, *placing = planes[0, 0, 3:]
    mover = "p" if any(placing) else "j" if in_chain else "f" if fox_to_move else "g"
    return Position.parse(f"{board} {mover} {round(quiet * rules.quiet_limit)}", rules)


def play_out(game, seed):
    """Random agents play to the end. Gives each one's last reward."""
    chance, rewards = random.Random(seed), {}
    for agent in game.agent_iter():
        seen, rewards[agent], is_over, _, _ = game.last()
        game.step(None if is_over else chance.choice(np.flatnonzero(seen["action_mask"])))
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seating", SEATINGS, ids=str)
@pytest.mark.parametrize(
    "rules", ["classic", "traditional", "fox-first", "fox-places", "quiet-limit=2"]
)
def test_pettingzoos_own_checks_pass_without_a_warning(rules, seating):
    api_test(env(rules, **seating), num_cycles=100)
    seed_test(partial(env, rules, **seating), num_cycles=100)


@settings(max_examples=25)
@given(any_rules)
def test_observations_and_masks_hold_the_whole_game(rules):
    game = env(rules)
    for position in random_game(rules, seed=1, plies=60)[:-1]:
        game.reset(options={"position": position})
        seen = game.last()[0]
        assert game.agent_selection == f"{position.turn}_0"
        assert position_in(seen["observation"], rules) == position
        actions = sorted(map(action_of, position.legal_moves))
        assert np.flatnonzero(seen["action_mask"]).tolist() == actions


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
@pytest.mark.parametrize(
    "rules", [*RULE_SETS, "chains,fox-first", "fox-first,fox-places,fox-diagonals,breakthrough"]
)
def test_a_game_ends_as_the_library_says(rules, seating):
    game = env(rules, **seating)
    game.reset(seed=1)
    rewards = play_out(game, seed=1)
    end = game.game.position
    assert position_in(game.state(), end.rules) == end
    worth = {None: (0, 0), "geese": (1, -1), "fox": (-1, 1)}[end.outcome.winner]
    both = dict(zip(["geese_0", "fox_0"], worth, strict=True))
    assert rewards == {agent: both[agent] for agent in game.possible_agents}


def test_actions_are_numbered_as_the_manual_says():
    moves = ["d4-d5", "d4-e5", "d4-e4", "d4-e3", "d4xd2", "d4-c3", "d4xb4", "d4-c5"]
    assert [action_of(move) for move in moves] == [(3 * 7 + 3) * 8 + way for way in range(8)]
    assert (action_of("c1-c2"), action_of("stop")) == (16, 392)
    with pytest.raises(BadMoveError, match="no step or jump"):
        action_of("c1-g4")


def test_only_fox_places_has_larger_spaces():
    def sizes(rules):
        game = env(rules)
        return game.action_space("fox_0").n, game.state_space.shape

    assert sizes("classic") == sizes("fox-diagonals,breakthrough") == (393, (7, 7, 6))
    assert sizes("fox-places") == (442, (7, 7, 7))
    assert action_of("@c5") == 393 + 7 * 4 + 2


def test_the_first_agent_is_the_side_that_moves_first():
    assert env().possible_agents == ["geese_0", "fox_0"]
    game = env("fox-first")
    assert (game.possible_agents, game.agent_selection) == (["fox_0", "geese_0"], "fox_0")
    assert not game.observe("geese_0")["action_mask"].any()
    assert len(env("fox-first", fox="1").game.moves) == 1


def test_the_fox_acts_again_in_a_chain():
    game = env("chains")
    game.reset(options={"position": TWO_JUMPS})
    game.step(action_of("d6xd4"))
    assert game.agent_selection == "fox_0"
    game.step(action_of("stop"))
    assert (game.agent_selection, game.game.moves) == ("geese_0", ["d6xd4", "stop"])

    against = env("chains", fox="hard", nodes=1000)
    against.reset(seed=1, options={"position": TWO_JUMPS})
    assert against.game.moves == ["d6xd4", "d4xd2"]


def test_the_computer_may_win_before_the_agent_has_moved():
    game = env(geese="hard", nodes=1000)
    game.reset(options={"position": TRAP_IN_ONE})
    assert game.last(observe=False) == (None, -1, True, False, {"reason": "fox-trapped"})


@pytest.mark.parametrize("level", [*LADDER, "easy"])
def test_any_level_is_an_opponent(level):
    seed, nodes = random.Random(5).getrandbits(32), 2000 if level == LADDER[-1] else None
    game = env(geese=level, nodes=nodes)
    game.reset(seed=5)
    assert game.game.moves == [Engine().search(Game().start, level, nodes=nodes, seed=seed).move]


def test_a_seed_repeats_a_run_of_games_which_differ():
    def run(seed):
        game, games = env(fox="3"), []
        for episode in range(3):
            game.reset(seed=None if episode else seed)
            play_out(game, seed=0)
            games.append(tuple(game.game.moves))
        return games

    assert run(np.int64(1)) == run(1) != run(2)
    assert len(set(run(1))) == 3


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_goes_on_alike_and_by_itself(clone):
    game = env(fox="3")
    game.step(action_of("a3-a4"))
    other = clone(game)
    play_out(other, seed=1)
    assert len(game.game.moves) == 2
    play_out(game, seed=1)
    assert game.game.moves == other.game.moves


def test_an_observation_is_the_callers_to_change():
    game = env()
    for array in game.last()[0].values():
        array[...] = 0
    assert position_in(game.last()[0]["observation"], game.game.rules) == Position.start()
    assert game.last()[0]["action_mask"].sum() == len(Position.start().legal_moves)


@pytest.mark.parametrize("position", [None, TWO_JUMPS, "3/3/3G3/3F3/3G3/G1G/GGG f 0"])
def test_each_action_outside_the_mask_is_refused_and_changes_nothing(position):
    game = env("forced-capture,chains,min-geese=1")
    game.reset(options={"position": position})
    for action in np.flatnonzero(game.last()[0]["action_mask"] == 0):
        with pytest.raises(IllegalMoveError) as refusal:
            game.step(action)
        assert refusal.value.reason
    for action in -1, 393, None, "c3-c4", 1.0, [1]:
        with pytest.raises(BadFieldError, match="from 0 to 392"):
            game.step(action)
    assert game.game.moves == []


def test_pettingzoos_wrappers_fit():
    game = OrderEnforcingWrapper(TerminateIllegalWrapper(env(), illegal_reward=-1))
    game.reset()
    game.last()
    game.step(action_of("stop"))
    assert play_out(game, seed=0) == {"geese_0": -1, "fox_0": 0}


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"rules": "chess"}, BadRulesError),
        ({"fox": "11"}, BadFieldError),
        ({"fox": 0}, BadFieldError),
        ({"geese": ""}, BadFieldError),
        ({"fox": "perfect"}, NoTablesError),
        ({"fox": "1", "geese": "1"}, BadFieldError),
        ({"fox": "1", "nodes": 0}, BadFieldError),
        ({"nodes": 100}, BadFieldError),
        ({"render_mode": "svg"}, BadFieldError),
    ],
)
def test_bad_arguments_are_refused_at_once(arguments, error):
    with pytest.raises(error):
        env(**arguments)


def test_a_refused_reset_keeps_the_game_and_a_finished_one_takes_no_step():
    game = env()
    game.step(action_of("a3-a4"))
    for bad in {"position": "FGG/G2/2G4/7/GGGGGGG/3/3 f 0"}, {"position": "3/3"}:
        with pytest.raises(FoxGeeseError):
            game.reset(options=bad)
    assert game.game.moves == ["a3-a4"]
    play_out(game, seed=1)
    with pytest.raises(GameOverError, match="reset"):
        game.step(None)


def test_rendering(capsys):
    render_test(env)
    capsys.readouterr()
    assert env(render_mode="ansi").render() == Position.start().diagram()
    env(render_mode="human").step(action_of("c3-c4"))
    assert Position.start().play("c3-c4").diagram() in capsys.readouterr().out

    game = env(render_mode="rgb_array")
    game.reset(options={"position": "3/3/7/F6/GGGGGGG/GGG/GGG g 0"})
    rows, columns = np.nonzero((game.render() == (0xF5, 0x86, 0x34)).all(axis=2))
    assert (rows.mean() // 100, columns.mean() // 100) == (3, 0), "the fox's fur is on a4"


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.slow
def test_only_this_module_needs_the_extra():
    hide = "import sys; sys.modules.update(pettingzoo=None, numpy=None, pygame=None);"
    assert python(f"{hide} import foxgeese.web, foxgeese._cli.ugi").stderr == ""
    assert "install foxgeese[pettingzoo]" in python(f"{hide} import foxgeese.pettingzoo").stderr


@pytest.mark.slow
def test_the_example_learns_to_win():
    example = Path(__file__).parents[2] / "examples" / "learn.py"
    printed = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True)
    before, after = (int(line.split()[-3]) for line in printed.stdout.splitlines())
    assert after > before + 10
