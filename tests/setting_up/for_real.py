"""Set-up with its real downloads, so not part of `make test`. Run it with an engine from set-up."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.make_engine import ROOT, Terminal, plugin_module

setting_up = plugin_module("qgis_common.engine.environment")
Child = plugin_module("qgis_common.engine.child").Child
RacemeError = plugin_module("raceme.errors").RacemeError
RUNNING = setting_up.Environment(Path(sys.prefix))


class Impatient(Terminal):
    """Cancels once uv has begun on the packages."""

    cancelled = False

    def pushConsoleInfo(self, text):
        self.cancelled |= text.startswith("Resolved")

    def isCanceled(self):
        return self.cancelled


@pytest.fixture
def qgis_python(tmp_path, monkeypatch):
    """On Windows, a Python laid out as in OSGeo4W: only sitecustomize finds its DLLs."""
    if sys.platform != "win32":
        return Path(sys.executable)
    home, shared = tmp_path / "OSGeo4W/apps/Python312", tmp_path / "OSGeo4W/bin"
    shutil.copytree(sys.prefix, home, ignore=shutil.ignore_patterns("site-packages", "Library"))
    shutil.copytree(Path(sys.prefix, "Library/bin"), shared)
    (home / "Lib/site-packages").mkdir()
    registration = f"import os; os.add_dll_directory({str(shared)!a})"
    (home / "Lib/site-packages/sitecustomize.py").write_text(registration)
    monkeypatch.setenv("PATH", f"{shared};{os.environ['SYSTEMROOT']}\\system32")
    return home / "python.exe"


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' search for DLLs")
def test_a_venv_of_osgeo4ws_python_is_refused_for_its_real_fault(qgis_python, tmp_path):
    subprocess.run([qgis_python, "-c", "import sqlite3"], check=True)
    subprocess.run([qgis_python, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    with pytest.raises(RacemeError, match="DLL load failed while importing _sqlite3"):
        setting_up.check_own_python(tmp_path / "venv/Scripts/python.exe", [], Terminal())


def test_cancel_then_set_up_from_qgiss_python_and_count(qgis_python, cli, tmp_path, monkeypatch):
    (folder := tmp_path / "用户 name").mkdir()
    environment = setting_up.Environment(folder / "engine")
    for beside in [RUNNING.micromamba, *RUNNING.folder.parent.glob("*.dll")]:  # DLLs are for Wine
        shutil.copy(beside, folder)
    with pytest.raises(RacemeError, match="cancelled"):
        environment.install([], {}, Impatient(), pytest.fail)
    assert not environment.is_ready

    if sys.platform == "win32":
        monkeypatch.setenv("PYTHONHOME", str(qgis_python.parent))  # as QGIS's launcher does
    script = ROOT / "tools/make_engine.py"
    subprocess.run([qgis_python, "-X", "utf8", script, environment.folder], check=True)
    assert environment.is_ready
    assert not (folder / "downloads").exists()

    cli("demo", "--folder", tmp_path)
    monkeypatch.chdir(ROOT)
    count = ["count", tmp_path / "ortho.tif", tmp_path / "plots.gpkg", "--counts"]
    cli(*count, tmp_path / "expected.csv")
    for name, cancelled, status in [("cancelled.csv", True, 130), ("counts.csv", False, 0)]:
        command = [environment.python, "-m", "raceme", "--events", *count, tmp_path / name]
        child = Child(command, setting_up.ISOLATION, grace_s=120)
        events = list(child.follow(lambda cancelled=cancelled: cancelled))
        assert child.status == status, events
    assert not list(tmp_path.glob("*cancelled*"))
    assert (tmp_path / "counts.csv").read_bytes() == (tmp_path / "expected.csv").read_bytes()
