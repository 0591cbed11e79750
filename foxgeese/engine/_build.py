"""Builds foxgeese.engine._c from csrc/. setup.py runs this at the project's root."""

from pathlib import Path

from cffi import FFI

_SOURCES = Path("csrc")

# The engine has no libc, so the clock that it is given lives here.
_GLUE = """
#include <time.h>
#include "foxgeese.h"

static double monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
"""


def _interface() -> str:
    header = (_SOURCES / "foxgeese.h").read_text(encoding="utf-8")
    return header.split("/* BEGIN INTERFACE */")[1].split("/* END INTERFACE */")[0]


ffi = FFI()
ffi.cdef(_interface() + "double monotonic_ms(void);")
ffi.cdef('extern "Python" int32_t run_signal_handlers(void);')
ffi.set_source(
    "foxgeese.engine._c",
    _GLUE,
    sources=sorted(str(path) for path in _SOURCES.glob("*.c")),
    depends=sorted(str(path) for path in _SOURCES.glob("*.h")),
    include_dirs=[str(_SOURCES)],
    extra_compile_args=["-O2", "-g0", "-fno-wrapv", "-fvisibility=hidden"],
    py_limited_api=True,
)
