"""Set-up with the real installers, but stand-in packages. `make test-install` uses real ones."""

import base64
import functools
import hashlib
import http.server
import json
import os
import shutil
import subprocess
import tarfile
import threading
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import processing
import pytest
from qgis.core import QgsProcessingException, QgsSettings

USER, PASSWORD = "me", "p@ss word"


class Proxy(http.server.SimpleHTTPRequestHandler):
    """Serves a folder, but only to those who come through it as a proxy, with the password."""

    login = None

    def handle(self):
        if self.rfile.peek(1)[:1] == b"\5":
            self.greet_socks()
        super().handle()

    def greet_socks(self):
        """RFC 1928 and 1929."""
        read = self.rfile.read
        read(read(2)[1])
        self.wfile.write(b"\5\2")
        self.login = read(read(2)[1]) + b":" + read(read(1)[0])
        self.wfile.write(b"\1\0")
        read((read(1)[0] if read(4)[3] == 3 else 4) + 2)
        self.wfile.write(b"\5\0\0\1" + bytes(6))

    def do_GET(self):
        header = self.headers.get("Proxy-Authorization", "").removeprefix("Basic ")
        if (self.login or base64.b64decode(header)) != f"{USER}:{PASSWORD}".encode():
            self.send_response(407)
            self.send_header("Proxy-Authenticate", 'Basic realm="test"')
            return self.end_headers()
        self.path = urlsplit(self.path).path
        return super().do_GET()


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def wheel(folder, name):
    parts = {
        f"{name}.py": "",
        f"{name}-1.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n",
        f"{name}-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    }
    (folder / name).mkdir(parents=True)
    with zipfile.ZipFile(path := folder / name / f"{name}-1-py3-none-any.whl", "w") as archive:
        for part, text in parts.items():
            archive.writestr(part, text)
        archive.writestr(f"{name}-1.dist-info/RECORD", ",,\n".join([*parts, ""]))
    return [f"{name}==1 --hash=sha256:{digest(path)}"]


def conda_python(channel, engine):
    """A package that makes its prefix a venv of the tests' engine."""
    content = channel / "content"
    for name in ("bin", "info"):
        (content / name).mkdir(parents=True)
    for name in ("bin/python", "bin/uv"):
        (content / name).symlink_to(engine / name)
    (content / "pyvenv.cfg").write_text(f"home = {engine}/bin\ninclude-system-site-packages = true")
    (content / "info/files").write_text("bin/python\nbin/uv\npyvenv.cfg\n")
    index = {"name": "base", "version": "1", "build": "0", "build_number": 0}
    (content / "info/index.json").write_text(json.dumps(index))
    (channel / "linux-64").mkdir()
    with tarfile.open(path := channel / "linux-64/base-1-0.tar.bz2", "w:bz2") as archive:
        for part in content.iterdir():
            archive.add(part, part.name)
    return [f"linux-64/{path.name}#{digest(path)}"]


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The folder from which a set-up downloads, through the proxy in QGIS's options."""
    from raceme_qgis.qgis_common.engine import launch, lock

    engine = Path(os.environ["RACEME_PYTHON"]).parents[1]
    (tmp_path / "1").mkdir()
    installer = Path(
        shutil.copy(engine.with_name("micromamba"), tmp_path / "1/micromamba-linux-64")
    )
    pins = {
        "micromamba": {"release": "1", "hash": f"sha256:{digest(installer)}"},
        "uv": wheel(tmp_path, "first"),
        "conda": {"engine": conda_python(tmp_path / "conda-forge", engine)},
        "wheels": {"engine": wheel(tmp_path, "basics"), "cluster": wheel(tmp_path, "heavy")},
    }
    (tmp_path / "linux-64.json").write_text(json.dumps(pins))
    monkeypatch.setattr(lock, "FOLDER", tmp_path)

    handler = functools.partial(Proxy, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(lock, "_RELEASES", address)
        for name in ("MAMBA_CHANNEL_ALIAS", "PIP_INDEX_URL", "UV_DEFAULT_INDEX"):
            monkeypatch.setenv(name, address)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.delenv("RACEME_PYTHON")
        proxy = {
            "Enabled": True,
            "Type": "HttpProxy",
            "Host": "127.0.0.1",
            "Port": server.server_port,
        }
        for name, value in {**proxy, "User": USER, "Password": PASSWORD}.items():
            QgsSettings().setValue(f"proxy/proxy{name}", value)
        yield tmp_path
        server.shutdown()
    QgsSettings().remove("proxy")
    shutil.rmtree(launch.managed_environment().folder.parent)


@pytest.mark.parametrize("kind", ["HttpProxy", "Socks5Proxy"])
def test_setup_through_a_proxy_then_an_extra_on_demand(served, kind, log):
    from raceme_qgis.qgis_common.engine import launch

    QgsSettings().setValue("proxy/proxyType", kind)
    python = processing.run("raceme:setup", {}, feedback=log)["PYTHON"]
    assert "用户 name" in python
    assert "p@ss" not in log.textLog()
    assert "p%40ss" not in log.textLog()
    assert launch.managed_environment().lacks(["cluster"])

    launch.provide(["cluster"], log)
    assert not launch.managed_environment().lacks(["cluster"])
    subprocess.run([python, "-I", "-c", "import basics, heavy"], check=True)


@pytest.mark.parametrize(
    ("pattern", "step", "cause"),
    [
        ("1/*", "Downloading the installer", "wrong checksum"),
        ("conda-forge/*/*.bz2", "Installing Python", "SHA256"),
        ("basics/*", "installing packages", "Hash mismatch"),
    ],
)
def test_a_changed_download_is_refused(served, pattern, step, cause):
    from raceme_qgis.qgis_common.engine import launch

    (path,) = served.glob(pattern)
    if path.suffix == ".whl":
        with zipfile.ZipFile(path, "a") as archive:
            archive.comment = b"changed"
    else:
        path.write_bytes(path.read_bytes() + b"changed")
    with pytest.raises(QgsProcessingException, match=rf"(?s){step}.*{cause}"):
        processing.run("raceme:setup", {})
    assert not launch.is_ready()


def test_a_cancelled_setup_does_not_count(served, log):
    from raceme_qgis.qgis_common.engine import launch

    log.progressChanged.connect(lambda percent: percent > 20 and log.cancel())
    with pytest.raises(QgsProcessingException, match="cancelled"):
        processing.run("raceme:setup", {}, feedback=log)
    assert not launch.is_ready()


def test_an_environment_of_another_release_stays_until_setup_can_replace_it(served, log):
    from raceme_qgis.qgis_common.engine import launch

    old = launch.managed_environment()
    old.python.parent.mkdir(parents=True)
    old.python.touch()
    (old.folder / "installed.txt").write_text("av>=17\nclick>=8.1")
    with pytest.raises(QgsProcessingException, match="raceme:setup"):
        processing.run("raceme:demo", {"OUTPUT": str(served / "demo")})

    (served / "1").rename(served / "unreachable")
    with pytest.raises(QgsProcessingException, match=r"You can also save .*micromamba-linux-64 as"):
        processing.run("raceme:setup", {})
    assert old.python.exists()
    shutil.copy(served / "unreachable/micromamba-linux-64", old.micromamba)
    processing.run("raceme:setup", {})
    assert launch.is_ready()


def test_an_interpreter_of_the_users_own_is_checked_and_left_alone(monkeypatch, log):
    assert processing.run("raceme:setup", {}, feedback=log)["PYTHON"] == os.environ["RACEME_PYTHON"]
    monkeypatch.setenv("RACEME_PYTHON", os.environ["QGIS_PREFIX_PATH"] + "/bin/python")
    with pytest.raises(QgsProcessingException, match="cannot load the engine's packages"):
        processing.run("raceme:setup", {})
