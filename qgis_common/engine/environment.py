"""The environment that set-up builds. It holds dependencies only, never a copy of the engine."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QLockFile

from ...raceme.errors import RacemeError
from ...raceme.i18n import tr
from .. import ROOT
from .child import Child
from .interpreter import Host

_SUITABLE = "import ensurepip, ssl, sys, venv; sys.exit(sys.version_info < (3, 10))"
_IMPORTS = "import click, cv2, geopandas, onnxruntime, pyogrio, rasterio, sahi, scipy"
_DESKTOP_OPENCV = "opencv-python"


def requirements(extras: Iterable[str] = ()) -> list[str]:
    """Return what pyproject.toml asks for. Python 3.9 has no TOML reader, but these are lists."""
    text = (ROOT / "pyproject.toml").read_text("utf-8")
    lists = dict(re.findall(r"^(\w+) = (\[.*?\])$", text, re.MULTILINE | re.DOTALL))
    return [item for name in ("dependencies", *extras) for item in ast.literal_eval(lists[name])]


def check_packages(python: Path, feedback: QgsProcessingFeedback) -> None:
    child = _Steps({}, feedback).run(python, "-c", _IMPORTS)
    if child.status:
        message = tr(
            "{python} cannot load the engine's packages: {error}\nA signed Python, such as the "
            "one in QGIS for macOS, refuses them. Install them into another Python, and choose it "
            'as "Engine Python" in Settings > Options > Raceme.'
        )
        raise RacemeError(message, python=python, error="".join(list(child.last_lines)[-1:]))


class Environment:
    def __init__(self, folder: Path, host: Host | None = None) -> None:
        self.folder = folder
        self._host = host or Host()
        self.python = self._host.python_in(folder)
        self._record = folder / "installed.txt"  # written last, so a broken set-up never counts

    @property
    def is_ready(self) -> bool:
        return self._record.is_file() and self.python.is_file()

    def lacks(self, extras: Iterable[str] = ()) -> bool:
        return not set(requirements(extras)) <= set(self._installed())

    def install(
        self, extras: Iterable[str], variables: Mapping[str, str], feedback: QgsProcessingFeedback
    ) -> None:
        """Bring the environment up to date, building it anew if it is missing or broken."""
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self.folder}.lock")
        lock.setStaleLockTime(0)  # stale only once its process has gone, however long pip takes
        if not lock.tryLock(0):
            raise RacemeError(tr("Raceme's engine is already being set up. Wait until it is done."))
        try:
            self._install(requirements(extras), _Steps(variables, feedback))
        finally:
            lock.unlock()

    def _install(self, wanted: list[str], steps: _Steps) -> None:
        if not (self.is_ready and steps.succeeds(self.python, "-c", _IMPORTS)):
            steps.announce(tr("Creating the environment in {folder}").format(folder=self.folder), 2)
            steps.require(self._base_python(steps), "-m", "venv", "--clear", self.folder)
        installed = self._installed()
        missing = [item for item in wanted if item not in installed]
        if not missing:
            return

        steps.announce(tr("Downloading and installing packages. This takes a few minutes."), 10)
        if self._host.platform == "linux" and any(item.startswith("torch") for item in missing):
            text = tr(
                'PyTorch for Linux comes with GPU libraries of several GB, unless "Extra package '
                'index" in Settings > Options > Raceme offers a CPU build.'
            )
            steps.feedback.pushWarning(text)
        pip = [self.python, "-m", "pip", "--no-input", "--disable-pip-version-check"]
        steps.require(*pip, "install", "--prefer-binary", *missing)
        if self._host.platform == "linux":
            # SAHI insists on the OpenCV that needs libGL, and both builds own the same files.
            (opencv,) = (item for item in wanted if item.startswith(_DESKTOP_OPENCV))
            headless = opencv.replace(_DESKTOP_OPENCV, f"{_DESKTOP_OPENCV}-headless")
            steps.require(*pip, "uninstall", "--yes", _DESKTOP_OPENCV)
            steps.require(*pip, "install", "--force-reinstall", "--no-deps", headless)

        steps.announce(tr("Checking the packages"), 90)
        check_packages(self.python, steps.feedback)
        self._record.write_text("\n".join([*installed, *missing]), "utf-8")

    def _installed(self) -> list[str]:
        return self._record.read_text("utf-8").splitlines() if self.is_ready else []

    def _base_python(self, steps: _Steps) -> Path:
        for python in self._host.pythons():
            if steps.succeeds(python, "-c", _SUITABLE):
                return python
        raise RacemeError(
            tr(
                "Set-up found no Python 3.10 or later that can create environments. Install one "
                "(on Debian and Ubuntu, the package python3-venv), or choose an interpreter as "
                '"Engine Python" in Settings > Options > Raceme.'
            )
        )


class _Steps:
    """Runs the commands of one set-up, with their output in the Processing log."""

    def __init__(self, variables: Mapping[str, str], feedback: QgsProcessingFeedback) -> None:
        self._variables = variables
        self.feedback = feedback

    def announce(self, text: str, percent: int) -> None:
        self.feedback.pushInfo(text)
        self.feedback.setProgress(percent)

    def succeeds(self, *command: object) -> bool:
        return self.run(*command).status == 0

    def require(self, *command: object) -> None:
        child = self.run(*command)
        if child.status:
            message = tr(
                "Set-up failed:\n{output}\nCheck the network, the proxy in QGIS's options and the "
                "free disk space, and run it again."
            )
            raise RacemeError(message, output="\n".join(child.last_lines))

    def run(self, *command: object) -> Child:
        child = Child(command, self._variables, grace_s=0)
        for _, line in child.follow(self.feedback.isCanceled):
            self.feedback.pushConsoleInfo(str(line))
        if child.stopped:
            raise RacemeError(tr("Set-up was cancelled. Run it again to finish."))
        return child
