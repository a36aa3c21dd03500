#!/usr/bin/env python3
"""Reruns the figures in docs/performance.md. Needs NumPy, SciPy, Linux and an otherwise idle machine; takes twenty minutes.

Name some parts to run only those: ideal_learner, auditory_learner, optimisers, commands, auditory_fits,
planning, spark_overhead, psychometric, server.
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from spark_overhead import spark_overhead

ROOT = Path(__file__).resolve().parent.parent
JAVA = Path(os.environ["JAVA_HOME"], "bin", "java") if "JAVA_HOME" in os.environ else "java"
SHAPES = [(4, 4, 4), (3, 5, 4), (8, 8, 4), (4, 4, 500), (1, 26, 1), (1, 500, 1)]


def numbers(command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True, **options)
    return list(map(float, done.stdout.split()))


def limen(benchmark, *arguments):
    path = os.pathsep.join(str(ROOT / part) for part in ("bench/target/*", "cli/target/lib/*"))
    return numbers([JAVA, "--add-modules=jdk.incubator.vector", "-cp", path, "dev.limen.bench." + benchmark, *arguments])


def baseline(script, *arguments):
    # OpenBLAS is fastest when left to choose its own kernels.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS")}
    return numbers([sys.executable, ROOT / "bench" / script, *arguments], env={**environment, "OMP_NUM_THREADS": "1"})


def ideal_learner():
    print("| Features × identities, trials | NumPy | Limen | Ratio | To the same standard error | Two cores over one |")
    print("|---|---|---|---|---|---|")
    for shape in SHAPES:
        theirs, their_score = baseline("vision_numpy.py", *shape)
        one, our_score, worth = limen("IdealLearner", *shape, 1)
        two = limen("IdealLearner", *shape, 2)[0]
        assert abs(their_score - our_score) < 0.015, "the two must simulate the same task"
        print("| {} × {}, {}".format(*shape), f"{theirs / 1e6:.3g}", f"{one / 1e6:.3g}", f"{one / theirs:.1f}",
              f"{worth * one / theirs:.1f}", f"{two / one:.2f} |", sep=" | ", flush=True)


def auditory_learner():
    print("\n| Trials a day | Prior trials | NumPy | Limen | Ratio |\n|---|---|---|---|---|")
    for trials, prior in ((900, 0), (900, 360), (360, 940)):
        theirs, ours = baseline("hearing_numpy.py", trials, prior)[0], limen("AuditoryLearner", trials, prior)[0]
        print(f"| {trials} | {prior} | {theirs * 1e3:.0f} | {ours * 1e3:.0f} | {theirs / ours:.1f} |", flush=True)
    print(f"\nThe spectrogram takes {limen('AuditorySpectrogram')[0] * 1e3:.1f} ms for a second of sound.")


def command(label, *arguments, runs=5):
    seconds, megabytes = [], []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen([ROOT / "limen", *map(str, arguments)], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, label
        seconds.append(time.perf_counter() - start)
        megabytes.append(usage.ru_maxrss * 1024 / 1e6)
    if label:
        print(f"| {label} | {statistics.median(seconds):.2f} | {max(megabytes):.0f} |", flush=True)
    return statistics.median(seconds)


def random_study(name, features, identities, side):
    """Images of noise: no pixel can be skipped, and none compresses."""
    rng = np.random.default_rng(1)
    Path(name).mkdir()
    for j in range(features):
        for i in range(identities):
            pixels = rng.integers(256, size=side * side, dtype="u1").tobytes()
            Path(name, f"{j}_{i}.pgm").write_bytes(b"P5 %d %d 255\n" % (side, side) + pixels)
    paradigm, feature = ("opl", "{feature}") if features > 1 else ("identification", "0")
    study = Path(name, "study.toml")
    study.write_text(f'paradigm = "{paradigm}"\n[stimuli]\ntemplates = "{feature}_{{identity}}.pgm"\n'
                     f"noise_sd = 20\ncontrast = {0.7 / side}\n")
    return study


def commands():
    faces = ROOT / "examples/faces/study.toml"
    for people in (3, 200):
        command("", "simulate", faces, "--participants", people, "--no-report", "--out", people, runs=1)
    print("\n| Command | Seconds | MB |\n|---|---|---|")
    command("`--help`", "--help")
    command("`simulate`, the faces: sixteen 400 × 400 images, a million blocks", "simulate", faces, "--out=a")
    command("The same with `--no-report`", "simulate", faces, "--out=b", "--no-report")
    command("The same with 100 million blocks", "simulate", faces, "--out=c", "--set=design.blocks=1e8", runs=1)
    command("`simulate`, sixteen 2,000 × 2,000 images", "simulate", random_study("large", 4, 4, 2000), runs=1)
    command("`simulate`, 500 identities of 256 × 256", "simulate", random_study("many", 1, 500, 256), runs=1)
    command("`threshold`, the faces", "threshold", faces, "--pc=0.7", "--out=d")
    command("`analyze`, 3 participants × 10,000 trials", "analyze", faces, "3/trials.csv", "--out=e")
    command("`analyze`, 200 participants × 10,000 trials", "analyze", faces, "200/trials.csv", "--out=f", runs=1)
    command("`fit`, 3 participants, six observers", "fit", faces.with_name("observers.toml"), "3/trials.csv", "--out=g", runs=1)
    command("`reproduce faces`", "reproduce", "faces", "--out=h", runs=3)
    command("`simulate`, auditory: the paper's 240 subjects", "simulate", ROOT / "examples/auditory/study.toml", "--out=i", runs=3)


def auditory_fits():
    Path("recovery.toml").write_text(
        'paradigm = "auditory"\ndesign.subjects = 40\n'
        'conditions = [{task = "interval", trials_per_day = 360}, {task = "interval", trials_per_day = 900}]\n'
        'models = [{name = "decay", free = ["sigma_t", "n_t", "decay"]}]\n')
    command("", "simulate", "recovery.toml", "--no-report", "--out=people", runs=1)
    command("`fit`, auditory: three parameters, 40 people in each of two conditions", "fit", "recovery.toml",
            "people/subjects.csv", "--set=models.decay.n_t=100", "--out=j", runs=1)
    command("`reproduce auditory`", "reproduce", "auditory", "--out=k", runs=1)


def planning():
    faces = ROOT / "examples/faces/study.toml"

    def sweep(label, noises, blocks):
        return command(label, "sweep", faces, "--vary=stimuli.contrast=0.001..0.1:0.001", f"--set=design.blocks={blocks}",
                       f"--vary=observers.ideal.internal_noise_sd=1..{noises}", "--out=sweep", runs=1)

    print("\n| Command | Seconds | MB |\n|---|---|---|")
    whole = sweep("`sweep`, 1,000 cells of the faces, a million blocks each", 10, "1e6")
    outside = sweep("The same with 16 blocks each: all but the kernels", 10, 16)
    sweep("`sweep`, 1,000 cells of 50,000 blocks", 10, "5e4")
    sweep("`sweep`, 10,000 cells of 50,000 blocks", 100, "5e4")
    command("`power`, visual, with the defaults", "power", faces.with_name("observers.toml"), "--out=m", runs=1)
    command("`power`, auditory, with the defaults", "power", ROOT / "examples/auditory/study.toml", "--out=n", runs=1)
    print(f"\nOutside the kernels: {outside / whole:.1%}.")


def psychometric():
    print(f"\nA function of 13 levels with 2,000 resamples takes {limen('PsychometricBootstrap')[0] * 1e3:.0f} ms.\n")
    rng = np.random.default_rng(1)
    for rows, label in ((1170, "1,170"), (10 ** 6, "a million"), (10 ** 7, "ten million")):
        with open("trials.csv", "w") as file:
            file.write("subject,trial,level,correct\n")
            # In parts, because a child's peak memory counts this process's.
            for first in range(0, rows, 10 ** 5):
                level = rng.integers(1, 14, min(rows, 10 ** 5))
                correct = rng.random(len(level)) < 1 - 0.5 * np.exp(-(level / 6) ** 2)
                file.writelines(f"simulated-{n % 4},{n},{x / 1000},{y:d}\n"
                                for n, (x, y) in enumerate(zip(level.tolist(), correct.tolist()), first))
        command(f"`psychometric`, {label} trials of four people", "psychometric", "trials.csv", "--level=level",
                "--response=correct", "--afc=2", "--by=subject", "--out=l", runs=1 if rows > 10 ** 6 else 5)


def server():
    print("\n| Participants | Seconds a trial | Median, ms | 99th percentile, ms | Trials a second | MB |\n|---|---|---|---|---|---|")
    for people, trials, pace in ((50, 40, 1), (50, 200, 0)):
        arguments = ["serve", ROOT / "examples/faces/study.toml", f"--db={pace}.db", "--port=0",
                     "--set=experiment.training_blocks=0"]
        with subprocess.Popen([ROOT / "limen", *arguments], stdout=subprocess.PIPE, text=True) as process:
            try:
                median, slow, rate = limen("Participants", process.stdout.readline().split()[-1], people, trials, pace)
            finally:
                process.terminate()
            megabytes = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6
        print(f"| {people} | {pace} | {median:.1f} | {slow:.1f} | {rate:.0f} | {megabytes:.0f} |", flush=True)
    print()
    command("`export` with the replay, 50 participants × 200 trials of the faces", "export", "0.db", runs=1)


def optimisers():
    print("\n| Function | Noise SD | Evaluations | SNOBFIT | CMA-ES | BOBYQA |\n|---|---|---|---|---|---|")
    functions = dict(BRANIN=200, SIX_HUMP_CAMEL=200, GOLDSTEIN_PRICE=200, HARTMAN_3=300, HARTMAN_6=600, SHEKEL_5=400)
    rows = [(name, noise, count, limen("Optimisers", name, noise, count, 20))
            for noise in (0, 0.1) for name, count in functions.items()]
    *model, truth = limen("AuditoryOptimisers")
    for name, noise, count, found in rows + [("DECAY_MODEL", "", 100, model)]:
        cells = [f"{max(error, 1e-6):.3g} ({share:.0%})" for error, share in zip(found[::2], found[1::2])]
        print("| " + name.replace("_", " ").capitalize(), noise, count, *cells, sep=" | ", end=" |\n")
    print(f"\nThe true parameters have a deviance of {truth:.0f}.\n")


if __name__ == "__main__":
    subprocess.run(["mvn", "-B", "-q", "-Dquick", "-Dmaven.test.skip", "package"], cwd=ROOT, stdout=sys.stderr, check=True)
    command("", "--version", runs=1)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for part in (ideal_learner, auditory_learner, optimisers, commands, auditory_fits, planning, spark_overhead, psychometric,
                     server):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part()
