"""Each fault ends in a message that names it, with no output and no process left behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from qgis.core import QgsProcessingException


def engines(mark):
    """Return the ids of the engines whose command holds `mark`, a path of this test's own."""
    found = []
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            words = command.read_bytes()
        except OSError:
            continue
        if os.fsencode(mark) in words and b"--events" in words:
            found.append(int(command.parent.name))
    return found


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("gave up waiting")


@pytest.fixture
def out(tmp_path):
    (folder := tmp_path / "out").mkdir()
    yield folder / "counts.gpkg"
    assert not engines(folder)
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"INPUT": "nowhere.tif"}, r"nowhere\.tif does not exist"),
        ({"PLOTS": "nowhere.gpkg"}, r"nowhere\.gpkg does not exist"),
        ({"INPUT": __file__}, r"test_faults\.py"),
        ({"MODEL": __file__}, r"test_faults\.py"),
        ({"ID_FIELD": "--help"}, "has no field '--help'"),
        ({"BUFFER": -1}, r"\(BUFFER\) must lie between 0 and 100"),
        ({"INPUT": None}, r"\(INPUT\) is required"),
    ],
)
def test_bad_input(count, plots, out, values, message):
    with pytest.raises(QgsProcessingException, match=message) as caught:
        count(plots, OUTPUT=str(out), **values)
    assert "Traceback" not in str(caught.value)


def test_cancel(count, out, log):
    log.progressChanged.connect(log.cancel)
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        count(None, OUTPUT=str(out), TILE_SIZE=256, WORKERS=1)


def test_a_killed_engine(count, out, log):
    log.progressChanged.connect(lambda: [os.kill(pid, signal.SIGKILL) for pid in engines(out)])
    with pytest.raises(QgsProcessingException, match="stopped unexpectedly"):
        count(None, OUTPUT=str(out), TILE_SIZE=256, WORKERS=1)


def test_a_killed_qgis_takes_the_engine_with_it(sample, out):
    values = [f"INPUT={sample / 'ortho.tif'}", f"OUTPUT={out}", "TILE_SIZE=256", "WORKERS=1"]
    with subprocess.Popen(["qgis_process", "run", "raceme:count", "--", *values]) as qgis:
        wait_until(lambda: engines(out))
        qgis.kill()
    wait_until(lambda: not engines(out))


def test_a_child_that_ignores_the_request_is_killed_with_its_own_children(tmp_path):
    from raceme_qgis.qgis_common.engine.child import Child

    sleep = 'import time; print(\'{"info": "up"}\'); time.sleep(600)'
    spawn = "import subprocess, sys; subprocess.run([sys.executable, '-c', *sys.argv[1:]])"
    child = Child([sys.executable, "-c", spawn, sleep, "--events", tmp_path], {}, grace_s=0.1)
    heard = []
    for event in child.follow(lambda: bool(heard)):
        heard.append(event)
    assert (heard, child.status) == ([("info", "up")], -signal.SIGKILL)
    wait_until(lambda: not engines(tmp_path))


@pytest.mark.parametrize(
    ("python", "message"),
    [
        ("", "not set up yet"),
        ("/nowhere/python", "does not exist. Correct"),
        (__file__, "cannot be started"),
        (sys.executable, "lacks a package|A package is missing"),  # QGIS's own has none of them
    ],
)
def test_without_an_engine(count, plots, out, monkeypatch, python, message):
    monkeypatch.setenv("RACEME_PYTHON", python)
    with pytest.raises(QgsProcessingException, match=message):
        count(plots, OUTPUT=str(out))
