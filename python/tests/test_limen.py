import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import limen

ROOT = Path(__file__).resolve().parents[2]
FACES = ROOT / "examples/faces/study.toml"
BLOCKS = ROOT / "examples/learning/bang2019_7day_blocks.csv"


def simulated_trials():
    level = np.tile([0.5, 1, 2, 4, 8], 200)
    right = np.random.default_rng(1).random(level.size) < 1 - 0.5 * np.exp(-((level / 3) ** 2))
    names = np.repeat(['simulated, "één"', "NA"], 500)
    return pd.DataFrame({"who": names, "x level": level, "ok": right})


def assert_same_tables(result, folder, *arguments):
    subprocess.run([ROOT / "limen", *arguments, "--no-report", "--out", folder], check=True, capture_output=True)
    assert {f"{name}.csv" for name in result.tables} == {file.name for file in folder.glob("*.csv")}
    for name, frame in result.tables.items():
        written = pd.read_csv(folder / f"{name}.csv", keep_default_na=False, na_values=[""], dtype=dict(frame.dtypes))
        pd.testing.assert_frame_equal(frame, written, rtol=1e-8)


def python(code, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", "import limen\n" + code],
        cwd=ROOT / "python",
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_a_data_frame_gives_the_command_lines_tables(tmp_path):
    trials = simulated_trials()
    trials.to_csv(tmp_path / "trials.csv", index=False)
    result = limen.psychometric(trials.set_index("who"), level="x level", response="ok", afc=2, by="who")
    options = "--level", "x level", "--response", "ok", "--afc", "2", "--by", "who"
    assert_same_tables(result, tmp_path / "out", "psychometric", tmp_path / "trials.csv", *options)
    assert set(result.tables["psychometric"]["who"]) == set(trials["who"])


def test_files_and_settings_give_the_command_lines_tables(tmp_path):
    result = limen.sweep(FACES, set={"design.blocks": 2000}, vary={"stimuli.contrast": np.array([0.01, 0.02])}, seed=3)
    options = "--set", "design.blocks=2000", "--vary", "stimuli.contrast=0.01,0.02", "--seed", "3"
    assert_same_tables(result, tmp_path / "sweep", "sweep", FACES, *options)
    assert result.tables["sweep"]["trial"].dtype == np.int64
    assert result.run["study"]["design"]["blocks"] == 2000
    result = limen.learning(pd.read_csv(BLOCKS), over="day", by=["condition"], threshold="threshold", log=True)
    options = "--over", "day", "--by", "condition", "--threshold", "threshold", "--log"
    assert_same_tables(result, tmp_path / "learning", "learning", BLOCKS, *options)


def test_a_dict_with_arrays_is_a_study():
    bar = np.full((6, 9), 128.0)
    bar[2, :4] += 10.25
    study = {"paradigm": "detection", "stimuli": {"templates": bar, "noise_sd": 10.25}, "design": {"blocks": 100_000}}
    assert limen.simulate(study).tables["performance"]["pc"].item() == pytest.approx(0.8413, abs=0.002)

    study = {"paradigm": "identification", "stimuli": {"templates": {"a": bar, "b": bar[::-1]}, "noise_sd": 20}}
    trials = limen.simulate(study, participants=1, blocks_each=20_000).tables["trials"]
    assert set(trials["identity"]) == {"a", "b"}
    assert limen.analyze(study, trials).tables["efficiency"]["efficiency"].item() == pytest.approx(1, abs=0.08)
    assert limen.stimuli(study).file("templates/a.png")[16:24] == bytes([0, 0, 0, 9, 0, 0, 0, 6])


def test_paths_follow_pythons_working_folder(tmp_path, monkeypatch):
    assert "simulate" in dir(limen)
    monkeypatch.chdir(tmp_path)
    limen.new("identification", "mine")
    study = {"paradigm": "identification", "stimuli": {"templates": "mine/letters/{identity}.png", "noise_sd": 20}}
    limen.simulate(study, set={"design.blocks": 100}, out="out", no_report=True)
    assert (tmp_path / "out/performance.csv").exists()


def test_a_result_shows_its_figures_and_keeps_text_as_text():
    trials = simulated_trials().assign(who="<script>")
    result = limen.psychometric(trials, level="x level", response="ok", afc=2, by="who")
    assert all("<svg" in svg for svg in result.figures.values())
    assert "<img" in result._repr_html_()
    assert "<script>" not in result._repr_html_()
    assert "threshold" in repr(result)
    assert "afc:" in limen.psychometric.__doc__


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: limen.psychometric(simulated_trials(), level="y", response="ok"), "x level"),
        (lambda: limen.psychometric(simulated_trials(), response="ok"), "needs `level`"),
        (lambda: limen.simulate(FACES, partcipants=2), "participants"),
        (lambda: limen.simulate({"paradigm": "opl", "stimuli": {"noise": 1}}), "stimuli.noise: unknown key"),
        (lambda: limen.simulate({"paradigm": "opl", "stimuli": {"templates": np.eye(3)}}), "white=1"),
        (lambda: limen.threshold(FACES, pc="high"), "must be a number"),
        (lambda: limen.psychometric(np.eye(3), level="1"), "a path or a data frame"),
        (lambda: limen.Track(method="quest_plus", levels=[]), "empty"),
        (lambda: limen.Track(start=1).answer("no"), "True or False"),
    ],
)
def test_bad_input_raises_limens_message(call, words):
    with pytest.raises(limen.InputError, match=words):
        call()


@pytest.mark.parametrize("keys", [{"method": "quest_plus", "levels": "0.01..0.4:log21"}, {"down": 2, "start": 0.3}])
def test_a_track_steps_as_a_studys_does(keys):
    track = limen.Track(**keys, trials=50)
    random = np.random.default_rng(1)
    for level in track:
        track.answer(random.random() < 1 - 0.5 * np.exp(-((level / 0.05) ** 2)))
    assert track.threshold == pytest.approx(0.05, rel=0.5)
    patterns = {"frequency": 0.1, "sigma": 4}
    study = {"paradigm": "detection", "stimuli": {"size": 32, "patterns": patterns, "noise_sd": 5, "contrast": 0.3}}
    replayed = limen.track(study | {"experiment": {"track": keys}}, answers=track.trials["correct"].astype(int))
    assert replayed.tables["track"]["level"][:50].tolist() == track.trials["level"].tolist()
    with pytest.raises(limen.LimenError, match="done"):
        track.answer(True)


def test_ctrl_c_stops_a_long_job_and_java_stays_usable():
    child = python(f"""
import threading
limen.simulate({str(FACES)!r}, set={{"design.blocks": 100}})
try:
    threading.Timer(1, print, ["running"], {{"flush": True}}).start()
    limen.simulate({str(FACES)!r}, set={{"design.blocks": 10**11}})
except KeyboardInterrupt:
    threads = limen._java.java("java.lang.Thread").getAllStackTraces().keySet()
    print("workers:", sum(thread.getName() == "limen-worker" for thread in threads))
print(len(limen.simulate({str(FACES)!r}, set={{"design.blocks": 100}}).tables["performance"]))
""")
    try:
        assert child.stdout.readline() == "running\n"
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=60) == ("workers: 0\n20\n", "")
    finally:
        child.kill()


@pytest.mark.parametrize(
    ("environment", "words"), [({"JAVA_HOME": "/nowhere"}, "no bin/java"), ({"JAVA_HOME": "", "PATH": ""}, "not found")]
)
def test_a_missing_java_gets_one_line(environment, words):
    child = python("try:\n limen.simulate\nexcept limen.LimenError as error:\n print(error)", **environment)
    out, err = child.communicate()
    assert (out.count("\n"), err) == (1, "")
    assert words in out


def test_the_manuals_examples_run():
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/guides/python.md").read_text(), re.DOTALL):
        exec(code, names)
    assert names["threshold"] == pytest.approx(3, abs=0.3)
    # The bars differ by 10 grey levels in 40 pixels, so these are Phi(d / 2) for d = sqrt(4000) / noise.
    assert names["scores"]["pc"].tolist() == pytest.approx([0.9431, 0.7854], abs=0.001)
    assert names["estimate"] == pytest.approx(0.05, rel=0.4)


def test_a_wheel_works_without_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, ROOT / "python"], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "site", *tmp_path.glob("*.whl")], check=True)
    assert (tmp_path / "site/limen/java/licenses/BSD-3-Clause.txt").exists()
    assert list((tmp_path / "site/limen/java/licenses").glob("hipparchus-core-*/META-INF/NOTICE.txt"))
    code = (
        "import limen; limen.simulate(limen.new('gabor', 'mine'), out='out', set={'design.blocks': 100});"
        "print(limen._java.java('java.lang.System').getProperty('java.class.path'))"
    )
    alone = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}, "text": True}
    assert str(ROOT) not in subprocess.check_output([sys.executable, "-c", code], **alone)
    assert (tmp_path / "out/report.html").exists()
    version = subprocess.check_output([sys.executable, "-m", "limen", "--version"], **alone).split()[1]
    assert list(tmp_path.glob(f"limen-{version}-*.whl"))
