"""Tells cffi how to compile csrc/solver into foxgeese.solution._c."""

from pathlib import Path

from cffi import FFI

FOLDER = Path("csrc/solver")  # setuptools runs this from the project's root

header = (FOLDER / "solver.h").read_text(encoding="utf-8")
ffi = FFI()
ffi.cdef(header.partition("/* BEGIN INTERFACE */")[2].partition("/* END INTERFACE */")[0])
ffi.set_source(
    "foxgeese.solution._c",
    '#include "solver.h"',
    sources=sorted(path.as_posix() for path in FOLDER.glob("*.c")),
    depends=["csrc/debug.h", *sorted(path.as_posix() for path in FOLDER.glob("*.h"))],
    include_dirs=[FOLDER.as_posix()],
    extra_compile_args=["-std=c11", "-O3"],
    py_limited_api=True,
)
