"""Runs playouts.c, and sorts its samples into batches."""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tools.train.model import POINTS, Batch
from tools.train.oracle import Oracle

_HERE = Path(__file__).resolve().parent
_ENGINE = _HERE.parent.parent / "csrc"
_SAMPLE = np.dtype([("geese", "u1", 5), ("group", "u1"), ("value", "i1"), ("distance", "u1")])
_MOST_SAMPLES_A_GAME = 1000  # on average; a network that knows nothing comes near it

# A batch is made of runs of samples that use the same weights, so that it is all dense products.
_RUN = 256
_RUNS_IN_BATCH = 32


class _Harvest(ctypes.Structure):
    _fields_ = (
        ("samples", ctypes.c_void_p),
        *((name, ctypes.c_size_t) for name in ("room", "kept", "judged", "misjudged")),
    )


class Collector:
    def __init__(self, oracle: Oracle, classic: bytes) -> None:
        self._oracle, self._classic = oracle, classic
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder, "playouts.so")
            flags = ["-O2", "-march=native", "-ffp-contract=off", "-shared", "-fPIC"]
            engine = [_ENGINE / f"{name}.c" for name in ("network", "position", "rules")]
            sources = [f"-I{_ENGINE}", _HERE / "playouts.c", *engine]
            compiler = os.environ.get("CC", "cc")
            subprocess.run([compiler, *flags, *sources, "-lm", "-o", library], check=True)
            self._collect = ctypes.CDLL(str(library)).collect
        self._collect.restype = ctypes.c_bool

    def collect(self, pupil: bytes, seed: int, games: int) -> tuple[np.ndarray, float]:
        """The samples, and the share of all the games' candidates that the pupil misjudged."""
        samples = np.zeros(games * _MOST_SAMPLES_A_GAME, _SAMPLE)
        harvest = _Harvest(samples.ctypes.data, len(samples))
        collected = self._collect(
            ctypes.byref(self._oracle.in_c),
            pupil,
            self._classic,
            ctypes.c_size_t(len(pupil)),
            ctypes.c_uint64(seed),
            ctypes.c_size_t(games),
            ctypes.byref(harvest),
        )
        if not collected:
            raise RuntimeError("the tables could not be read: run `foxgeese solve --verify`")
        return samples[: harvest.kept].copy(), harvest.misjudged / harvest.judged


def batches(samples: np.ndarray, random: np.random.Generator) -> Iterator[Batch]:
    """Without end, and in a new order each time round."""
    while True:
        yield from _epoch(samples, random)


def _epoch(samples: np.ndarray, random: np.random.Generator) -> Iterator[Batch]:
    shuffled = random.permutation(samples.view(np.uint64)).view(_SAMPLE)
    grouped = shuffled.view(np.uint64)[np.argsort(shuffled["group"], kind="stable")]
    runs = grouped[: len(grouped) // _RUN * _RUN].reshape(-1, _RUN).view(_SAMPLE)
    order = random.permutation(np.flatnonzero(runs["group"][:, 0] == runs["group"][:, -1]))
    for start in range(0, len(order) - _RUNS_IN_BATCH + 1, _RUNS_IN_BATCH):
        chosen = runs.view(np.uint64)[order[start : start + _RUNS_IN_BATCH]].view(_SAMPLE)
        geese = np.unpackbits(chosen["geese"], axis=-1, count=POINTS, bitorder="little")
        yield Batch(geese, chosen["group"][:, 0], chosen["value"], chosen["distance"])
