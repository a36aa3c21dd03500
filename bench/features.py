"""Inputs for timing each feature at a usual size, and at about ten times that."""
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DETECTION = """paradigm = "detection"
design.blocks = 100_000
experiment = {sessions = 4, blocks_per_session = 400, passes = 2, contrast = 0.03}
observers = [{name = "noisy", internal_noise_sd = 20}]
[stimuli]
size = 64
contrast = 0.03
noise_sd = 20
patterns = [{frequency = 0.1, sigma = 8}, {frequency = 0.1, sigma = 8, orientation = 90}]
"""
LEARNER = """paradigm = "identification"
design = {sessions = 6, trials_per_session = 400}
observers = [{name = "novice", type = "template_learner", dimensions = 1000, prior_trials = 100, decay = 0.004}]
[stimuli]
size = 64
contrast = 0.02
noise_sd = 20
patterns = [{name = "left", frequency = 0.1, sigma = 8, orientation = -20},
            {name = "right", frequency = 0.1, sigma = 8, orientation = 20}]
"""
Job = list[object]


def jobs(simulated: Callable[..., Path]) -> Iterator[tuple[str, Job, Job]]:
    """A label, and its small and its large command line. `simulated` makes the trials of simulated people."""

    def people(study: object, count: int, *options: str) -> Path:
        return simulated(f"{Path(str(study)).stem}-{count}", study, f"--participants={count}", *options) / "trials.csv"

    def both(label: str, job: Job, small: object, large: object) -> tuple[str, Job, Job]:
        return label, [*job, small], [*job, large]

    Path("yes.toml").write_text(DETECTION)
    Path("learner.toml").write_text(LEARNER)
    subprocess.run([ROOT / "limen", "new", "gabor", "gabor"], stdout=subprocess.DEVNULL, check=True)
    faces = (ROOT / "examples/faces/fixation.toml").read_text().replace('"faces/', f'"{ROOT}/examples/faces/faces/')
    Path("eyes.toml").write_text(faces + '[[observers]]\nname = "eye"\ntype = "foveated"\nx = 200\ny = 236\ninternal_noise_sd = 110\n')
    gabor, eyes, ears = "gabor/study.toml", "eyes.toml", ROOT / "examples/auditory/study.toml"

    yes = [people("yes.toml", count, "--follow-experiment") for count in (6, 60)]
    yield both("`analyze`, yes or no in two passes: 6 or 60 people × 1,600 trials", ["analyze", "yes.toml"], *yes)
    yield both("`table`, the same", ["table"], *yes)
    yield both("`threshold` in 1/f² noise under a mask: 64 or 200 pixels square",
               ["threshold", "yes.toml", "--pc=0.75", "--set=noise.exponent=2", "--set=masks.corner=[0,0,24,24]"],
               "--set=stimuli.size=64", "--set=stimuli.size=200")
    tilts = [people(gabor, count, "--follow-experiment") for count in (2, 20)]
    yield both("`analyze`, five noises over sessions: 2 or 20 people × 4,200 trials", ["analyze", gabor], *tilts)
    yield both("`fit`, the template model, the same", ["fit", gabor], *tilts)
    yield both("`power`, the template model: 10 or 100 experiments", ["power", gabor], "--experiments=10", "--experiments=100")
    yield both("`simulate`, the template learner: 6 or 60 sessions", ["simulate", "learner.toml"],
               "--set=design.sessions=6", "--set=design.sessions=60")
    yield both("`fit`, the template learner: 2 or 20 people × 2,400 trials", ["fit", "learner.toml"],
               *(people("learner.toml", count) for count in (2, 20)))
    yield both("`simulate`, the foveated observer: 1 or 10 million blocks", ["simulate", eyes],
               "--set=design.blocks=1e6", "--set=design.blocks=1e7")
    yield both("`fit`, the foveated observer: 1 or 10 people", ["fit", eyes],
               *(people(eyes, count, "--follow-experiment") for count in (1, 10)))
    yield both("`track`, QUEST+ on a simulated person: 60 or 600 trials",
               ["track", ears, "--threshold=20", "--task=interval"],
               *(f"--set=track={{method='quest_plus',trials={count}}}" for count in (60, 600)))
    yield both("`simulate`, roved oddity: 3 or 30 listeners a group",
               ["simulate", ears, "--set=design.intervals=3", "--set=stimuli.rove_db=5"],
               "--set=design.subjects=3", "--set=design.subjects=30")
