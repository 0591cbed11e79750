"""Builds the C engine as WebAssembly. The pinned compiler gives the same bytes on any machine."""

import argparse
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from foxgeese import __version__

ROOT = Path(__file__).resolve().parents[1]
OUTPUT = ROOT / "static" / "wasm"
NETWORK = ROOT / "foxgeese" / "engine" / "network.bin"

# Only what Safari 16.0 runs. Its SIMD came in 16.4.
PLAIN = "mvp+bulk_memory+mutable_globals+nontrapping_fptoint+sign_ext"
BUILDS = {"plain": PLAIN, "simd": f"{PLAIN}+simd128"}

FLAGS = (
    *("-target", "wasm32-freestanding", "-std=c11", "-O2", "-DNDEBUG", "-g0", "-s"),
    *("-Wall", "-Wextra", "-Werror", "-nostdlib", "-Wl,--no-entry", "-Wl,-z,stack-size=1048576"),
)


def embedded_source() -> str:
    network = NETWORK.read_bytes()
    return (
        "#include <stddef.h>\n#include <stdint.h>\n"
        f'const char embedded_version[] = "{__version__}";\n'
        f"const uint8_t embedded_network[] = {{{','.join(map(str, network))}}};\n"
        f"const size_t embedded_network_length = {len(network)};\n"
    )


def build(name: str) -> bytes:
    sources = [*sorted(ROOT.glob("csrc/*.c")), *sorted(ROOT.glob("csrc/wasm/*.c"))]
    with tempfile.TemporaryDirectory() as folder:
        embedded, module = Path(folder, "embedded.c"), Path(folder, "engine.wasm")
        embedded.write_text(embedded_source())
        compiler = [sys.executable, "-m", "ziglang", "cc", *FLAGS, f"-mcpu={BUILDS[name]}"]
        inputs = [*(source.relative_to(ROOT) for source in sources), embedded]
        if subprocess.run([*compiler, *map(str, inputs), "-o", str(module)], cwd=ROOT).returncode:
            sys.exit(f"The {name} build failed.")
        return module.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    check = parser.parse_args().check

    with ThreadPoolExecutor() as pool:
        modules = dict(zip(BUILDS, pool.map(build, BUILDS), strict=True))
    for name, module in modules.items():
        path = OUTPUT / f"{name}.wasm"
        shown = path.relative_to(ROOT)
        if not check:
            OUTPUT.mkdir(exist_ok=True)
            path.write_bytes(module)
        elif not path.exists() or path.read_bytes() != module:
            sys.exit(f"{shown} is not what the sources build. Run `make wasm` and commit it.")
        print(f"{shown}: {len(module):,} bytes")


if __name__ == "__main__":
    main()
