"""Windows and macOS, on mock layouts: neither has been run for real."""

import subprocess
import sys

import pytest


@pytest.fixture
def interpreter():
    from raceme_qgis.qgis_common.engine import interpreter

    return interpreter


def program(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o755)
    return path


def test_osgeo4w(interpreter, tmp_path):
    qgis = program(tmp_path / "QGIS 3.44" / "bin" / "qgis-bin.exe")
    own = program(tmp_path / "QGIS 3.44" / "apps" / "Python312" / "python.exe")
    launcher = program(tmp_path / "Windows" / "py.exe")
    host = interpreter.Host("win32", own.parent, qgis, "3.12", str(launcher.parent))
    assert host.pythons() == [own, launcher]
    assert host.python_in(tmp_path) == tmp_path / "Scripts" / "python.exe"


def test_a_macos_bundle_comes_after_unsigned_pythons(interpreter, tmp_path, monkeypatch):
    qgis = program(tmp_path / "QGIS.app" / "Contents" / "MacOS" / "QGIS")
    bundled = program(qgis.parent / "bin" / "python3")
    homebrew = program(tmp_path / "homebrew" / "python3")
    monkeypatch.setattr(interpreter, "_MACOS_PYTHONS", [tmp_path / "absent", homebrew])
    host = interpreter.Host("darwin", qgis.parent, qgis, "3.9", str(tmp_path))
    assert host.pythons() == [homebrew, bundled]


def test_too_old_a_python_is_passed_over_and_named(interpreter, tmp_path, log):
    from raceme_qgis.qgis_common.engine.environment import Environment
    from raceme_qgis.raceme.errors import RacemeError

    program(tmp_path / "bin" / "python3.9").write_text("#!/bin/sh\nexit 1")
    host = interpreter.Host("linux", tmp_path, tmp_path / "qgis", "3.9", str(tmp_path))
    with pytest.raises(RacemeError, match=r"no Python 3\.10"):
        Environment(tmp_path / "engine", host).install([], {}, log)


def test_the_child_inherits_nothing_that_points_into_qgis(interpreter):
    names = "PYTHONHOME PYTHONPATH PYTHONEXECUTABLE PROJ_LIB PROJ_DATA GDAL_DATA GDAL_DRIVER_PATH"
    foreign = dict.fromkeys([*names.split(), "QT_PLUGIN_PATH", "PythonHome"], "qgis")
    variables = interpreter.child_variables({**foreign, "SSL_CERT_FILE": "mine"})
    assert "qgis" not in variables.values()
    assert variables["SSL_CERT_FILE"] == "mine"


def test_on_windows_the_child_has_no_console_and_needs_no_signal(monkeypatch):
    from raceme_qgis.qgis_common.engine.child import Child

    flags, popen = [], subprocess.Popen

    def recording(*arguments, creationflags, **settings):
        flags.append(creationflags)
        return popen(*arguments, **settings)

    monkeypatch.setattr(subprocess, "Popen", recording)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delattr("os.killpg")
    polite = Child([sys.executable, "-c", "import sys; sys.stdin.read()"], {}, grace_s=60)
    deaf = Child([sys.executable, "-c", "import time; time.sleep(600)"], {}, grace_s=0)
    for child in (polite, deaf):
        list(child.follow(lambda: True))
    assert (polite.status, deaf.status) == (0, -9)
    assert flags == [0x08000000] * 2
