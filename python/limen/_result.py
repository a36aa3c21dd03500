"""What a command gives."""

import base64
import html
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

import numpy as np
import pandas as pd

from ._java import interruptibly, java, translated


def _column(table: Any, column: Any) -> Any:
    kind = str(column.type().label())
    if kind != "text":
        numbers = np.array(table.numbers(column.name()))
        if kind == "number":
            return numbers
        return pd.array(numbers, dtype="Int64") if np.isnan(numbers).any() else numbers.astype(np.int64)
    labels = java("java.util.ArrayList")()
    codes = np.array(table.codes(column.name(), labels))
    # No text holds this character, and one long string crosses far sooner than many short ones.
    texts = str(java("java.lang.String").join("\uffff", labels)).split("\uffff")
    return pd.Series([text or None for text in texts], dtype="str" if pd.__version__ >= "3" else object).array.take(
        codes
    )


def _frame(table: Any) -> pd.DataFrame:
    frame = pd.DataFrame({str(column.name()): _column(table, column) for column in table.schema()}, copy=False)
    frame.attrs["units"] = {str(column.name()): str(column.unit()) for column in table.schema() if column.unit() != ""}
    return frame


def _plain(value: Any) -> Any:
    if isinstance(value, java("java.util.Map")):
        return {str(key): _plain(own) for key, own in value.items()}
    if isinstance(value, java("java.util.List")):
        return [_plain(each) for each in value]
    if isinstance(value, java("java.lang.Boolean")):
        return bool(value)
    return float(value) if isinstance(value, float) else int(value) if isinstance(value, int) else str(value)


class Result:
    """A command's tables, notes and figures. In a notebook, it shows the summary and the figures."""

    def __init__(self, outputs: Any, workers: Any) -> None:
        self._outputs = outputs
        self._workers = workers

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        """Each table by the name of its CSV file, without ".csv". A frame's attrs["units"] has its columns' units."""
        return {str(table.name()): _frame(table) for table in self._outputs.tables()}

    @cached_property
    def summary(self) -> pd.DataFrame:
        """The short table that the command line prints. It is for reading, and may be rounded."""
        return _frame(self._outputs.summary())

    @property
    def notes(self) -> list[str]:
        """What a reader of the numbers should know."""
        return [str(note) for note in self._outputs.notes()]

    @property
    def run(self) -> dict[str, Any]:
        """What it takes to repeat the run: the seed, the options, the study with its defaults, and inputs' hashes."""
        record = self._outputs.run()
        parts = ("version", "command", "seed", "options", "study", "inputs")
        return {part: _plain(getattr(record, part)()) for part in parts}

    def file(self, name: str) -> bytes:
        """A file that a results folder would have, such as an image or a sound that the table "stimuli" lists."""
        content = self._outputs.files().get(name)
        if content is None:
            return self._report[name]
        stream = java("java.io.ByteArrayOutputStream")()
        with translated():
            content.writeTo(stream)
        return bytes(stream.toByteArray())

    @cached_property
    def _report(self) -> dict[str, bytes]:
        report = self._outputs.report()
        files = interruptibly(lambda: report.get().files(self._workers)) if report.isPresent() else {}
        return {str(name): bytes(content) for name, content in files.items()}

    @property
    def figures(self) -> dict[str, str]:
        """Each figure by its name, as SVG. They are drawn when first asked for."""
        files = self._report.items()
        return {PurePosixPath(name).stem: content.decode() for name, content in files if name.endswith(".svg")}

    def __repr__(self) -> str:
        tables = "Tables: " + ", ".join(str(table.name()) for table in self._outputs.tables())
        body = self.summary.to_string(index=False, na_rep="")
        return "\n".join([str(self._outputs.summary().name()), body, *self.notes, tables])

    def _repr_html_(self) -> str:
        parts = [
            f"<h4>{html.escape(str(self._outputs.summary().name()))}</h4>",
            self.summary.to_html(index=False, na_rep=""),
            *(f"<p>{html.escape(note)}</p>" for note in self.notes),
        ]
        for name, svg in self.figures.items():
            source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
            parts.append(f'<p><img alt="{html.escape(name)}" style="background: white" src="{source}"></p>')
        return "\n".join(parts)
