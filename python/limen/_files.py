"""Python's values as the files that the command line would read, so that both get the same checks and results."""

import io
import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from ._java import InputError

TEMPLATES = "templates.mat"


def toml(value: Any) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, str | os.PathLike):
        return json.dumps(os.fspath(value), ensure_ascii=False)
    if isinstance(value, bool | int | float):
        return repr(value).lower()
    if isinstance(value, Mapping):
        return "{" + ", ".join(_entries(value)) + "}"
    if isinstance(value, Iterable):
        return "[" + ", ".join(map(toml, value)) + "]"
    raise InputError(f"{value!r} cannot stand in a study; use text, numbers, lists and dicts")


def _entries(table: Mapping[Any, Any]) -> list[str]:
    return [f"{toml(str(key))} = {toml(value)}" for key, value in table.items() if value is not None]


def document(table: Mapping[str, Any]) -> bytes:
    """A dict as a TOML file."""
    return "\n".join(_entries(table)).encode()


def study(settings: Mapping[str, Any], files: dict[str, bytes]) -> bytes:
    """A study file. Any templates that are arrays are added to the files."""
    settings = dict(settings)
    if isinstance(settings.get("stimuli"), Mapping):
        settings["stimuli"] = _stimuli(settings["stimuli"], TEMPLATES, files)
    if isinstance(settings.get("stimulus_sets"), Mapping):
        settings["stimulus_sets"] = {
            name: _stimuli(own, f"{n}-{TEMPLATES}", files) if isinstance(own, Mapping) else own
            for n, (name, own) in enumerate(settings["stimulus_sets"].items(), 1)
        }
    return document(settings)


def _stimuli(table: Mapping[str, Any], name: str, files: dict[str, bytes]) -> Mapping[str, Any]:
    templates = table.get("templates")
    if templates is None or isinstance(templates, str | os.PathLike):
        return table
    added: dict[str, Any] = {}
    if isinstance(templates, Mapping):
        added["identities"] = list(map(str, templates))
        templates = list(templates.values())
    try:
        images = np.asarray(templates)
    except ValueError:
        raise InputError("stimuli.templates: the images differ in size; give all of them one size") from None
    if images.dtype.kind not in "biuf" or not 2 <= images.ndim <= 4:
        raise InputError(
            "stimuli.templates must be grey levels, as identities x height x width or features x identities x height"
            f" x width, not {images.dtype} of shape {images.shape}"
        )
    # Python has the array's own type to say what white is; every other type holds grey levels from 0 to 255.
    added["white"] = {np.dtype(np.uint16): 65535, np.dtype(bool): 1}.get(images.dtype, 255)
    stack = images.reshape((1,) * (4 - images.ndim) + images.shape).transpose(2, 3, 1, 0)
    if "white" not in table and images.dtype.kind == "f" and 0 < images.max() <= 1:
        raise InputError("stimuli.templates run only up to 1; add white=1 if that is white, or white=255 if not")
    # SciPy takes a while to load, and few calls need it.
    from scipy.io import savemat

    saved = io.BytesIO()
    savemat(saved, {"templates": stack.astype(float)})
    files[name] = saved.getvalue()
    return {**added, **table, "templates": name}


def _cell(value: Any) -> str:
    if isinstance(value, bool | np.bool_):
        return str(int(value))
    if isinstance(value, int | float | np.number):
        return str(value)
    return '"' + str(value).replace('"', '""') + '"'


def _cells(column: "pd.Series[Any]") -> list[str]:
    """Each distinct value is formatted once, which makes this several times faster than to_csv."""
    codes, values = pd.factorize(column)
    plain = values.dtype in (np.dtype(float), np.dtype(int))
    texts = map(repr, values.tolist()) if plain else map(_cell, values.array)
    cells: list[str] = np.array([*texts, ""], dtype=object)[codes].tolist()
    return cells


def csv(frame: pd.DataFrame) -> bytes:
    """A data frame as a CSV file. An index counts as columns if it has names."""
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    frame = frame.reset_index(named) if named else frame
    header = ",".join(_cell(str(name)) for name in frame.columns)
    rows = map(",".join, zip(*(_cells(column) for _, column in frame.items()), strict=True))
    return "\n".join([header, *rows, ""]).encode()
