"""Writes the site into a folder, and touches nothing there that an export did not write."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from foxgeese.errors import BadFieldError
from foxgeese.web.site._assets import Assets
from foxgeese.web.site._site import NOT_FOUND_PAGE, Site

INVENTORY = "foxgeese-export.json"
_VERSION = 1

# For each path, the digests of what exports have put there.
_Inventory = dict[str, list[str]]


def export(folder: Path, assets: Assets | None = None, url: str | None = None) -> int:
    """Write or update the device-only site, and return the number of its files.

    `url` is where the folder will be served.
    """
    if url is not None and not re.fullmatch(r"https?://[^/?#\s][^?#\s]*", url):
        raise BadFieldError(f"{url!r} is not a folder's address, such as https://example.org/fox/")
    site_url = url and url.removesuffix("/") + "/"
    files = Site(assets or Assets.read(), has_api=False).files(site_url)
    old = _read_inventory(folder)
    if _is_taken(folder, NOT_FOUND_PAGE, old):  # the site has its own
        del files[NOT_FOUND_PAGE]
    for path in files:
        _check_free(folder, path, old)

    # Claim the new files first, so that an interrupted export can simply be run again.
    new = {path: [_digest(content)] for path, content in files.items()}
    _write_inventory(folder, old | {path: old.get(path, []) + new[path] for path in new})
    for path, content in files.items():
        _write(folder / path, content)
    _remove(folder, (path for path in old if path not in new and _is_ours(folder, path, old)))
    _write_inventory(folder, new)
    return len(files)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _is_ours(folder: Path, path: str, inventory: _Inventory) -> bool:
    file = folder / path
    inside = file.resolve() == folder.resolve() / path and not Path(path).is_absolute()
    return inside and file.is_file() and _digest(file.read_bytes()) in inventory.get(path, [])


def _is_taken(folder: Path, path: str, inventory: _Inventory) -> bool:
    return os.path.lexists(folder / path) and not _is_ours(folder, path, inventory)


def _check_free(folder: Path, path: str, inventory: _Inventory) -> None:
    if _is_taken(folder, path, inventory):
        raise _in_the_way(folder / path)
    for parent in [folder / parent for parent in Path(path).parents[:-1]]:
        if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
            raise _in_the_way(parent)


def _in_the_way(path: Path) -> BadFieldError:
    return BadFieldError(
        f"{path} was not written by foxgeese export, or has been changed since. "
        "Nothing was written: move it away, or choose another folder"
    )


def _read_inventory(folder: Path) -> _Inventory:
    file = folder / INVENTORY
    if not os.path.lexists(file):
        return {}
    try:
        stored = json.loads(file.read_bytes())
        version = stored["version"]
        if version == _VERSION:
            return {path: [*digests] for path, digests in stored["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise _in_the_way(file) from None
    raise BadFieldError(f"{file} is in format {version!r}: update foxgeese")


def _write_inventory(folder: Path, files: Mapping[str, list[str]]) -> None:
    _write(folder / INVENTORY, json.dumps({"version": _VERSION, "files": files}).encode())


def _write(file: Path, content: bytes) -> None:
    """Replace the file in one step, since the folder may be served while it is updated."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    except OSError as error:  # the draft's name would mean nothing to the user
        raise OSError(error.errno, error.strerror, str(file.parent)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove(folder: Path, paths: Iterable[str]) -> None:
    for path in paths:
        (folder / path).unlink()
        with suppress(OSError):  # stop at the first folder that still holds something
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()
