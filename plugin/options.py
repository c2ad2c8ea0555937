"""Raceme's page in Settings > Options, with the diagnostics for a bug report."""

from __future__ import annotations

import platform

from qgis.core import Qgis, QgsApplication, QgsSettings
from qgis.gui import QgsFileWidget, QgsOptionsPageWidget, QgsOptionsWidgetFactory
from qgis.PyQt.QtCore import QT_VERSION_STR, Qt
from qgis.PyQt.QtWidgets import (
    QApplication,
    QFileDialog,
    QFormLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from ..qgis_common import icons, settings
from ..qgis_common.engine import launch
from ..qgis_common.engine.child import Child
from ..raceme import __version__
from ..raceme.errors import RacemeError
from ..raceme.i18n import tr

PAGE = "raceme_options"
_DESCRIBE_ENGINE = """
import importlib.metadata, sys
print("Engine Python", sys.version)
found = importlib.metadata.distributions()
print(", ".join(sorted(f"{package.name} {package.version}" for package in found)))
import onnxruntime
print("Providers:", *onnxruntime.get_available_providers())
"""


def diagnostics() -> str:
    lines = [
        f"Raceme {__version__}",
        f"QGIS {Qgis.version()}, Qt {QT_VERSION_STR}, Python {platform.python_version()}",
        f"{platform.platform()}, locale {QgsApplication.locale()}",
    ]
    try:
        lines.append(str(launch.python()))
        child = Child([launch.python(), "-I", "-c", _DESCRIBE_ENGINE], {})
        lines += [line for _, line in child.follow(lambda: False)]
    except RacemeError as error:
        lines.append(str(error))
    return "\n".join(lines)


class OptionsFactory(QgsOptionsWidgetFactory):
    def __init__(self) -> None:
        super().__init__("Raceme", icons.icon(), "raceme")

    def createWidget(self, parent: QWidget | None = None) -> OptionsPage:
        return OptionsPage(parent)


class OptionsPage(QgsOptionsPageWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName(PAGE)
        self.python = QgsFileWidget()
        self.python.setOptions(QFileDialog.Option.DontResolveSymlinks)  # a venv's Python is a link
        self.python.setFilePath(settings.text(settings.ENGINE_PYTHON))
        self.report = QPlainTextEdit(readOnly=True)
        self.describe = QPushButton(tr("Copy diagnostics for a bug report"))
        self.describe.clicked.connect(self._describe)

        form = QFormLayout(self)
        form.addRow(tr("Engine Python"), self.python)
        text = tr(
            "An interpreter that already has Raceme's packages: for conda, a GPU or an offline "
            "machine. Left empty: the environment that set-up builds in {folder}."
        )
        form.addRow("", _note(text.format(folder=launch.managed_environment().folder)))
        form.addRow("", self.describe)
        form.addRow("", self.report)

    def apply(self) -> None:
        QgsSettings().setValue(settings.ENGINE_PYTHON, self.python.filePath())

    def _describe(self) -> None:
        self.report.setPlainText(diagnostics())
        QApplication.clipboard().setText(self.report.toPlainText())


def _note(text: str) -> QLabel:
    return QLabel(text, wordWrap=True, alignment=Qt.AlignmentFlag.AlignTop)
