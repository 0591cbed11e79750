"""Believes the X-Forwarded headers of declared proxies, and reports an undeclared one."""

import logging
import mmap
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

_SIGNS_OF_A_PROXY = {"HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP"}
_WARNING = (
    "A request came through a proxy, so all visitors share its address and one allowance. "
    "If the proxy is yours, say --proxies 1 or set FOXGEESE_PROXIES=1."
)


def with_proxies(app: WSGIApplication, count: int) -> WSGIApplication:
    if count:
        return ProxyFix(app, x_for=count, x_proto=count, x_host=count, x_prefix=count)
    has_warned = mmap.mmap(-1, 1)  # memory that forked workers share

    def watched(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.keys() & _SIGNS_OF_A_PROXY and not has_warned[0]:
            has_warned[0] = True
            logging.getLogger("foxgeese.server").warning(_WARNING)
        return app(environ, start_response)

    return watched
