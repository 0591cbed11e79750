"""Reads syllabus.toml: the lessons' positions, and what each asks of the learner."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from foxgeese import Position

Goal = Literal["guard", "advance", "pen", "hold", "trap", "capture", "escape", "survive"]


@dataclass(frozen=True)
class Step:
    """syllabus.toml explains the fields."""

    position: str
    goal: Goal
    rules: str = "classic"
    moves: int = 1
    geese: int = 1
    room: int = 0
    points: str = ""
    tempting: str = ""
    prefers: str = ""
    ending: str = ""
    prompts: bool = False
    waits: bool = False

    @property
    def start(self) -> Position:
        return Position.parse(self.position, self.rules)


class Lesson(NamedTuple):
    id: str
    group: str
    steps: list[Step]


def read_syllabus() -> list[Lesson]:
    lessons = tomllib.loads(Path(__file__).with_name("syllabus.toml").read_text("utf-8"))
    return [
        Lesson(name, lesson["group"], [Step(**step) for step in lesson["steps"]])
        for name, lesson in lessons.items()
    ]
