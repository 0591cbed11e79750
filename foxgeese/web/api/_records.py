"""Records, to and from the API's fields."""

from typing import cast

from foxgeese import Game, Record
from foxgeese._records.record import read_record
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError
from foxgeese.web.api._replies import RecordedGame, RecordText, Result
from foxgeese.web.api._requests import RecordRequest


def write_game(body: RecordRequest) -> RecordText:
    game, comments = Game(body.rules, body.position, body.moves or ()), body.comments or {}
    counts = {str(count): count for count in range(len(game.positions))}
    if stray := comments.keys() - counts.keys():
        allowed = f"a number of moves from 0 to {len(game.moves)}"
        raise BadFieldError(f"a key of comments is {allowed}, not {quote(min(stray))}")
    record = Record(
        game,
        tags=body.tags or {},
        comments={counts[count]: text for count, text in comments.items()},
        result=body.result or "*",
        termination=body.termination,
    )
    return RecordText(text=str(record))


def read_game(body: RecordRequest) -> RecordedGame:
    for name, value in body:
        if value is not None and name not in ("text", "rules"):
            raise BadFieldError(f"{name} cannot go with text: send a game, or a record to read")
    record = read_record(body.text or "", "classic" if body.rules is None else body.rules)
    return RecordedGame(
        rules=str(record.game.rules),
        position=str(record.game.start),
        moves=record.game.moves,
        tags=record.tags,
        comments={str(count): text for count, text in record.comments.items()},
        result=cast(Result, record.result),
        termination=record.termination,
    )
