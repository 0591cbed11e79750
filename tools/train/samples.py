"""Runs playouts.c, and sorts its samples into batches."""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from foxgeese.solution._oracle import Oracle
from tools.train.model import POINTS, Batch

_HERE = Path(__file__).resolve().parent
_ENGINE = _HERE.parent.parent / "csrc"
_SAMPLE = np.dtype([("geese", "u1", 5), ("group", "u1"), ("value", "i1"), ("distance", "u1")])

# A batch is made of runs of samples that use the same weights, so that it is all dense products.
_RUN = 256
_RUNS_IN_BATCH = 32


class Collector:
    def __init__(self) -> None:
        self._oracle = Oracle()
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder, "playouts.so")
            flags = [
                "-O2",
                "-march=native",
                "-ffp-contract=off",
                "-shared",
                "-fPIC",
                f"-I{_ENGINE}",
            ]
            sources = [_HERE / "playouts.c", _ENGINE / "network.c"]
            compiler = os.environ.get("CC", "cc")
            subprocess.run([compiler, *flags, *sources, "-lm", "-o", library], check=True)
            self._collect = ctypes.CDLL(str(library)).collect
        self._collect.restype = ctypes.c_bool

    def collect(self, network: bytes, seed: int, total: int) -> np.ndarray:
        samples = np.zeros(total, _SAMPLE)
        collected = self._collect(
            ctypes.c_void_p(self._oracle.probe_address),
            ctypes.c_void_p(self._oracle.address),
            network,
            ctypes.c_size_t(len(network)),
            ctypes.c_uint64(seed),
            ctypes.c_void_p(samples.ctypes.data),
            ctypes.c_size_t(total),
        )
        if not collected:
            raise RuntimeError("the tables could not be read: run `foxgeese solve --verify`")
        return samples


def batches(samples: np.ndarray, random: np.random.Generator) -> Iterator[Batch]:
    shuffled = random.permutation(samples.view(np.uint64)).view(_SAMPLE)
    grouped = shuffled.view(np.uint64)[np.argsort(shuffled["group"], kind="stable")]
    runs = grouped[: len(grouped) // _RUN * _RUN].reshape(-1, _RUN).view(_SAMPLE)
    order = random.permutation(np.flatnonzero(runs["group"][:, 0] == runs["group"][:, -1]))
    for start in range(0, len(order) - _RUNS_IN_BATCH + 1, _RUNS_IN_BATCH):
        chosen = runs.view(np.uint64)[order[start : start + _RUNS_IN_BATCH]].view(_SAMPLE)
        geese = np.unpackbits(chosen["geese"], axis=-1, count=POINTS, bitorder="little")
        yield Batch(geese, chosen["group"][:, 0], chosen["value"], chosen["distance"])
