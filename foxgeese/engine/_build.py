"""Builds foxgeese.engine._c from csrc/. setup.py runs this at the project's root."""

from pathlib import Path

from cffi import FFI

_SOURCES = Path("csrc")

# The engine has no libc, so the clock and the threads that it is given live here.
_GLUE = """
#include <pthread.h>
#include <time.h>
#include "foxgeese.h"

static double monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

typedef struct {
    pthread_t thread;
    void (*work)(void *, int32_t);
    void *context;
    int32_t number;
} helper;

static void *run_helper(void *argument) {
    helper *self = argument;
    self->work(self->context, self->number);
    return NULL;
}

static void run_on_threads(void (*work)(void *, int32_t), void *context, int32_t count) {
    helper helpers[FG_MAX_THREADS];
    int32_t started = 1;
    for (; started < count && started < FG_MAX_THREADS; started++) {
        helpers[started] = (helper){.work = work, .context = context, .number = started};
        if (pthread_create(&helpers[started].thread, NULL, run_helper, &helpers[started])) break;
    }
    work(context, 0);
    while (--started)
        pthread_join(helpers[started].thread, NULL);
}
"""


def _interface(name: str) -> str:
    header = (_SOURCES / name).read_text(encoding="utf-8")
    return header.split("/* BEGIN INTERFACE */")[1].split("/* END INTERFACE */")[0]


ffi = FFI()
ffi.cdef(_interface("definitions.h") + _interface("foxgeese.h"))
ffi.cdef("double monotonic_ms(void);")
ffi.cdef("void run_on_threads(void (*work)(void *, int32_t), void *context, int32_t count);")
ffi.cdef('extern "Python" int32_t run_signal_handlers(void);')
ffi.cdef('extern "Python" int32_t call_on_depth(void *, const fg_result *);')
ffi.set_source(
    "foxgeese.engine._c",
    _GLUE,
    sources=sorted(str(path) for path in _SOURCES.glob("*.c")),
    depends=sorted(str(path) for path in _SOURCES.glob("*.h")),
    include_dirs=[str(_SOURCES)],
    extra_compile_args=["-O2", "-g0", "-fno-wrapv", "-fvisibility=hidden", "-pthread"],
    extra_link_args=["-pthread"],
    py_limited_api=True,
)
