"""Calls the parts of the C interface that only the browser uses, in the library's terms."""

from foxgeese.engine._c import ffi, lib
from foxgeese.engine._native import check, move_text, text_of, to_c


def _printed(function, value):
    text = ffi.new("char[]", lib.FG_TEXT_SIZE)
    function(value, text)
    return text_of(text)


def _parsed(function, kind, text, *more):
    value, encoded = ffi.new(kind), text.encode(errors="surrogatepass")
    check(function(encoded, len(encoded), *more, value))
    return value


def read_rules(text):
    return _printed(lib.fg_rules_print, _parsed(lib.fg_rules_parse, "fg_rules *", text))


def read_position(text, rules="classic"):
    options = _parsed(lib.fg_rules_parse, "fg_rules *", rules)
    position = _parsed(lib.fg_position_parse, "fg_position *", text, options)
    return _printed(lib.fg_position_print, position)


def start(rules):
    position = ffi.new("fg_position *")
    check(lib.fg_position_start(_parsed(lib.fg_rules_parse, "fg_rules *", rules), position))
    return _printed(lib.fg_position_print, position)


def play(position, move):
    """The next position's text, or the reason why the move is illegal."""
    played = to_c(position)
    error = lib.fg_play(played, _parsed(lib.fg_move_parse, "fg_move *", move)[0])
    if reason := text_of(lib.fg_error_reason(error)):
        return reason
    check(error)
    return _printed(lib.fg_position_print, played)


def describe(position):
    state = ffi.new("fg_state *")
    check(lib.fg_describe(to_c(position), state))

    def names(points):
        return [_printed(lib.fg_point_print, point) for point in points]

    moves = [move_text(move) for move in state.moves[0 : state.move_count]]
    cleared = {move: at for move, at in zip(moves, state.captures, strict=False) if at >= 0}
    return {
        "legal_moves": moves,
        "captures": dict(zip(cleared, names(cleared.values()), strict=True)),
        "geese": tuple(names(state.geese[0 : state.goose_count])),
        "threatened": names(state.threatened[0 : state.threatened_count]),
        "stalled": bool(state.stalled),
        "outcome": (text_of(state.winner), text_of(state.reason)) if state.reason else None,
        "lines": tuple(tuple(names(line)) for line in state.lines[0 : state.line_count]),
    }
