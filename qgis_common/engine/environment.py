"""The environment that set-up builds from the lock. No QGIS needed.

micromamba installs Python, its pip installs uv, and uv installs the wheels, past Windows' limit on
the length of paths. The environment holds dependencies only, never a copy of the engine.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from ...raceme.errors import RacemeError
from ...raceme.i18n import tr
from .. import ROOT
from .lock import Lock
from .steps import Feedback, Steps

# Or packages that the user installed for QGIS's Python would come before the locked ones.
ISOLATION = {"PYTHONNOUSERSITE": "1"}
_WINDOWS = sys.platform == "win32"
_IMPORT_ENGINE = """
import importlib, sqlite3, ssl, sys
sys.path[0], *extras = sys.argv[1:]
from raceme.catalog import COMMANDS
for algorithm in COMMANDS.values():
    if not algorithm.extra or algorithm.extra in extras:
        importlib.import_module("raceme." + algorithm.module)
"""

Download = Callable[[str], bytes]  # raises OSError


def check_own_python(python: Path, extras: Iterable[str], feedback: Feedback) -> None:
    child = Steps({}, feedback).run(python, "-c", _IMPORT_ENGINE, ROOT, *extras)
    if child.status:
        message = tr(
            "{python} cannot load the engine's packages: {error}\nRepair it, or clear "
            '"Engine Python" in Settings > Options > Raceme and run set-up again.'
        )
        raise RacemeError(message, python=python, error="".join(list(child.last_lines)[-1:]))


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("python.exe" if _WINDOWS else "bin/python")
        self.micromamba = folder.with_name("micromamba.exe" if _WINDOWS else "micromamba")
        self._uv = folder / ("Scripts/uv.exe" if _WINDOWS else "bin/uv")
        self._downloads = folder.with_name("downloads")  # kept until a set-up succeeds
        self._record = folder / "installed.txt"  # written last, so a broken set-up never counts

    @property
    def is_ready(self) -> bool:
        return bool(self._installed())

    def lacks(self, extras: Iterable[str]) -> bool:
        return not Lock().pins(["engine", *extras]) <= self._installed()

    def install(
        self,
        extras: Iterable[str],
        variables: Mapping[str, str],
        feedback: Feedback,
        download: Download,
    ) -> None:
        """Add what is missing. An environment that is broken, or of another lock, is built anew."""
        lock, groups = Lock(), ["engine", *extras]
        wanted, installed = lock.pins(groups), self._installed()
        steps = Steps({**variables, **ISOLATION}, feedback)
        check = [self.python, "-c", _IMPORT_ENGINE, ROOT]
        if installed:
            steps.announce(tr("Checking the packages"), 1)
            present = [group for group in lock.groups if lock.pins([group]) <= installed]
            if steps.run(*check, *present).status:
                installed = set()
        if wanted <= installed:
            return

        self._downloads.mkdir(parents=True, exist_ok=True)
        if packages := [pin for pin in lock.conda(groups) if pin not in installed]:
            self._fetch_micromamba(lock, download, steps)
            if not installed:
                self._record.unlink(missing_ok=True)
                _remove(self.folder)
            self._install_conda(packages, steps)

        steps.announce(tr("Downloading and installing packages. This takes a few minutes."), 30)
        strict = ["--require-hashes", "--no-deps", "--only-binary", ":all:", "-r"]
        if not installed:
            pip = [self.python, "-m", "pip", "--no-input", "--disable-pip-version-check", "install"]
            steps.require(*pip, "--no-user", "--no-cache-dir", *strict, self._listed(lock.uv))
        uv = [self._uv, "--no-config", "--system-certs", "--cache-dir", self._downloads / "uv"]
        wheels = self._listed(pin for pin in lock.wheels(groups) if pin not in installed)
        # A cancelled set-up may have left half a package.
        install = ["pip", "install", "--reinstall", "--python", self.python]
        steps.require(*uv, *install, *strict, wheels)

        steps.announce(tr("Checking the packages"), 85)
        steps.require(*check, *groups)
        self._record.write_text("\n".join(sorted(installed | wanted)), "utf-8")
        with suppress(OSError):  # a virus scanner may still hold a file
            _remove(self._downloads)

    def _installed(self) -> set[str]:
        if not (self._record.is_file() and self.python.is_file()):
            return set()
        lock, recorded = Lock(), set(self._record.read_text("utf-8").splitlines())
        return recorded if lock.pins(["engine"]) <= recorded <= lock.pins(lock.groups) else set()

    def _fetch_micromamba(self, lock: Lock, download: Download, steps: Steps) -> None:
        steps.announce(tr("Downloading the installer, micromamba"), 2)
        path, url = self.micromamba, lock.micromamba_url
        if not (path.is_file() and _hash(path.read_bytes()) == lock.micromamba_hash):
            try:
                program = download(url)
                if _hash(program) != lock.micromamba_hash:
                    raise OSError(tr("The file that came has the wrong checksum."))
            except OSError as error:
                steps.stop_if_cancelled()
                text = tr("{error}\nYou can also save {url} as {path}, and run set-up again.")
                raise steps.failure(text.format(error=error, url=url, path=path)) from error
            path.write_bytes(program)
        path.chmod(0o755)

    def _install_conda(self, packages: list[str], steps: Steps) -> None:
        steps.announce(
            tr("Installing Python and its libraries in {folder}").format(folder=self.folder), 10
        )
        # Given whole addresses, micromamba solves nothing and verifies each hash.
        asked = steps.require(self.micromamba, "config", "list", "channel_alias", "-a", "--no-rc")
        server = asked.last_lines[-1].partition(": ")[2]
        listed = self._listed(["@EXPLICIT", *(f"{server}/conda-forge/{pin}" for pin in packages)])
        # On Windows it cannot unpack in a folder whose name is not ASCII, as a user's may be.
        parent = os.environ["PROGRAMDATA"] if _WINDOWS else self._downloads
        with tempfile.TemporaryDirectory(prefix="raceme", dir=parent) as root:
            steps.require(
                *(self.micromamba, "install" if self.folder.exists() else "create", "--yes"),
                *("--no-rc", "--no-pyc", "--root-prefix", root),
                *("--prefix", self.folder, "--file", listed),
                CONDA_PKGS_DIRS=root,
                MAMBA_REGISTER_ENVS="false",
            )

    def _listed(self, lines: Iterable[str]) -> Path:
        path = self._downloads / "pins.txt"
        path.write_text("\n".join(lines), "utf-8")
        return path


def _hash(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


def _remove(folder: Path) -> None:
    if folder.exists():
        path = str(folder.absolute())
        # This prefix lifts Windows' limit of 260 characters, which PyTorch's files pass.
        long = "\\\\?\\UNC" + path[1:] if path.startswith("\\\\") else "\\\\?\\" + path
        shutil.rmtree(long if _WINDOWS else path)
