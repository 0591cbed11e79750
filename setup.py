"""What pyproject.toml cannot say: where the page's files go, and how the C extensions build."""

import os
import sysconfig
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

PAGE_FOLDERS = {"foxgeese.web.static": "static", "foxgeese.web.templates": "templates"}

# The Makefile names one at a time, to rebuild only what changed.
EXTENSIONS = os.environ.get("FOXGEESE_EXTENSIONS", "engine solution").split()

# One wheel serves Python 3.11 and later, but a free-threaded Python needs one of its own.
HAS_STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")


class BuildExtensions(build_ext):
    """Installs without a compiler, unless FOXGEESE_REQUIRE_C=1 makes a failed build fatal."""

    def build_extensions(self) -> None:
        for extension in self.extensions:
            extension.optional = os.environ.get("FOXGEESE_REQUIRE_C") != "1"
        super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        # A library left by an earlier build must not be shipped in place of one that fails now.
        Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
        super().build_extension(extension)


setup(
    packages=[*find_packages(include=["foxgeese", "foxgeese.*"]), *PAGE_FOLDERS],
    package_dir=PAGE_FOLDERS,
    cffi_modules=[f"foxgeese/{package}/_build.py:ffi" for package in EXTENSIONS],
    cmdclass={"build_ext": BuildExtensions},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if HAS_STABLE_ABI else {},
)
