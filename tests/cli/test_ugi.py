"""`foxgeese ugi`. Where timing matters, it is a real process behind pipes."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from threading import Timer

import pytest

from foxgeese import Engine, Game, Position
from foxgeese._cli.ugi.limits import Limits
from foxgeese._definitions import MAX_INPUT_BYTES
from tests.cli.commands import run
from tools.server import FOXGEESE, PATIENCE_S

TRAP_IN_ONE = "FGG/1G1/2G4/7/GGGGGGG/3/3 g 59"
TWO_JUMPS = "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 0"
INFO = re.compile(r"info depth (\d+) score (cp|mate) -?\d+ time \d+ nodes (\d+) nps \d+ pv (.+)")


def script(text, *flags):
    """All that the engine prints for these lines, which it must take without failing."""
    status, output, errors = run("ugi", *flags, stdin=text)
    assert (status, errors) == (0, "")
    return output.splitlines()


def without_search_info(lines):
    return [line for line in lines if not INFO.fullmatch(line)]


class Talk:
    """An engine whose input stays open. One that hangs is killed, which ends its output."""

    def __init__(self, *flags):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*FOXGEESE, "ugi", *flags], text=True, **pipes)
        self.watchdog = Timer(PATIENCE_S, self.process.kill)
        self.watchdog.start()

    def ask(self, text, until):
        print(text, file=self.process.stdin, flush=True)
        lines = []
        while not (lines and lines[-1].startswith(until)):
            lines.append(self.process.stdout.readline().strip())
            assert lines[-1], f"the output ended: {lines}"
        return lines


@pytest.fixture(params=["c", "python"])
def talk(request):
    """Under rules where no search proves anything, so that one runs until it is stopped."""
    engine = Talk("--rules", "traditional", "--engine", request.param)
    with engine.process:
        yield engine
        engine.process.kill()
    engine.watchdog.cancel()


def test_the_greeting_names_the_engine_and_its_options():
    name, author, level, *rest = script("ugi\nisready\n")
    assert name.startswith("id name foxgeese ")
    assert author.startswith("id author ")
    assert re.fullmatch("option name level type combo default hard var easy .* var 10", level)
    assert rest == [
        "option name threads type spin default 1 min 1 max 256",
        "option name hash type spin default 16 min 1 max 16384",
        "option name seed type string default random",
        "ugiok",
        "readyok",
    ]


@pytest.mark.parametrize(
    ("rules", "position", "answers"),
    [
        ("classic", "startpos", "true false none"),
        ("classic", "startpos moves c3-c4", "false false none"),
        ("classic", f"fen {TRAP_IN_ONE} moves d6-c6", "false true p1win"),
        ("classic", f"fen {TRAP_IN_ONE} moves c5-d5", "false true draw"),
        ("classic", "fen 3/3/7/2GF3/GG1GGGG/G1G/3 f moves d4xb4", "true true p2win"),
        ("chains", f"fen {TWO_JUMPS} moves d6xd4", "false false none"),
        ("chains", f"fen {TWO_JUMPS} moves d6xd4 stop", "true false none"),
        ("fox-places", "startpos", "true false none"),
        ("fox-places", "startpos moves @c5", "false false none"),
        ("fox-first,fox-places", "startpos moves @c5", "true false none"),
        ("breakthrough", "fen 3/3/7/7/GGGGGGG/GFG/G1G f moves d2-d1", "true true p2win"),
        ("fox-first", "startpos", "true false none"),
        ("fox-first", "startpos moves d4-d5", "false false none"),
        ("fox-first", f"fen {TRAP_IN_ONE} moves d6-c6", "true true p2win"),
    ],
)
def test_queries(rules, position, answers):
    asked = f"position {position}\nquery p1turn\nquery gameover\nquery result\n"
    assert script(asked, "--rules", rules) == [f"response {word}" for word in answers.split()]


def test_a_search_tells_of_each_depth_and_piped_ones_run_in_order():
    lines = script("go depth 5\nposition startpos moves c3-c4\ngo nodes 3000\nuginewgame\n")
    first, second = without_search_info(lines)
    infos = [INFO.fullmatch(line) for line in lines[: lines.index(first)]]
    assert sorted({int(info[1]) for info in infos}) == [1, 2, 3, 4, 5]
    assert first == f"bestmove {Game(moves=infos[-1][4].split()).moves[0]}"
    assert int(INFO.fullmatch(lines[-2])[3]) <= 3000
    assert second.split()[1] in Position.start().play("c3-c4").legal_moves


def test_a_chain_is_played_hop_by_hop():
    hops = f"position fen {TWO_JUMPS}\ngo depth 4\nposition fen {TWO_JUMPS} moves d6xd4\ngo depth 4"
    lines = script(hops, "--rules", "chains")
    assert without_search_info(lines) == ["bestmove d6xd4", "bestmove d4xd2"]


def test_a_proved_end_is_a_mate_and_a_finished_game_has_no_move():
    lines = script(f"position fen {TRAP_IN_ONE}\ngo\nposition fen {TRAP_IN_ONE} moves d6-c6\ngo\n")
    assert " score mate 1 " in lines[-4]
    over = "info string the game is over (fox-trapped)"
    assert lines[-3:] == ["bestmove d6-c6", over, "bestmove none"]
    start = Position.parse("3/3/1GGGG2/F1GG3/GG2G1G/3/GGG g 0")
    doomed = start.play(Engine().search(start).move)
    assert " score mate -1 " in script(f"position fen {doomed}\ngo depth 6\n")[-2]


@pytest.mark.parametrize("go", ["infinite", "movetime 600000", "depth 999"])
@pytest.mark.slow
def test_it_answers_during_a_search_and_stops_when_told(talk, go):
    talk.ask(f"go {go}", until="info depth 2")
    during = talk.ask("query p1turn\nposition startpos moves a3-a4\nisready", until="readyok")
    assert without_search_info(during) == ["response true", "readyok"]
    best, _ = without_search_info(talk.ask("stop\nstop\nisready", until="readyok"))
    assert best.split()[1] in Position.start("traditional").legal_moves
    assert talk.ask("go depth 1", until="bestmove")[-1].startswith("bestmove d4")


def test_an_infinite_search_keeps_even_a_certain_move_until_stop(talk):
    talk.ask("position fen 3/3/7/2GF3/7/3/GGG f\ngo infinite", until="info")
    for _ in range(50):
        assert without_search_info(talk.ask("isready", until="readyok")) == ["readyok"]
    assert talk.ask("stop", until="bestmove")[-1] == "bestmove d4xb4"


def test_quit_ends_a_search_while_the_input_is_open(talk):
    talk.ask("go depth 64", until="info")
    talk.ask("quit", until="bestmove")
    assert talk.process.wait() == 0


def test_it_ends_quietly_when_the_referee_has_gone(talk):
    talk.ask("go infinite", until="info")
    talk.process.stdout.close()
    talk.process.stdin.close()
    assert talk.process.wait() == 1
    assert talk.process.stderr.read() == ""


def test_another_go_or_the_end_of_input_stops_an_infinite_search():
    lines = without_search_info(script("go infinite\ngo infinite", "--rules", "traditional"))
    assert [line.split()[0] for line in lines] == ["bestmove", "bestmove"]


def test_a_weak_level_stays_weak_however_much_time_it_has():
    options = "setoption name Level value 1\nsetoption name Hash value 2\n"
    lines = script(f"{options}go movetime 600000\ngo p1time 9000000 p2time 9000000\n")
    assert {info[1] for line in lines if (info := INFO.fullmatch(line))} == {"1"}
    assert len(without_search_info(lines)) == 2


def test_threads_share_a_search():
    lines = script("setoption name threads value 2\ngo nodes 200000\n")
    assert 100_000 < int(INFO.fullmatch(lines[-2])[3]) <= 200_000
    assert len(without_search_info(lines)) == 1


@pytest.mark.parametrize(
    ("words", "player", "time_ms"),
    [
        ("p1time 30050 p2time 3050", "p1", 1000),
        ("p1time 30050 p2time 3050 p1inc 4000 p2inc 400", "p2", 400),
        ("p1time 250 p2time 250 p1inc 5000 p2inc 5000", "p1", 100),
        ("p1time 10050 movestogo 10", "p1", 1000),
        ("p1time 10050 movestogo 1", "p1", 5000),
        ("p1time 30050 movetime 20", "p1", 10),
        ("movetime 100", "p1", 50),
        ("movetime 1000", "p2", 950),
        ("p1time -40 p2time 1000", "p1", 1),
        ("movetime 0", "p2", 1),
        ("movetime 99999999999", "p2", 2**31 - 1),
        ("", "p1", None),
    ],
)
def test_a_move_gets_a_share_of_its_own_players_clock(words, player, time_ms):
    assert Limits.read(words.split(), player).time_ms == time_ms


BAD_POSITIONS = {
    b"position": "write position startpos",
    b"position startpos c3-c4": "write position startpos",
    b"position startpos moves c3-c4 d4-d5 c4-c3": "a goose cannot move back",
    b"position fen 3/3/7": "cannot read the position",
    b"position fen moves a3-a4": "cannot read the position",
    b"position startpos moves c3\x96c4": "UTF-8",
    b"position startpos moves" + b" a3-a4" * MAX_INPUT_BYTES: "longer than",
}
BAD_LINES = {
    b"uci": "try ugi, isready",
    b"\xff\xfe\x1b[2J\x00": "UTF-8",
    b"\x1b[2J": "cannot read",
    b"x" * (2 * MAX_INPUT_BYTES): "longer than",
    b"query p3turn": "write query p1turn",
    b"go depth": "depth must be a whole number",
    b"go depth 0": "depth must be a whole number",
    b"go movetime 1.5": "not '1.5'",
    b"go wtime 100": "not 'wtime'",
    b"go p1time 100": "needs p2time",
    b"setoption name level": "write setoption",
    b"setoption name ponder value true": "unknown option 'ponder'",
    b"setoption name level value 11": "level must be one of",
    b"setoption name level value perfect": "tables",
    b"setoption name threads value 0": "from 1 to 256",
    b"setoption name seed value -1": "from 0 to 4294967295",
    b"quit now": "write quit",
}


def test_a_bad_line_is_named_and_changes_nothing():
    before, after = b"\xef\xbb\xbfposition\tstartpos  moves a3-a4 \r\n\r\n", b"\ngo depth 1"
    *complaints, best = without_search_info(script(before + b"\n".join(BAD_LINES) + after))
    for complaint, cause in zip(complaints, BAD_LINES.values(), strict=True):
        assert complaint.startswith("info string ")
        assert complaint.isprintable()
        assert cause in complaint
    assert best.startswith("bestmove d4")


@pytest.mark.parametrize("line", BAD_POSITIONS, ids=range(len(BAD_POSITIONS)))
@pytest.mark.parametrize("good", [b"position startpos", b"uginewgame"])
def test_after_a_refused_position_the_game_is_over_until_a_good_one(line, good):
    asked = b"\nquery gameover\nquery result\nquery p1turn\ngo depth 1\nstop\n"
    complaint, *lines = without_search_info(script(line + asked + good + asked))
    assert BAD_POSITIONS[line] in complaint
    assert lines[:-1] == [
        *("response true", "response none", "response true"),
        *("info string the last position was refused", "bestmove none"),
        *("response false", "response none", "response true"),
    ]
    assert lines[-1].split()[1] in Position.start().legal_moves


def test_a_seed_gives_the_move_of_the_move_command():
    seeds = range(12)
    moves = [run("move", "--level=1", f"--seed={seed}")[1].strip() for seed in seeds]
    assert len(set(moves)) > 1
    asked = "".join(f"setoption name seed value {seed}\ngo\n" for seed in seeds)
    assert without_search_info(script(asked, "--level=1")) == [f"bestmove {m}" for m in moves]
    unseeded = script(asked + "setoption name seed value random\n" + "go\n" * 40, "--level=1")
    assert len(set(without_search_info(unseeded)[len(seeds) :])) > 1


def test_the_level_flag_is_the_options_default():
    assert "option name level type combo default 3 " in script("ugi", "--level=3")[2]
    status, _, errors = run("ugi", "--level=perfect")
    assert (status, "foxgeese solve" in errors) == (2, True)


def refereed(*arguments):
    referee = [sys.executable, "-I", "-S", Path(__file__).parents[2] / "examples" / "referee.py"]
    return subprocess.run(
        [*referee, *arguments], capture_output=True, text=True, timeout=PATIENCE_S
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", ["quiet-limit=10", "chains,diagonals,fox-first,fox-places,quiet-limit=10"]
)
def test_a_referee_that_knows_no_rules_holds_a_whole_game(rules):
    weak = shlex.join([*FOXGEESE, "ugi", "--rules", rules, "--level", "1"])
    done = refereed(weak, weak, "600")
    assert (done.returncode, done.stderr) == (0, "")
    *lines, result = done.stdout.splitlines()
    players, moves = zip(*map(str.split, lines), strict=True)
    game = Game(rules, moves=moves)
    seats = {side: "p1" if side == game.start.turn else "p2" for side in ("geese", "fox")}
    assert list(players) == [seats[position.turn] for position in game.positions[:-1]]
    assert result == (f"{seats[game.outcome.winner]}win" if game.outcome.winner else "draw")


def test_the_referee_stops_at_an_illegal_move():
    engine = shlex.join([*FOXGEESE, "ugi"])
    faulty = shlex.join(["sh", "-c", f"{engine} | sed -u 's/^bestmove .*/bestmove c3-c5/'"])
    done = refereed(faulty, engine, "3")
    assert (done.returncode, done.stdout) == (1, "p1 c3-c5\n")
    assert done.stderr.startswith("an engine objects: c3-c5 is illegal")
