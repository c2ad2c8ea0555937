"""Set-up with the real venv and pip, but stand-in packages. `make test-install` uses real ones."""

import base64
import functools
import http.server
import os
import subprocess
import threading
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import processing
import pytest
import tomllib
from qgis.core import QgsProcessingException, QgsSettings

PROJECT = """dependencies = [
    "basics>=1",  # a comment
    "opencv-python>=1",
]
train = ["heavy[part]>=1"]
"""
WHEELS = {
    "basics": "click geopandas onnxruntime pyogrio rasterio sahi scipy",
    "opencv_python": "cv2",
    "opencv_python_headless": "cv2",
    "heavy": "heavy",
}


class Proxy(http.server.SimpleHTTPRequestHandler):
    """Serves a folder, but only to those who come through it as a proxy, with the password."""

    def do_GET(self):
        login = "Basic " + base64.b64encode(b"me:p@ss word").decode()
        if self.headers["Proxy-Authorization"] != login:
            return self.send_error(403)
        self.path = urlsplit(self.path).path
        return super().do_GET()


@pytest.fixture
def packages(tmp_path, monkeypatch):
    (folder := tmp_path / "wheels").mkdir()
    for name, modules in WHEELS.items():
        parts = {f"{module}.py": f"BUILD = '{name}'" for module in modules.split()}
        info = f"{name}-1.dist-info"
        parts[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n"
        parts[f"{info}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
            for part, text in {**parts, f"{info}/RECORD": ",,\n".join([*parts, ""])}.items():
                wheel.writestr(part, text)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    monkeypatch.setattr("raceme_qgis.qgis_common.engine.environment.ROOT", tmp_path)

    handler = functools.partial(Proxy, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        port = server.server_port
        monkeypatch.delenv("RACEME_PYTHON")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_INDEX", "1")
        monkeypatch.setenv("PIP_FIND_LINKS", f"http://127.0.0.1:{port}/")
        yield {"Enabled": True, "Type": "HttpProxy", "Host": "127.0.0.1", "Port": port}
        server.shutdown()
    QgsSettings().remove("proxy")


def test_setup_through_a_proxy_then_an_extra_on_demand(packages, log):
    from raceme_qgis.qgis_common.engine import launch

    with pytest.raises(QgsProcessingException, match=r"(?s)Set-up failed.*basics.*proxy"):
        processing.run("raceme:setup", {})
    assert not launch.is_ready()

    for name, value in {**packages, "User": "me", "Password": "p@ss word"}.items():
        QgsSettings().setValue(f"proxy/proxy{name}", value)
    python = processing.run("raceme:setup", {}, feedback=log)["PYTHON"]
    assert "用户 name" in python
    assert "p@ss" not in log.textLog()
    assert launch.managed_environment().lacks(["train"])

    launch.provide(["train"], log)
    assert not launch.managed_environment().lacks(["train"])
    check = [python, "-I", "-c", "import cv2, heavy; print(cv2.BUILD)"]
    assert subprocess.check_output(check, text=True).strip() == "opencv_python_headless"
    Path(python).unlink()  # as after an upgrade of QGIS
    assert not launch.is_ready()


def test_a_cancelled_setup_does_not_count(packages, log):
    from raceme_qgis.qgis_common.engine import launch

    log.progressChanged.connect(log.cancel)
    with pytest.raises(QgsProcessingException, match="cancelled"):
        processing.run("raceme:setup", {}, feedback=log)
    assert not launch.is_ready()


def test_an_interpreter_of_the_users_own_is_checked_and_left_alone(monkeypatch, log):
    assert processing.run("raceme:setup", {}, feedback=log)["PYTHON"] == os.environ["RACEME_PYTHON"]
    monkeypatch.setenv("RACEME_PYTHON", os.environ["QGIS_PREFIX_PATH"] + "/bin/python")
    with pytest.raises(QgsProcessingException, match="cannot load the engine's packages"):
        processing.run("raceme:setup", {})


def test_the_requirements_are_those_of_pyproject():
    from raceme_qgis.qgis_common import ROOT
    from raceme_qgis.qgis_common.engine.environment import requirements

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    wanted = project["dependencies"] + extras["train"] + extras["cluster"]
    assert requirements(["train", "cluster"]) == wanted
