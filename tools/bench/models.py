"""Compiles this folder's C, and gives the models of people in models.c as players."""

import os
import random
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from cffi import FFI

from foxgeese import Position
from foxgeese.engine._native import move_text, text_of, to_c

_HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Model:
    index: int
    name: str
    plies: int

    def __call__(self, position: Position, rng: random.Random) -> str:
        return move_text(compiled().model_move(self.index, to_c(position), rng.getrandbits(64)))


def models(*, held_out: bool = False) -> list[Model]:
    """Those to fit the levels to, or those held out to measure them."""
    library = compiled()
    return [
        Model(index, text_of(library.model_name(index)), library.model_plies(index))
        for index in takewhile(library.model_name, count())
        if library.model_is_held_out(index) == held_out
    ]


@cache
def compiled() -> Any:
    ffi = FFI()
    ffi.cdef("""
        const char *model_name(int32_t index);
        int32_t model_plies(int32_t index);
        bool model_is_held_out(int32_t index);
        int32_t model_move(int32_t index, const void *position, uint64_t random);
        typedef struct { int32_t level, nodes, model; } participant;
        int32_t play_game(void *search, void *engine, void *position, participant *geese,
                          participant *fox, uint64_t seed);
    """)
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "models.so")
        flags = ["-O2", "-shared", "-fPIC", f"-I{_HERE.parents[1] / 'csrc'}"]
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, *flags, *_HERE.glob("*.c"), "-o", built], check=True)
        return ffi.dlopen(str(built))
