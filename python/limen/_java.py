"""Starts Java in this process, and runs its work so that errors and Ctrl-C reach Python."""

import contextlib
import functools
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

import jpype

T = TypeVar("T")

_REMEDY = "install JDK 17 or later, or set JAVA_HOME to one"
_STARTING = threading.Lock()


class LimenError(RuntimeError):
    """Limen could not do what was asked."""


class InputError(LimenError, ValueError):
    """A study, a table or an option cannot be used. The message names the cause and the remedy."""


def _home() -> Path:
    """The folder with the jars: a wheel's own, or the checkout's, which is built if it is out of date."""
    package = Path(__file__).resolve().parent
    if (package / "java").is_dir():
        return package / "java"
    checkout = package.parent.parent
    if subprocess.run(["sh", checkout / "limen", "--version"], stdout=subprocess.DEVNULL).returncode != 0:
        raise LimenError(f"the build in {checkout} failed")
    return checkout / "cli" / "target"


def _library() -> str:
    """The virtual machine of the Java that the command line would use."""
    named = os.environ.get("JAVA_HOME")
    if named and not shutil.which("java", path=str(Path(named, "bin"))):
        raise LimenError(f"JAVA_HOME is {named}, which has no bin/java; set it to JDK 17 or later, or unset it")
    program = shutil.which("java", path=str(Path(named, "bin")) if named else None)
    if program is None:
        raise LimenError(f"Java was not found; {_REMEDY}")
    report = subprocess.run([program, "-XshowSettings:properties", "-version"], capture_output=True, text=True)
    settings = dict(re.findall(r"^ +([\w.]+) = (.*)$", report.stderr, re.MULTILINE))
    if "java.home" not in settings:
        raise LimenError(f"{program} does not start; {_REMEDY}")
    if float(settings["java.specification.version"]) < 17:
        raise LimenError(f"{program} is Java {settings['java.version']}, which is too old; {_REMEDY}")
    for library in ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll"):
        if Path(settings["java.home"], library).exists():
            return str(Path(settings["java.home"], library))
    raise LimenError(f"{program} cannot run inside another program; {_REMEDY}")


@functools.cache
def _start(owns_signals: bool) -> None:
    library = _library()
    home = _home()
    options = [line for line in (home / "jvm" / "options").read_text().splitlines() if line.startswith("-")]
    try:
        jpype.startJVM(
            library,
            *options,
            f"-XX:CompilerDirectivesFile={home / 'jvm' / 'compiler-directives.json'}",
            "-Djava.awt.headless=true",
            "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
            "--enable-native-access=ALL-UNNAMED",
            *([] if owns_signals else ["-Xrs"]),
            *os.environ.get("LIMEN_JAVA_OPTS", "").split(),
            classpath=[home / "limen.jar"],
            interrupt=owns_signals,
        )
    except (OSError, RuntimeError) as error:
        raise LimenError(
            f"Java did not start ({error}); check LIMEN_JAVA_OPTS, and start no other Java first"
        ) from None
    jpype.JClass("dev.limen.cli.VectorModule").load()


def start(owns_signals: bool = False) -> None:
    """Starts Java, unless it has been started here before."""
    with _STARTING:
        if _start.cache_info().currsize == 0:
            _start(owns_signals)


def java(name: str) -> Any:
    """A Java class."""
    start()
    return jpype.JClass(name)


def path(value: str | os.PathLike[str]) -> Any:
    return java("java.nio.file.Path").of(os.fspath(value))


@contextlib.contextmanager
def translated() -> Iterator[None]:
    """Turns the failures that a user can mend into Python's exceptions. Any other keeps its Java stack trace."""
    start()
    try:
        yield
    except java("dev.limen.InvalidInputException") as error:
        raise InputError(str(error.getMessage())) from None
    except (java("java.io.UncheckedIOException"), java("java.nio.file.InvalidPathException")) as error:
        raise OSError(str(error.getMessage())) from None
    except java("dev.limen.kernels.UnsuitableMachineException") as error:
        raise LimenError(str(error.getMessage())) from None
    except java("java.lang.OutOfMemoryError"):
        raise MemoryError("Java is out of memory; set LIMEN_JAVA_OPTS=-Xmx8g before Python starts") from None


def interruptibly(work: Callable[[], T]) -> T:
    """Does the work on a Java thread, since Python sees Ctrl-C only while its main thread is its own."""
    outcome: Future[T] = Future()
    finished = threading.Event()

    def run() -> None:
        try:
            with translated():
                outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)
        finally:
            finished.set()

    thread = java("java.lang.Thread")(jpype.JProxy("java.lang.Runnable", dict={"run": run}), "limen")
    thread.setDaemon(True)
    thread.start()
    try:
        # On Windows, a wait without an end cannot be interrupted.
        while not finished.wait(0.1):
            pass
    except KeyboardInterrupt:
        thread.interrupt()
        # The work frees its results folder as it stops. A second Ctrl-C does not wait for that.
        finished.wait(10)
        raise
    return outcome.result()
