#!/usr/bin/env python3
"""Reruns the figures in docs/methods/performance.md. Needs NumPy, SciPy, Linux and an otherwise idle machine; takes 30 minutes.

Name some of the PARTS, which are listed at the end of this file, to run only those.
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

import numpy as np

from features import jobs
from spark_overhead import spark_overhead

ROOT = Path(__file__).resolve().parent.parent
JAVA = Path(os.environ["JAVA_HOME"], "bin", "java") if "JAVA_HOME" in os.environ else "java"
FACES = ROOT / "examples/faces/study.toml"
OBSERVERS = FACES.with_name("observers.toml")
AUDITORY = ROOT / "examples/auditory/study.toml"
HEADING = "\n| Command | Seconds | MB | API, seconds |\n|---|---|---|---|"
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


def detection():
    print("\n| Signals | NumPy | Limen | Ratio | To the same standard error |\n|---|---|---|---|---|")
    for signals in (8, 100):
        theirs, their_score = baseline("vision_numpy.py", signals)
        ours, our_score, worth = limen("IdealLearner", signals, 1)
        assert abs(their_score - our_score) < 0.005, "the two must simulate the same task"
        print(f"| {signals} | {theirs / 1e6:.3g} | {ours / 1e6:.3g} | {ours / theirs:.1f} | {worth * ours / theirs:.1f} |",
              flush=True)


def fovea():
    theirs, ours = baseline("fovea_numpy.py")[0], limen("FoveatedObserver")[0]
    print(f"\nFixations a second: NumPy {theirs:.3g}, Limen {ours:.3g}, a ratio of {ours / theirs:.1f}.")
    print(HEADING)
    eye = ["--set", "observers={name='eye', type='foveated', internal_noise_sd=110}", "--set", "design.blocks=100000"]
    grid = ["--vary", "observers.x=4..396:8", "--vary", "observers.y=4..396:8"]
    command("A 50 x 50 map of the example faces", "sweep", FACES, *eye, *grid, api=False)
    command("The same, with a steep fall-off", "sweep", FACES, *eye, "--set", "observers.falloff=0.01", *grid, api=False)


def python():
    subprocess.run([sys.executable, ROOT / "bench/python_calls.py"], check=True)


def auditory_learner():
    print("\n| Trials a day | Prior trials | NumPy | Limen | Ratio |\n|---|---|---|---|---|")
    for trials, prior in ((900, 0), (900, 360), (360, 940)):
        theirs, ours = baseline("hearing_numpy.py", trials, prior)[0], limen("AuditoryLearner", trials, prior)[0]
        print(f"| {trials} | {prior} | {theirs * 1e3:.0f} | {ours * 1e3:.0f} | {theirs / ours:.1f} |", flush=True)
    print(f"\nThe spectrogram takes {limen('AuditorySpectrogram')[0] * 1e3:.1f} ms for a second of sound.")


def auditory_tasks():
    """Each task's cost beside the interval task's, with its features, and then its memory at ten times the trials."""
    time_axis = np.arange(11025) / 44100
    for step in range(21):
        tone = np.sin(np.pi * time_axis / 0.25) ** 2 * np.sin(2 * np.pi * (1000 + 3 * step) * time_axis)
        with wave.open(f"step{step}.wav", "wb") as file:
            file.setparams((1, 2, 44100, 0, "NONE", ""))
            file.writeframes((10000 * tone).astype("<i2").tobytes())
    Path("tasks.toml").write_text(
        'paradigm = "auditory"\nmodels = [{ name = "decay", n_t = 360, n_f = 360 }]\n'
        'conditions = [{ name = "a", task = "interval", trials_per_day = 900 }]\n'
        'tasks.own = { standard = "step0.wav", comparisons = "step{level}.wav", levels = "1..20:1" }\n')
    cases = {task: [f"--set=conditions.task={task}"] for task in ("interval", "level", "duration", "am_rate", "own")}
    cases.update(oddity=["--set=design.intervals=3"], roved=["--set=stimuli.rove_db=5"])
    print(HEADING)
    seconds = {}
    for name, options in cases.items():
        job = ["simulate", "tasks.toml", "--no-report", *options]
        seconds[name] = command(f"`simulate`, {name}", *job, runs=3, api=False)
        command("The same, 9,000 trials a day", *job, "--set=conditions.trials_per_day=9000", api=False)
    print("\nTimes the interval task's: " + ", ".join(f"{name} {own / seconds['interval']:.2f}" for name, own in seconds.items()))


def template_learner():
    print("\n| Identities | Learns | Decay | NumPy | Limen | Ratio | Limen, 160,000 dimensions | Largest difference |")
    print("|---|---|---|---|---|---|---|---|")
    for count, *memory in ((2, "every_trial", 0), (2, "overnight", 0), (2, "overnight", 0.01), (10, "overnight", 0.01)):
        theirs, *their_scores = baseline("template_learner_numpy.py", count, 32, *memory)
        ours, *our_scores = limen("TemplateLearners", count, 32, *memory)
        large = limen("TemplateLearners", count, 400, *memory)[0]
        difference = np.abs(np.subtract(their_scores, our_scores)).max()
        assert difference < 0.01, "the two must simulate the same learner"
        print(f"| {count}", *memory, f"{theirs / 1e6:.3g}", f"{ours / 1e6:.3g}", f"{ours / theirs:.0f}", f"{large / 1e6:.3g}",
              f"{difference:.3f} |", sep=" | ", flush=True)


def quest_plus():
    (theirs, their_level), (ours, our_level) = baseline("questplus_numpy.py"), limen("QuestPlusTrials")
    assert abs(their_level - our_level) < 0.2, "the two must run the same tracks"
    print("\n| NumPy, µs a trial | Limen | Ratio |\n|---|---|---|")
    print(f"| {theirs * 1e6:.1f} | {ours * 1e6:.1f} | {theirs / ours:.1f} |", flush=True)


def command(label, *arguments, runs=1, api=True, python=False):
    """Prints a row for a whole command, with the same job's time through the API. Gives the command's seconds."""
    seconds, megabytes = [], []
    for _ in range(runs):
        with tempfile.TemporaryDirectory(dir=".") as out:
            where = {"--help": [], "new": [out]}.get(arguments[0], ["--out", out])
            start = time.perf_counter()
            process = subprocess.Popen([ROOT / "limen", *map(str, arguments), *where], stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0, label
            seconds.append(time.perf_counter() - start)
            megabytes.append(usage.ru_maxrss * 1024 / 1e6)
    warm = f"{limen('Jobs', *arguments)[0]:.2f}" if api else ""
    if python:
        warm += f" | {numbers([sys.executable, ROOT / 'bench/python_calls.py', *arguments])[0]:.2f}"
    print(f"| {label} | {statistics.median(seconds):.2f} | {max(megabytes):.0f} | {warm} |", flush=True)
    return statistics.median(seconds)


def simulated(name, study, *options):
    """The folder of a simulation that makes data for another command."""
    subprocess.run([ROOT / "limen", "simulate", study, *options, "--no-report", "--out", name],
                   stdout=subprocess.DEVNULL, check=True)
    return Path(name)


def noise(seconds):
    """A stereo WAV file at 44.1 kHz. It is written in parts, because a child's peak memory counts this process's."""
    rng = np.random.default_rng(1)
    with wave.open(f"{seconds}.wav", "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        for _ in range(seconds):
            file.writeframes((3000 * rng.standard_normal(2 * 44100)).astype("<i2").tobytes())
    return f"{seconds}.wav"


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


def usual():
    people = simulated("three", FACES, "--participants=3") / "trials.csv"
    listeners = simulated("listeners", AUDITORY, "--participants=6", "--set=design.subjects=6") / "trials.csv"
    print(HEADING)
    command("`--help`", "--help", runs=9, api=False)
    command("`new opl`", "new", "opl", runs=3, api=False)
    command("`simulate`, the faces: sixteen 400 × 400 images, a million blocks", "simulate", FACES, runs=5)
    command("The same with `--no-report`", "simulate", FACES, "--no-report", runs=3, api=False)
    command("`threshold`, the faces", "threshold", FACES, "--pc=0.7", runs=3)
    command("`stimuli`, the faces", "stimuli", FACES, runs=3)
    command("`analyze`, 3 people × 10,000 trials", "analyze", FACES, people, runs=5)
    command("`fit`, the same people, six observers", "fit", OBSERVERS, people)
    command("`sweep`, 20 cells of the faces", "sweep", FACES, "--vary=stimuli.contrast=0.005..0.1:0.005")
    command("`power`, visual, with the defaults", "power", OBSERVERS)
    command("`reproduce faces`", "reproduce", "faces")
    command("`simulate`, auditory: the paper's 240 listeners", "simulate", AUDITORY, runs=3)
    command("`stimuli`, auditory", "stimuli", AUDITORY, runs=3)
    command("`analyze`, auditory: 24 people's 90,720 trials", "analyze", AUDITORY, listeners, runs=3)
    command("`spectrogram`, one second", "spectrogram", noise(1), runs=3)


def learning():
    bang = ROOT / "examples/learning/bang2019_7day_trials.csv"
    rng = np.random.default_rng(1)
    with open("training.csv", "w") as file:
        file.write("subject,day,block,signal,correct\n")
        for person in range(200):
            # Each day has ten 2-down 1-up staircases of 50 trials.
            thresholds = 0.1 * rng.lognormal(0, 0.3) * rng.lognormal(0.6 * np.expm1(-np.arange(30) / 6), 0.15)
            level, run, trials = rng.lognormal(-1.2, 0.05, (10, 30)), np.zeros((10, 30), int), []
            for _ in range(50):
                right = rng.random((10, 30)) < 0.98 - 0.48 * 0.5 ** (level / thresholds) ** 2.5
                trials.append((level, right))
                run = np.where(right, (run + 1) % 2, 0)
                level = level * np.where(~right, 1.25, np.where(run == 0, 0.8, 1))
            file.writelines(f"simulated-{person},{day},{block},{x[block, day]:.5f},{ok[block, day]:d}\n"
                            for day in range(30) for block in range(10) for x, ok in trials)
    trials = ("--over=day", "--level=signal", "--response=correct")
    print(HEADING)
    command("`learning`, the 42,426 real trials, by fits", "learning", bang, *trials, "--by=condition", "--afc=2", runs=5)
    command("The same by reversals", "learning", bang, *trials, "--by=condition", "--track=block", runs=5)
    command("`learning`, 200 people × 30 days × 500 trials, by fits", "learning", "training.csv", *trials, "--afc=2")
    command("The same by reversals", "learning", "training.csv", *trials, "--track=block")


def tenfold():
    large, many = random_study("large", 4, 4, 2000), random_study("many", 1, 500, 256)
    long_blocks = "--set=design.trials_per_block=100"
    long_trials = simulated("long", FACES, "--participants=3", "--blocks-each=250", long_blocks, "--set=design.blocks=100")
    crowd = simulated("crowd", FACES, "--participants=200") / "trials.csv"
    twenty = simulated("twenty", FACES, "--participants=20") / "trials.csv"
    rng = np.random.default_rng(1)
    Path("days.csv").write_text("task,trials_per_day,subject,day,threshold\n" + "".join(
        f"interval,{(360, 900)[n % 2]},simulated-{n},{day},{(10 + 10 / day) * rng.lognormal(0, 0.2):.3f}\n"
        for n in range(200) for day in range(1, 61)))
    print(HEADING)
    command("`simulate`, the faces, 100 million blocks", "simulate", FACES, "--set=design.blocks=1e8")
    command("`simulate`, sixteen 2,000 × 2,000 images", "simulate", large)
    command("`stimuli`, the same", "stimuli", large)
    command("`simulate`, 500 identities of 256 × 256", "simulate", many)
    command("`threshold`, the same", "threshold", many, "--pc=0.5")
    command("`stimuli`, the same", "stimuli", many)
    command("`simulate`, a million blocks of 100 trials", "simulate", FACES, long_blocks)
    command("`analyze`, 3 people × 250 such blocks", "analyze", FACES, long_trials / "trials.csv", long_blocks)
    command("`analyze`, 200 people × 10,000 trials", "analyze", FACES, crowd)
    command("`fit`, 20 people, five observers", "fit", FACES, twenty)
    command("`simulate`, 24 listeners for 60 days", "simulate", AUDITORY, "--set=design={days=60,subjects=3}")
    command("`simulate`, 16 listeners with 1,000 interval bins", "simulate", AUDITORY, "--set=design.subjects=2",
            "--set=front_end.interval_bins=1000")
    command("`analyze`, 200 people's thresholds on 60 days", "analyze", AUDITORY, "days.csv", "--set=design.days=60")
    command("`spectrogram`, ten minutes", "spectrogram", noise(600))


def features():
    print("\n| Command | Seconds | MB | Java, seconds | Python, seconds |\n|---|---|---|---|---|")
    for label, small, large in jobs(simulated):
        command(label, *small, python=True)
        command("The larger", *large, python=True)


def sweeps():
    def sweep(label, noises, blocks):
        return command(label, "sweep", FACES, "--vary=stimuli.contrast=0.001..0.1:0.001", f"--set=design.blocks={blocks}",
                       f"--vary=observers.ideal.internal_noise_sd=1..{noises}", api=False)

    print(HEADING)
    whole = sweep("1,000 cells of a million blocks", 10, "1e6")
    outside = sweep("1,000 cells of 16 blocks", 10, 16)
    sweep("1,000 cells of 50,000 blocks", 10, "5e4")
    sweep("10,000 cells of 50,000 blocks", 100, "5e4")
    print(f"\nOutside the kernels: at most {outside / whole:.1%}.")


def long_jobs():
    Path("recovery.toml").write_text(
        'paradigm = "auditory"\ndesign.subjects = 40\n'
        'conditions = [{task = "interval", trials_per_day = 360}, {task = "interval", trials_per_day = 900}]\n'
        'models = [{name = "decay", free = ["sigma_t", "n_t", "decay"]}]\n')
    people = simulated("people", "recovery.toml") / "subjects.csv"
    print(HEADING)
    command("`fit`, auditory: three parameters, 40 people in each of two conditions", "fit", "recovery.toml", people,
            "--set=models.decay.n_t=100")
    command("`power`, auditory, with the defaults", "power", AUDITORY, api=False)
    command("`reproduce auditory`", "reproduce", "auditory", api=False)


def psychometric():
    print(f"\nA function of 13 levels with its intervals takes {limen('PsychometricFunction')[0] * 1e3:.0f} ms.\n")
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
                "--response=correct", "--afc=2", "--by=subject", runs=1 if rows > 10 ** 6 else 3)
    with open("days.csv", "w") as file:
        file.write("subject,day,level,correct\n")
        for person, day in np.ndindex(12, 7):
            level = np.round(0.08 * np.exp(0.3 * rng.standard_normal(400)), 4)
            correct = rng.random(400) < 1 - 0.5 * np.exp(-(level / (0.08 + 0.03 * 0.5 ** day)) ** 2)
            file.writelines(f"simulated-{person},{day + 1},{x},{y:d}\n" for x, y in zip(level.tolist(), correct.tolist()))
    command("`psychometric --over`, twelve people on seven days of 400 trials", "psychometric", "days.csv",
            "--level=level", "--response=correct", "--afc=2", "--over=day", runs=5, api=False)


def template_model():
    Path("noise.toml").write_text("""paradigm = "identification"
design.blocks = 100
[stimuli]
size = 64
contrast = 0.1
noise_sd = [0, 2, 4, 6, 10, 16, 24, 32]
patterns = [{name = "left", frequency = 0.0625, sigma = 8, orientation = -12},
            {name = "right", frequency = 0.0625, sigma = 8, orientation = 12}]
[experiment]
sessions = 10
blocks_per_session = 1440
track = [{down = 3, trials = 90, start = 0.3}, {down = 2, trials = 90, start = 0.3}]
[[observers]]
name = "learner"
type = "template_model"
beta = 2
n_additive = 0.003
n_multiplicative = 0.2
lapse = 0.02
a_additive = [1, 0.7, 0.55, 0.45, 0.4, 0.35, 0.3]
a_external = [1, 0.9, 0.8, 0.75, 0.7, 0.65, 0.6]
""")
    trials = simulated("learner", "noise.toml", "--participants=1", "--follow-experiment") / "trials.csv"
    print(HEADING)
    command("`fit`, the template model: one person's 10 sessions of 1,440 trials", "fit", "noise.toml", trials, runs=3)


def server():
    print("\n| Participants | Seconds a trial | Median, ms | 99th percentile, ms | Trials a second | MB |\n|---|---|---|---|---|---|")
    for people, trials, pace in ((50, 40, 1), (50, 200, 0)):
        arguments = ["serve", FACES, f"--db={pace}.db", "--port=0",
                     "--set=experiment.training_blocks=0"]
        with subprocess.Popen([ROOT / "limen", *arguments], stdout=subprocess.PIPE, text=True) as process:
            try:
                median, slow, rate = limen("Participants", process.stdout.readline().split()[-1], people, trials, pace)
            finally:
                process.terminate()
            megabytes = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6
        print(f"| {people} | {pace} | {median:.1f} | {slow:.1f} | {rate:.0f} | {megabytes:.0f} |", flush=True)
    print()
    command("`export` with the replay, 50 participants × 200 trials of the faces", "export", "0.db")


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


PARTS = (
    ideal_learner,
    detection,
    fovea,
    auditory_learner,
    auditory_tasks,
    template_learner,
    usual,
    tenfold,
    features,
    sweeps,
    long_jobs,
    psychometric,
    quest_plus,
    learning,
    template_model,
    python,
    server,
    spark_overhead,
    optimisers,
)

if __name__ == "__main__":
    subprocess.run(["mvn", "-B", "-q", "-Dquick", "-Dmaven.test.skip", "package"], cwd=ROOT, stdout=sys.stderr, check=True)
    subprocess.run([ROOT / "limen", "--version"], stdout=sys.stderr, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in sys.argv[1:] or [part.__name__ for part in PARTS]:
            {part.__name__: part for part in PARTS}[name]()
