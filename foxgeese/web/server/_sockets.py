"""The listening socket, and room for its connections."""

import errno
import socket
import sys

from foxgeese.errors import BadFieldError

_LONG_POLLS = 9000  # with the others, within the 10,240 files that macOS allows
_OTHER_FILES = 1000


def listen(host: str, port: int, stall_s: float) -> socket.socket:
    """Binds here rather than in gunicorn, which would retry for five seconds and say less."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} on {host} is already in use: choose another with --port"
        else:
            cause = f"cannot listen on {host} port {port}: {error.strerror}"
        raise OSError(cause) from None
    if sys.platform == "linux":  # connections inherit this, which drops a client that stops reading
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, round(stall_s * 1000))
    return listener


def make_room(long_polls: int | None) -> int:
    """Raises the limit on open files, often only 1,024. Returns how many long polls then fit."""
    wanted = _LONG_POLLS if long_polls is None else long_polls
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + _OTHER_FILES
    if allowed == resource.RLIM_INFINITY or allowed >= needed:
        return wanted
    allowed = needed if ceiling == resource.RLIM_INFINITY else min(needed, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    fitting = min(wanted, max(allowed // 2, allowed - _OTHER_FILES))
    if long_polls and long_polls > fitting:
        raise BadFieldError(f"--max-readers {long_polls} needs more than {allowed} open files")
    return fitting
