"""Seeded records as people might type them, right and wrong, to compare two readers on."""

from itertools import product
from random import Random

from foxgeese import Game
from tests.records.samples import play_at_random

NAMES = [
    *("Åse", "Bjørn Ærø", "José “Pepe”", "Müller", "O’Neil", "é", "a; b (c)"),
    *("İpek Çağrı", "علی\u200cرضا", "👩\u200d👩\u200d👧", "🦊", "Иван", "李明", "דוד", "अर्जुन"),
    *("Nguyễn", "e\u0301", "김민수", "ก้อง", "♟★", "\ue015\ue0f4\ue035\ue099\ue029", "🜞🧈🎱🟚🫳💃🗴🫺"),
]
_STARTS = [
    ("classic", None),
    ("classic", None),
    ("forced-capture", None),
    ("quiet-limit=3", None),
    ("fox-first", None),
    ("fox-places", None),
    ("fox-first,fox-places", None),
    ("chains,fox-diagonals,breakthrough", "3/3/7/2F4/GGG1GGG/G1G/GG1 f 0"),
    ("classic", "3/1F1/7/7/GGGGGGG/GGG/GGG g 0"),
    ("chains", "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 7"),
    ("chains,forced-capture,min-geese=1", "3/1F1/1G1G1G1/2G1G2/1G1G1G1/G1G/1G1 f 0"),
]
_RULES_TAGS = ["Rules"] * 6 + ["RULES", "Variant", "variant", "Rulez", "Ruleset", "Event"]
_POSITION_TAGS = ["Position"] * 4 + ["POSITION", "FEN", "fen", "Postion", "Start", "EndPosition"]
_OTHER_TAGS = [
    "Geese",
    "Fox",
    "Date",
    "White",
    "Yıl",
    "½",
    "Ⅷ",
    "x²",
    "𝒜",
    "_a",
    "٣",
    "नाम",
    "Ruler",
]
_TAG_FORMS = ['[{} "{}"]'] * 6 + ["[{} “{}”]", "[{} {}]", "[ {}='{}' ]", "{}: {}", '{} "{}"']
_SPECIAL_TAGS = {
    "Result": ["*", "fox", "1-0", "½–½", "", "?"],
    "Termination": [
        "normal",
        "Resignation",
        "agreement",
        "unterminated",
        "quiet-limit",
        "rain",
        "timeout",
        "Time forfeit",
    ],
    "Variant": ["Standard", "Chess960", "chains", ""],
    "FGN": ["1", "2", "2", "3"],
    "FEN": ["8/8/8/8/8/8/8/8 w - - 0 1", "3/3/7/3F3/GGGGGGG/GGG/GGG g 0", "startpos"],
}
_GAPS = [" "] * 12 + ["\n", "\n", "\n\n", ", ", "; ", ";", " ;\n", "\r\n> ", "\xa0", "\t"]
_MARKS = [""] * 20 + ["!", "?!", "+", "#", ".", "+-", "-/+", "±", "=", "$3"]
_ASIDES = [
    *(
        "{Good.}",
        "{a; b (c}",
        "{two\nlines}",
        "{}",
        "$14",
        "+/-",
        "=",
        "∞",
        "!?",
        "(+0.35)",
        "-1.2",
    ),
    *("(1... d4-e4)", "(e3-e4 {or :)} (c3-c4) d4-d5)", "(2. stop", "(well)", ")", "..."),
    *("; a quiet start\n", "; 2 geese left\n", "; stop the fox\n", "; draw? {no}\n", "; fox\n"),
    *("; d4 is weak\n", "; g3-g4 is better\n", "; d4-dd5;", "; oops; ", ";; 🦊\n", "; Fox: Ola\n"),
    *("\n; skipped\n", "\n% skipped\n", "\n// skipped\n", "\n```\n", "\n\n1. ", "\n1. "),
    *("*", "0-1", "draw", '[Note "x"]', "stop", "@c5", "(@ d5)"),
]
_SLIPS = '[]{}()"“\\ \n.-–x×:;#*$@+/dgX149ıF½²\u200b\u200d\x85\x1c\0'


def in_every_encoding():
    """Records, each with its bytes."""
    forms = ['[Rules "classic"]\n[Fox "{}"]\n[Result "*"]\n', "Geese: {}\r\nc3–c4", "c3c4 {{{}}}"]
    for form, name in product(forms, NAMES):
        text = form.format(name)
        yield text, text.encode()
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            yield text, f"\ufeff{text}".encode(encoding)


def scribble(seed):
    dice = Random(seed)
    rules, position = dice.choice(_STARTS)
    game = play_at_random(Game(rules, position), dice.randrange(9), dice)
    pieces = [*_head(dice, rules, position), *_body(dice, game)]
    text = "".join(pieces)
    for _ in range(dice.choice([0, 0, 0, 1, 2])):
        at = dice.randrange(len(text) + 1)
        text = text[:at] + dice.choice(["", *_SLIPS]) + text[at + dice.randrange(2) :]
    return text


def _head(dice, rules, position):
    tags = [(name, dice.choice(NAMES)) for name in dice.sample(_OTHER_TAGS, dice.randrange(2))]
    if rules != "classic" or dice.random() < 0.3:
        tags.append((dice.choice(_RULES_TAGS), rules))
    if position:
        case = dice.choice([str, str, str.upper, str.lower])
        tags.append((dice.choice(_POSITION_TAGS), case(position)))
    if dice.random() < 0.3:
        name = dice.choice(list(_SPECIAL_TAGS))
        tags.append((name, dice.choice(_SPECIAL_TAGS[name])))
    if dice.random() < 0.2:
        yield dice.choice([*NAMES, "My c3-c4 trap", "1-0", "(Club night)"]) + dice.choice("\n\n ")
    for tag in dice.sample(tags, len(tags)):
        yield dice.choice(_TAG_FORMS).format(*tag) + dice.choice(["\n", "\n", "\n", " ", "; "])


def _body(dice, game):
    numbering, number = dice.choice(["{}. ", "{}.", "{}) ", "1. ", ""]), 0
    for position, move in zip(game.positions, game.moves, strict=False):
        if position.turn == "geese":
            number += 1
            yield numbering.format(number)
        if move != "stop" or dice.random() < 0.5:
            joint = dice.choice([move[2]] * 4 + ["-", "", " ", " – "])
            word = move[:2] + joint + move[3:] if move[2] in "-x" else move
            yield dice.choice([word, word, word.upper()]) + dice.choice(_MARKS) + dice.choice(_GAPS)
        if dice.random() < 0.15:
            yield dice.choice(_ASIDES) + " "
