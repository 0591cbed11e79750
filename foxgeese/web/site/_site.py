"""Every file that a browser can ask for. The server answers from it, and an export writes it."""

import json
from fnmatch import fnmatchcase

from jinja2 import DictLoader, Environment, StrictUndefined

from foxgeese.web.site._assets import Assets
from foxgeese.web.site._languages import DEFAULT_LANGUAGE, read_catalogues

NOT_FOUND_PAGE = "404.html"  # the name that most file hosts look for

# These are sent as parts of other files, and have no address of their own.
_SERVICE_WORKER = "bundle/service-worker.js"
_INLINE_SCRIPTS = ("bundle/early.js", "bundle/not-found.js")

_ENGINE_BUILDS = ("simd", "plain")
ICON_SIZES = (192, 512)
PREVIEW_SIZE = (1200, 630)
_BACKGROUND = "#f6f1e7"

# The service worker adds one engine build, and each network once a variant has asked for it.
_NOT_STORED_OFFLINE = ("wasm/*", "networks/*", "icons/*", "bundle/element.*")


def _fits(path: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)


class Site:
    """One release of the page. All of its links are relative, so it works in any sub-folder."""

    def __init__(self, assets: Assets, *, has_api: bool, has_matches: bool = False) -> None:
        self._assets = assets
        self._has_api = has_api
        self._has_matches = has_matches
        self._catalogues = read_catalogues(assets.static)
        self._templates = Environment(
            loader=DictLoader({path: text.decode() for path, text in assets.templates.items()}),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals["content"] = lambda path: assets.static[path].decode()
        self._static = {
            path: content
            for path, content in assets.static.items()
            if not _fits(path, (_SERVICE_WORKER, *_INLINE_SCRIPTS, "locales/*"))
        }
        for code, catalogue in self._catalogues.items():
            text = json.dumps(catalogue.messages, ensure_ascii=False, separators=(",", ":"))
            self._static[f"locales/{code}.json"] = text.encode()
        self.inline_scripts = [assets.static[path] for path in _INLINE_SCRIPTS]
        self.languages = tuple(self._catalogues)
        self.release = assets.release(f"{has_api=} {has_matches=}")

    def files(self, site_url: str | None = None) -> dict[str, bytes]:
        """Return each file by its path from the root, after all the files that it refers to."""
        files = {self._address(path): content for path, content in self._static.items()}
        files["fox-and-geese.js"] = self._element_script()
        for code in self.languages:
            files[f"{code}/manifest.webmanifest"] = self._manifest(code).encode()
            files[f"{code}/index.html"] = self.page(code, "../", site_url)
        files["index.html"] = self.page(DEFAULT_LANGUAGE, "./", site_url)
        if not self._has_api:
            files[NOT_FOUND_PAGE] = self._static_not_found_page().encode()
        files["service-worker.js"] = self._service_worker()
        return files

    def page(self, language: str, root: str, site_url: str | None) -> bytes:
        """Return the game's page. `root` is the way from it to the site's root.

        `site_url` is that root in full. Most chat apps show no picture from a relative address.
        """
        page = self._templates.get_template("index.html").render(
            lang=language,
            t=self._catalogues[language].translate,
            asset=lambda path: root + self._address(path),
            root=root,
            languages=[
                {"code": code, "name": words.translate("language.name"), "href": f"{root}{code}/"}
                for code, words in self._catalogues.items()
            ],
            api_url=f"{root}api/v1/" if self._has_api else None,
            has_matches=self._has_matches,
            manifest_url=f"{root}{language}/manifest.webmanifest",
            service_worker_url=f"{root}service-worker.js",
            negotiated=root == "./",
            preview_url=(site_url or root) + self._address("icons/preview.png"),
            preview_size=PREVIEW_SIZE,
        )
        return page.encode()

    def not_found_page(self, language: str, *, root: str, home: str) -> str:
        """Return the page for an unknown address, from which `root` and `home` lead back."""
        return self._not_found([language], root, home)

    def _static_not_found_page(self) -> str:
        """Return the same for any address and language. Its script finds out which they are."""
        languages = sorted(self.languages, key=lambda code: code != DEFAULT_LANGUAGE)
        return self._not_found(languages, root=None, home="/")

    def _not_found(self, languages: list[str], root: str | None, home: str) -> str:
        return self._templates.get_template("not-found.html").render(
            catalogues=[self._catalogues[code] for code in languages],
            stylesheet=self._address("bundle/page.css"),
            root=root,
            home=home,
        )

    def _address(self, path: str) -> str:
        return f"static/{self.release}/{path}"

    def _manifest(self, language: str) -> str:
        translate = self._catalogues[language].translate
        icons = [
            {
                "src": "../" + self._address(f"icons/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in ICON_SIZES
        ]
        manifest = {
            "name": translate("app.title"),
            "description": translate("app.description"),
            "lang": language,
            "start_url": "./",
            "scope": "../",
            "display": "standalone",
            "background_color": _BACKGROUND,
            "theme_color": _BACKGROUND,
            "categories": ["games"],
            "icons": icons,
        }
        return json.dumps(manifest, ensure_ascii=False)

    def _service_worker(self) -> bytes:
        stored = [path for path in self._static if not _fits(path, _NOT_STORED_OFFLINE)]
        networks = [path for path in self._static if path.startswith("networks/")]
        release = {
            "name": self.release,
            "pages": ["", *(f"{code}/" for code in self.languages)],
            "files": [self._address(path) for path in stored],
            "networks": [self._address(path) for path in networks],
            "notFound": self._static_not_found_page(),
            "builds": {build: self._address(f"wasm/{build}.wasm") for build in _ENGINE_BUILDS},
        }
        definition = f"self.RELEASE = {json.dumps(release)};\n"
        return definition.encode() + self._assets.static[_SERVICE_WORKER]

    def _element_script(self) -> bytes:
        """Return the script that other sites name. Its address outlives every release."""
        api_url = 'new URL("api/v1/", import.meta.url).href' if self._has_api else "null"
        return (
            f'import {{ defineElement }} from "./{self._address("bundle/element.js")}";\n'
            f"defineElement({{ apiUrl: {api_url}, languages: {json.dumps(self.languages)} }});\n"
        ).encode()
