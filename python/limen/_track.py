"""An adaptive track that a script steps through."""

from collections.abc import Iterator
from typing import Any

import jpype
import pandas as pd

from . import _files
from ._java import InputError, LimenError, java, path, translated


class Track:
    """A staircase or QUEST+. It takes the keys of a study's track:

    track = limen.Track(method="quest_plus", levels="0.01..1:log41", trials=40)
    for level in track:
        track.answer(run_a_trial(level))
    track.threshold
    """

    def __init__(self, **keys: Any) -> None:
        with translated():
            file = path("Track")
            inputs = java("dev.limen.study.files.Inputs")({file: jpype.JByte[:](_files.document(keys))})
            self._rule = java("dev.limen.study.StudySource").track(file, inputs)
            self._track = self._rule.start()

    @property
    def level(self) -> float:
        """The level of the next trial."""
        return float(self._track.level())

    @property
    def done(self) -> bool:
        return bool(self._track.isDone())

    def answer(self, correct: bool) -> None:
        """Records whether the answer to a trial at `level` was right."""
        if correct not in (False, True):
            raise InputError(f"an answer is True or False, not {correct!r}")
        if self.done:
            raise LimenError("the track is done; start another")
        self._track.answer(bool(correct))

    def __iter__(self) -> Iterator[float]:
        """Each trial's level. It comes again if the trial gets no answer."""
        while not self.done:
            yield self.level

    @property
    def threshold(self) -> float | None:
        """The level for the proportion correct `target`, or None if the trials so far give none."""
        found = self._track.threshold()
        return float(found.getAsDouble()) if found.isPresent() else None

    @property
    def target(self) -> float:
        return float(self._rule.target())

    @property
    def trials(self) -> pd.DataFrame:
        """The trials so far."""
        steps = enumerate(self._track.steps(), 1)
        rows = [(n, float(step.level()), bool(step.correct()), bool(step.reversal())) for n, step in steps]
        return pd.DataFrame(rows, columns=["trial", "level", "correct", "reversal"])
