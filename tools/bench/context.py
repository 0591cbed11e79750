"""What one run of the benchmark has to work with."""

from dataclasses import dataclass, field
from pathlib import Path

from foxgeese import Engine
from tools.bench.baseline import Baseline


@dataclass(frozen=True)
class Context:
    baseline: Baseline | None
    plots: Path | None
    engine: Engine = field(default_factory=lambda: Engine("c"))

    @property
    def has_tables(self) -> bool:
        return "perfect" in self.engine.levels
