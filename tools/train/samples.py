"""Runs the C files here, and sorts their samples into batches."""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from foxgeese.engine._networks import read_network
from foxgeese.errors import NoTablesError
from tools.train.model import POINTS, Batch
from tools.train.oracle import DistanceOracle, Oracle

_HERE = Path(__file__).resolve().parent
_ENGINE = _HERE.parent.parent / "csrc"
_SAMPLE = np.dtype([("geese", "u1", 5), ("group", "u1"), ("value", "i1"), ("distance", "u1")])
_CANDIDATES_A_GAME, _DISTANCES_A_GAME = 3_000, 100  # well above the average
_WEIGHED_A_GAME = 300
_MOST_COPIES = 12  # common positions should count for more, but not drown the rest
_SHARE_OF_DISTANCES = 0.2

# A batch is made of runs of samples that use the same weights, so that it is all dense products.
_RUN = 256
_RUNS_IN_BATCH = 32


class _Samples(ctypes.Structure):
    _fields_ = (
        ("candidates", ctypes.c_void_p),
        ("distances", ctypes.c_void_p),
        ("candidate_capacity", ctypes.c_size_t),
        ("distance_capacity", ctypes.c_size_t),
        ("candidate_count", ctypes.c_size_t),
        ("distance_count", ctypes.c_size_t),
    )


class Pool:
    """The labelled positions of one set of games at a time."""

    def __init__(self, games: int, random: np.random.Generator) -> None:
        self._games, self._random = games, random
        self._library = _compiled()
        self._candidates = np.empty(games * _CANDIDATES_A_GAME, np.uint64)
        self._distances = np.empty(games * _DISTANCES_A_GAME, _SAMPLE)
        self._samples = _Samples(
            self._candidates.ctypes.data,
            self._distances.ctypes.data,
            len(self._candidates),
            len(self._distances),
        )

    def refill(self, oracle: Oracle, network: bytes) -> None:
        """Plays under the rules that the network's file names."""
        self._samples.candidate_count = self._samples.distance_count = 0
        classic = read_network("classic")
        played = self._library.play(
            ctypes.byref(oracle.in_c),
            network,
            ctypes.c_size_t(len(network)),
            classic,
            ctypes.c_size_t(len(classic)),
            _seed(self._random),
            ctypes.c_size_t(self._games),
            ctypes.byref(self._samples),
        )
        oracle.clear_cache()
        if not played:
            raise NoTablesError("the tables could not be read: run `foxgeese solve --verify`")

    def mine(self, network: bytes, total: int) -> tuple[np.ndarray, float]:
        """Samples, and the share of the pool that the network misjudges."""
        distances = self._distances[: self._samples.distance_count]
        distances = self._random.choice(distances, int(total * _SHARE_OF_DISTANCES))
        values = np.empty(total - len(distances), _SAMPLE)
        misjudged = self._library.mine(
            network,
            ctypes.c_size_t(len(network)),
            _seed(self._random),
            ctypes.c_void_p(self._candidates.ctypes.data),
            ctypes.c_size_t(self._samples.candidate_count),
            ctypes.c_void_p(values.ctypes.data),
            ctypes.c_size_t(len(values)),
        )
        if misjudged < 0:
            raise MemoryError
        return np.concatenate([values, distances]), misjudged


def distance_samples(games: int, random: np.random.Generator) -> np.ndarray:
    """The positions that were weighed in so many classic games, with true distances."""
    oracle, classic = DistanceOracle(), read_network("classic")
    samples = np.empty(games * _WEIGHED_A_GAME, np.uint64)
    total = _compiled().play_for_distances(
        ctypes.byref(oracle.in_c),
        classic,
        ctypes.c_size_t(len(classic)),
        _seed(random),
        ctypes.c_size_t(games),
        ctypes.c_void_p(samples.ctypes.data),
        ctypes.c_size_t(len(samples)),
    )
    oracle.clear_cache()
    if not total:
        raise NoTablesError("the distances could not be read: run `foxgeese solve --distances`")
    samples = samples[:total]
    samples.sort()
    is_kept = samples[_MOST_COPIES:] != samples[:-_MOST_COPIES]
    return samples[_MOST_COPIES:][is_kept].view(_SAMPLE)


def _seed(random: np.random.Generator) -> ctypes.c_uint64:
    return ctypes.c_uint64(int(random.integers(2**63)))


def _compiled() -> ctypes.CDLL:
    flags = ["-O2", "-march=native", "-ffp-contract=off", "-shared", "-fPIC", f"-I{_ENGINE}"]
    engine = [_ENGINE / f"{name}.c" for name in ("network", "position", "rules")]
    with tempfile.TemporaryDirectory() as folder:
        path, compiler = Path(folder, "train.so"), os.environ.get("CC", "cc")
        sources = [*_HERE.glob("*.c"), *engine]
        subprocess.run([compiler, *flags, *sources, "-lm", "-o", path], check=True)
        library = ctypes.CDLL(str(path))
    library.play.restype, library.mine.restype = ctypes.c_bool, ctypes.c_double
    library.play_for_distances.restype = ctypes.c_size_t
    return library


def batches(samples: np.ndarray, random: np.random.Generator) -> Iterator[Batch]:
    shuffled = random.permutation(samples.view(np.uint64)).view(_SAMPLE)
    grouped = shuffled.view(np.uint64)[np.argsort(shuffled["group"], kind="stable")]
    runs = grouped[: len(grouped) // _RUN * _RUN].reshape(-1, _RUN).view(_SAMPLE)
    order = random.permutation(np.flatnonzero(runs["group"][:, 0] == runs["group"][:, -1]))
    for start in range(0, len(order) - _RUNS_IN_BATCH + 1, _RUNS_IN_BATCH):
        chosen = runs.view(np.uint64)[order[start : start + _RUNS_IN_BATCH]].view(_SAMPLE)
        geese = np.unpackbits(chosen["geese"], axis=-1, count=POINTS, bitorder="little")
        yield Batch(geese, chosen["group"][:, 0], chosen["value"], chosen["distance"])
