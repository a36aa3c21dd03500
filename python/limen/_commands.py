"""The commands as functions. Their names, options and help all come from the library."""

import functools
import inspect
import os
import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol

import jpype
import numpy as np
import pandas as pd

from . import _files
from ._java import InputError, interruptibly, java, path, translated
from ._result import Result


class Command(Protocol):
    def __call__(self, *inputs: Any, **options: Any) -> Result: ...


@functools.cache
def commands() -> dict[str, Command]:
    return {str(command.label()): _function(command) for command in java("dev.limen.commands.Command").values()}


def new(kind: str, folder: str | os.PathLike[str]) -> Path:
    """Writes a commented, working study with its stimuli into a folder, and gives the study file."""
    with translated():
        return Path(str(java("dev.limen.study.starters.Starter").named(kind).write(path(Path(folder).absolute()))))


def _function(command: Any) -> Command:
    known = list(command.parameters())
    places = [str(parameter.name()) for parameter in known if str(parameter.need()) == "POSITIONAL"]

    def function(*inputs: Any, threads: int | None = None, **options: Any) -> Result:
        if len(inputs) > len(places) and places[-1] == "data":
            inputs = (*inputs[: len(places) - 1], inputs[len(places) - 1 :])
        if len(inputs) > len(places) or options.keys() & set(places[: len(inputs)]):
            raise TypeError(f"{command.label()}() takes {' and '.join(places)} once each, and other values by name")
        return _run(command, dict(zip(places, inputs, strict=False)) | options, threads)

    others = [str(parameter.name()) for parameter in known if str(parameter.name()) not in places]
    described = {str(parameter.name()): str(parameter.description()) for parameter in known}
    described["threads"] = "The most threads to use (default: one for each processor)."
    function.__name__ = function.__qualname__ = str(command.label())
    function.__module__ = "limen"
    function.__doc__ = f"{command.description()}\n\n" + "\n".join(
        textwrap.fill(f"{name}: {described[name]}", 100, subsequent_indent="    ")
        for name in [*places, *others, "threads"]
    )
    vars(function)["__signature__"] = inspect.Signature(
        [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in places]
        + [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in [*others, "threads"]],
        return_annotation=Result,
    )
    return function


class _Arguments:
    """Turns Python's values into Java's. Data frames and dicts become files that are only in memory."""

    def __init__(self, command: Any) -> None:
        self.files: dict[str, bytes] = {}
        self._parameters = {str(name): each for each in command.parameters() for name in each.names()}

    def convert(self, name: str, value: Any) -> Any:
        parameter = self._parameters.get(name)
        if parameter is not None and parameter.type() == java("java.nio.file.Path").class_:
            several = isinstance(value, list | tuple)
            return self._plain([self._file(name, each) for each in value] if several else self._file(name, value))
        if parameter is not None and isinstance(value, Mapping) and str(parameter.shape()) == "LIST":
            # Settings of a study. A key that is varied has its values with commas between them, or a range as text.
            value = [f"{key}={self._setting(own, name == 'vary')}" for key, own in value.items()]
        return self._plain(value, as_text=parameter is not None and parameter.type() == java("java.lang.String").class_)

    @staticmethod
    def _setting(value: Any, varied: bool) -> str:
        if varied and isinstance(value, Iterable) and not isinstance(value, Mapping):
            return value if isinstance(value, str) else ",".join(map(_files.toml, value))
        return _files.toml(value)

    def _file(self, name: str, value: Any) -> Any:
        if isinstance(value, str | os.PathLike):
            # Java's working folder stays where it was when Java started.
            return Path(value).expanduser().absolute()
        if isinstance(value, pd.DataFrame):
            label, content = f"data frame {len(self.files) + 1}", _files.csv(value)
        elif isinstance(value, Mapping) and name != "data":
            label, content = f"{name} (a dict)", _files.study(value, self.files)
        else:
            wanted = "a path or a data frame" if name == "data" else "a path"
            raise InputError(f"`{name}` must be {wanted}, not {type(value).__name__}")
        self.files[label] = content
        return Path(label).absolute()

    def _plain(self, value: Any, as_text: bool = False) -> Any:
        value = value.item() if isinstance(value, np.generic) else value
        if isinstance(value, str | os.PathLike) or (as_text and isinstance(value, int | float)):
            return java("java.lang.String")(str(value))
        if isinstance(value, Mapping):
            pairs = {self._plain(key, True): self._plain(own, True) for key, own in value.items()}
            return java("java.util.LinkedHashMap")(pairs)
        if isinstance(value, Iterable):
            return java("java.util.ArrayList")([self._plain(each, as_text) for each in value])
        for kind, boxed in ((bool, "Boolean"), (int, "Long"), (float, "Double")):
            if isinstance(value, kind):
                return java(f"java.lang.{boxed}")(value)
        raise InputError(f"{value!r} is not text, a number or a list")


def _run(command: Any, options: dict[str, Any], threads: int | None) -> Result:
    arguments = _Arguments(command)
    with translated():
        request = java("dev.limen.commands.Request").of(command)
        for name, value in options.items():
            if value is not None:
                request = request.with_(name, arguments.convert(name, value))
        workers = java("dev.limen.Workers").all() if threads is None else java("dev.limen.Workers").of(threads)
        files = {path(Path(name).absolute()): jpype.JByte[:](content) for name, content in arguments.files.items()}
    caller = java("dev.limen.commands.Caller").holding(files)
    outputs = interruptibly(lambda: java("dev.limen.commands.Limen").run(request, workers, caller))
    return Result(outputs, workers)
