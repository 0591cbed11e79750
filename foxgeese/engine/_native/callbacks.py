"""The Python functions that C calls during a search.

An exception cannot pass through C. So each function saves it and tells C to stop, and it is raised
once C has returned.
"""

import threading
from typing import Any, Final

from foxgeese.engine._c import ffi
from foxgeese.engine._native.marshal import search_result_from_c

_interruptions: list[BaseException] = []  # only the main thread touches it
_callback: Final = ffi.def_extern(
    error=True, onerror=lambda _kind, error, _trace: _interruptions.append(error)
)


@_callback  # type: ignore[untyped-decorator]
def run_signal_handlers() -> bool:
    """Needs no body, because Python runs pending signal handlers on entering any function."""
    return False


@_callback  # type: ignore[untyped-decorator]
def call_on_depth(listener: Any, so_far: Any) -> bool:
    on_depth, started, errors = ffi.from_handle(listener)
    try:
        on_depth(search_result_from_c(so_far, started))
    except BaseException as error:
        errors.append(error)
    return bool(errors)


def on_main_thread() -> bool:
    return threading.get_ident() == threading.main_thread().ident


def raise_interruption() -> None:
    """Raises what a signal handler raised during the last call to C, such as KeyboardInterrupt."""
    if _interruptions and on_main_thread():
        raise _interruptions.pop()
