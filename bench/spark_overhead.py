#!/usr/bin/env python3
"""What Spark adds to a sweep: once at the start, and for each task. Needs Linux, and spark-submit on the PATH.

The cells are nearly empty, so the time is Spark's. The driver's CPU includes local-cluster's master and workers, which
share its JVM, but not the executors.
"""
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FEW, MANY = 200, 2200
LOOPBACK = {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "127.0.0.1"}


def timed(command, cells):
    """Seconds of wall clock, and of the process's own CPU, for a sweep with one task in each cell."""
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryFile("w+") as log:
        sweep = ["sweep", ROOT / "examples/faces/study.toml", "--vary", f"seed=1..{cells}", "--set", "design.blocks=16",
                 "--no-report", "--out", out]
        start = time.perf_counter()
        process = subprocess.Popen([*command, *sweep], stdout=log, stderr=log, env={**os.environ, **LOOPBACK})
        # The usage that wait4 gives would include the executors', so read the process's own before it is reaped.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        wall = time.perf_counter() - start
        user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        log.seek(0)
        assert process.wait() == 0, log.read()
        return wall, (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def spark_overhead(runs=1):
    submit = shutil.which("spark-submit")
    if not submit:
        print("\nSpark's overhead is skipped, because spark-submit is not on the PATH.")
        return
    subprocess.run(["mvn", "-B", "-q", "-Dquick", "-DskipTests", "-pl", "spark", "-am", "package"], cwd=ROOT, check=True)
    local = [ROOT / "limen"]
    spark = [submit, "--master", "local-cluster[2,1,1024]", "--conf", "spark.ui.enabled=false",
             ROOT / "spark/target/limen-spark.jar"]
    timed(local, 2)  # The launcher may have to build.

    def costs(command):
        tiny, few, many = ([statistics.median(column) for column in zip(*(timed(command, cells) for _ in range(runs)))]
                           for cells in (2, FEW, MANY))
        return [tiny[0]] + [(more - less) * 1e3 / (MANY - FEW) for more, less in zip(many, few)]

    labels = ("A sweep of two cells (s)", "Each further task, wall clock (ms)", "Each further task, the driver's CPU (ms)")
    print("\n| | Local | Spark | Difference |\n|---|---|---|---|")
    for label, here, there in zip(labels, costs(local), costs(spark)):
        print(f"| {label} | {here:.1f} | {there:.1f} | {there - here:.1f} |", flush=True)


if __name__ == "__main__":
    spark_overhead()
