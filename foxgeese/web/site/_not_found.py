"""The page that a browser gets for an unknown address."""

from werkzeug import Request, Response

from foxgeese.web.site._languages import negotiate
from foxgeese.web.site._site import Site


def asks_for_page(request: Request) -> bool:
    """Browsers name HTML when they navigate. The `*/*` of other clients does not count."""
    return any(kind == "text/html" and quality > 0 for kind, quality in request.accept_mimetypes)


def not_found_page(site: Site, request: Request, prefix: str = "") -> Response:
    """`prefix` is where the game is, if the request has missed that too."""
    root = _way_up(request) + f"{prefix}/".lstrip("/")
    folder = request.path.split("/")[1]
    if folder in site.languages:
        language, home = folder, f"{root}{folder}/"
    else:
        language, home = negotiate(request.headers.get("Accept-Language", ""), site.languages), root
    page = site.not_found_page(language, root=root, home=home)
    return Response(page, 404, {"Vary": "Accept, Accept-Language"}, mimetype="text/html")


def _way_up(request: Request) -> str:
    """Return the app's root as a relative address, which is right behind any proxy."""
    # WSGI's path has %2F decoded, but to the browser that is no folder.
    raw = request.environ.get("RAW_URI") or request.environ.get("REQUEST_URI", "")
    encoded_slashes = raw.partition("?")[0].upper().count("%2F")
    depth: int = request.environ["PATH_INFO"].count("/") - 1 - encoded_slashes
    return "../" * depth or "./"
