"""Times the Python package: a warm call on a small table, and a million rows on their way in and out.

Given a command line, it times that job as dev.limen.bench.Jobs does, up to its data frames.
"""
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "python"))
import limen
from limen import _files


def seconds(work, runs):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times[runs // 2:])


def simulated(rows, levels):
    rng = np.random.default_rng(1)
    level = rng.choice(np.geomspace(0.5, 8, levels), rows)
    return pd.DataFrame({"subject": rng.choice([f"simulated-{n}" for n in range(1 if rows < 1000 else 4)], rows),
                         "level": level, "correct": rng.random(rows) < 1 - 0.5 * np.exp(-((level / 3) ** 2))})


def fit(frame):
    return limen.psychometric(frame, level="level", response="correct", afc=2).tables["psychometric"]


def python_calls():
    small, large, distinct = simulated(300, 6), simulated(1_000_000, 40), simulated(1_000_000, 10_000_000)
    print("\n| From Python | Seconds |\n|---|---|")
    print(f"| The first call, which starts Java | {seconds(lambda: fit(small), 1):.2f} |")
    print(f"| `psychometric`, 300 trials, warm | {seconds(lambda: fit(small), 100):.3f} |")
    print(f"| `psychometric`, a million trials at 40 levels, warm | {seconds(lambda: fit(large), 4):.2f} |")
    print(f"| Of that, handing over the data frame | {seconds(lambda: _files.csv(large), 2):.2f} |")
    print(f"| Handing it over if no two levels are alike | {seconds(lambda: _files.csv(distinct), 2):.2f} |")
    study = {"paradigm": "detection", "stimuli": {"size": 32, "noise_sd": 20, "patterns": {"type": "blob", "sigma": 4}}}
    result = limen.simulate(study, participants=1, blocks_each=1_000_000)
    print(f"| Taking back a million trials of 11 columns | {seconds(lambda: result.tables, 1):.2f} |", flush=True)


def job(command, *words):
    options = {}
    for name, _, value in (word[2:].partition("=") for word in words if word.startswith("--")):
        options.setdefault(name, []).append(float(value) if value[0].isdigit() else value)
    options = {name: values if name == "set" else values[0] for name, values in options.items()}
    function, times = getattr(limen, command), []
    while len(times) < 4 and sum(times) < 4:
        times.append(seconds(lambda: function(*(word for word in words if word[:2] != "--"), **options).tables, 1))
    print(times[-1])


if __name__ == "__main__":
    if sys.argv[1:]:
        job(*sys.argv[1:])
    else:
        python_calls()
