"""The C engine, through cffi. Importing this raises ImportError if it is not built."""

from foxgeese.engine._native.core import NativeCore, replay
from foxgeese.engine._native.marshal import check, move_text, text_of, to_c

__all__ = ["NativeCore", "check", "move_text", "replay", "text_of", "to_c"]
