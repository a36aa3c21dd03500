"""Ideal observers and efficiency for the study of perceptual learning.

Each command of the command line is a function here, with its options as keywords:

    result = limen.psychometric(frame, level="x", response="ok", afc=2)
    result.tables["psychometric"]
"""

from ._commands import Command, commands, new
from ._java import InputError, LimenError
from ._result import Result
from ._track import Track

__all__ = ["InputError", "LimenError", "Result", "Track", "new"]


def __getattr__(name: str) -> Command:
    """The commands come from the library's own list, so Java starts when the first is asked for."""
    if name.startswith("_") or name not in commands():
        raise AttributeError(f"module 'limen' has no attribute '{name}'")
    return commands()[name]


def __dir__() -> list[str]:
    return [*__all__, *commands()]
