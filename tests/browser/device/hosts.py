"""A plain file host, and a blank page on which the modules can be tried without the game's page."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.modules import expose_modules


class FileHost:
    """Serves a folder as the simplest hosts do: no cache headers, and no type for .wasm.

    `requests` lists the paths asked for. A path that ends with a key of `faults` gets that status.
    Every reply has `headers`, and a missing file's has the content of `not_found_page`.
    """

    def __init__(self, folder):
        self.folder = folder
        self.requests = []
        self.faults = {}
        self.headers = {}
        self.not_found_page = None
        handler = partial(_Handler, self, directory=folder)
        self._server = _Server(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Browsers hang up when they please."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments, **options):
        self._host = host
        super().__init__(*arguments, **options)

    def send_head(self):
        path = self.path.partition("?")[0]
        self._host.requests.append(path)
        # Its dates count whole seconds, and a test can make two releases within one.
        del self.headers["If-Modified-Since"]
        for ending, status in self._host.faults.items():
            if path.endswith(ending):
                return self.send_error(status)
        return super().send_head()

    def send_error(self, code, *details):
        if code == 404 and self._host.not_found_page:
            self.error_message_format = self._host.not_found_page.read_text().replace("%", "%%")
        super().send_error(code, *details)

    def end_headers(self):
        for header in self._host.headers.items():
            self.send_header(*header)
        super().end_headers()

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *arguments):
        pass


WITHOUT_SIMD = "WebAssembly.validate = () => false"


def in_workers(prelude):
    """A script for a page, which makes its workers run `prelude` before their own code."""
    return f"""{{
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => create(new Blob([{json.dumps(prelude)}, blob], blob));
    }}"""


_HELPERS = """(settings) => {
    window.fallbacks = [];
    window.backend = createBackend({ ...settings, onFallback: (...way) => fallbacks.push(way) });
    window.settle = (promise) =>
        promise.then(
            (reply) => ({ reply }),
            (error) => ({ error: { ...error, name: error.name } }),
        );
}"""


class Workbench:
    """A blank page with a `backend`, and the modules' exports as globals."""

    def __init__(self, page, host, mode="device", api_url=None):
        self.page = page
        [release] = (host.folder / "static").iterdir()
        page.goto(f"{host.url}/blank.html")
        expose_modules(page, beside=f"{host.url}/static/{release.name}/bundle/main.js")
        page.evaluate(_HELPERS, {"mode": mode, "apiUrl": api_url})

    def settle(self, script, argument=None):
        """Runs an async function. Returns {"reply": ...} or {"error": ...}."""
        return self.page.evaluate(f"(argument) => settle(({script})(argument))", argument)

    def ask(self, route, request=None):
        method = "bestMove" if route == "best-move" else route
        return self.settle(f"(request) => backend.{method}(request ?? undefined)", request)
