"""Other systems and QGIS 4, on mocks. `make test-windows` runs children by Windows' own rules."""

import gc
import os
import signal
import subprocess
import sys
import weakref


def test_the_child_inherits_nothing_that_points_into_qgis():
    from raceme_qgis.qgis_common.engine.child import child_variables

    names = "PYTHONHOME PYTHONPATH PYTHONEXECUTABLE PROJ_LIB PROJ_DATA GDAL_DATA GDAL_DRIVER_PATH"
    foreign = dict.fromkeys([*names.split(), "QT_PLUGIN_PATH", "PythonHome"], "qgis")
    variables = child_variables({**foreign, "SSL_CERT_FILE": "mine"})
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


def test_a_survivor_that_holds_the_childs_streams_is_not_waited_for():
    from raceme_qgis.qgis_common.engine.child import Child

    start = "import subprocess as s; print(s.Popen(['sleep', '60'], start_new_session=True).pid)"
    child = Child([sys.executable, "-c", start], {})
    ((_, survivor),) = child.follow(lambda: False)
    os.kill(int(survivor), signal.SIGKILL)  # fails if it had to end first
    assert child.status == 0


def test_a_dialog_without_a_parent_stays_open_as_in_qgis_4_2(monkeypatch):
    from qgis import processing
    from qgis.PyQt.QtWidgets import QWidget
    from raceme_qgis.plugin.dialogs import open_algorithm

    monkeypatch.setattr(processing, "createAlgorithmDialog", lambda *_: QWidget(), raising=False)
    dialog = weakref.ref(open_algorithm(None, "setup"))
    gc.collect()
    assert dialog().isVisible()
    dialog().close()
