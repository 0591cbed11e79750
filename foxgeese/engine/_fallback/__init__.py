"""The engine in pure Python: the fallback without a compiler, and the check on the C engine."""

from foxgeese.engine._fallback.core import PythonCore

__all__ = ["PythonCore"]
