"""The page's files, read once, and the release name that their content gives them."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from foxgeese import __version__

# The system's own table is often wrong about these, and browsers are strict.
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".tsv": "text/tab-separated-values",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

# The rest of static/ is the bundle's sources.
_FOR_HARD = ("book.bin", "distance.bin")
_SERVED = ("bundle", "icons", "locales", "wasm")
_PACKAGE = Path(__file__).resolve().parents[2]


def media_type(path: str) -> str:
    return _MEDIA_TYPES[PurePosixPath(path).suffix]


def find_folder(name: str) -> Path:
    """Return `static` or `templates`: inside the package once installed, else in the checkout."""
    installed = _PACKAGE / "web" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


@dataclass(frozen=True)
class Assets:
    """The content of `static/` and `templates/`, by path inside each.

    The package's own data that the page needs too counts as static.
    """

    static: Mapping[str, bytes]
    templates: Mapping[str, bytes]

    @classmethod
    def read(cls) -> "Assets":
        puzzles = _read_files(_PACKAGE / "_puzzles", ["."])
        return cls(
            static={
                **_read_files(find_folder("static"), _SERVED),
                **_read_files(_PACKAGE / "engine", ["networks"]),
                **{name: (_PACKAGE / "engine" / name).read_bytes() for name in _FOR_HARD},
                **{f"puzzles/{path}": content for path, content in puzzles.items()},
            },
            templates=_read_files(find_folder("templates"), ["."]),
        )

    def release(self, flavour: str) -> str:
        """Return a name that changes when any file, or the way that they are served, does.

        Every static file's address holds it, so a page can never mix two releases.
        """
        digest = hashlib.sha256(flavour.encode())
        for path, content in sorted([*self.static.items(), *self.templates.items()]):
            digest.update(f"{path}\0{len(content)}\0".encode())
            digest.update(content)
        return f"{__version__}-{digest.hexdigest()[:12]}"


def _read_files(root: Path, folders: Iterable[str]) -> dict[str, bytes]:
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for folder in folders
        for path in sorted((root / folder).rglob("*"))
        if path.suffix in _MEDIA_TYPES and not path.name.startswith(".")
    }
