"""The live monitor. The engine reads, detects and tracks; this panel only shows what it sends."""

from __future__ import annotations

import base64
import time
from typing import Any

from qgis.gui import QgisInterface, QgsDockWidget, QgsFileWidget
from qgis.PyQt.QtCore import QPoint, QRect, Qt, QTimer
from qgis.PyQt.QtGui import QCloseEvent, QPainter, QPaintEvent, QPixmap
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ..qgis_common.engine import launch
from ..qgis_common.engine.child import Child
from ..raceme.catalog.video import MONITOR, SOURCE_VARIABLE
from ..raceme.errors import RacemeError
from ..raceme.i18n import tr
from . import dialogs

_DECLARED = {parameter.name: parameter for parameter in MONITOR.parameters}
_POLL_MS = 50
_LOG_LINES = 2000


class MonitorPanel(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Live monitor"), iface.mainWindow())
        self._iface = iface
        self._child: Child | None = None
        self._explained = False
        self._timer = QTimer(self, interval=_POLL_MS, timeout=self._poll)

        self.source = QgsFileWidget()
        self.source.lineEdit().setPlaceholderText(tr("Camera number, stream address or file"))
        self.subject = QComboBox()
        for value, label in _DECLARED["subject"].choices:
            self.subject.addItem(label, value)
        self.subject.setCurrentIndex(self.subject.findData(_DECLARED["subject"].default))
        self.model = QgsFileWidget(filter="ONNX (*.onnx)")
        interval = _DECLARED["interval"]
        self.interval = QDoubleSpinBox()
        self.interval.setRange(*interval.limits or ())
        self.interval.setSingleStep(0.1)
        self.interval.setValue(interval.default)
        self.table = QgsFileWidget(filter="CSV (*.csv)")
        self.table.setStorageMode(QgsFileWidget.StorageMode.SaveFile)

        self.button = QPushButton(tr("Start"), clicked=self._start_or_stop)
        self.state = QLabel()
        self.raw, self.annotated = _Picture(tr("Camera")), _Picture(tr("Detections"))
        self.counts = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.counts.setStyleSheet("font-weight: bold")
        self.log = QPlainTextEdit(readOnly=True, maximumBlockCount=_LOG_LINES, minimumHeight=40)
        self.log.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setWidget(self._laid_out())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._child:
            self._child.stop()
        super().closeEvent(event)

    def _laid_out(self) -> QWidget:
        self._settings = QWidget()
        form = QFormLayout(self._settings)
        form.setContentsMargins(0, 0, 0, 0)
        widgets = (self.source, self.subject, self.model, self.interval, self.table)
        for name, widget in zip(("source", "subject", "model", "interval", "counts"), widgets):
            widget.setToolTip(_DECLARED[name].help)
            form.addRow(_DECLARED[name].label, widget)
        page = QWidget()
        grid = QGridLayout(page)
        grid.addWidget(self._settings, 0, 0, 1, 2)
        grid.addWidget(self.button, 1, 0)
        grid.addWidget(self.state, 1, 1)
        grid.addWidget(self.log, 2, 0, 2, 2)
        grid.addWidget(self.raw, 0, 2, 3, 1)
        grid.addWidget(self.annotated, 0, 3, 3, 1)
        grid.addWidget(self.counts, 3, 2, 1, 2)
        grid.setRowStretch(2, 1)
        for column in (2, 3):
            grid.setColumnStretch(column, 1)
        return page

    def _start_or_stop(self) -> None:
        if self._child:
            self._child.stop()
            self.button.setEnabled(False)
        elif dialogs.ensure_engine(self._iface):
            try:
                self._start()
            except RacemeError as error:
                self._say(str(error))

    def _start(self) -> None:
        source = self.source.lineEdit().value().strip()
        if not source:
            raise RacemeError(tr("Choose a camera, a stream or a file first."))
        values = {
            "subject": self.subject.currentData(),
            "model": self.model.filePath(),
            "interval": self.interval.value(),
            "counts": self.table.filePath(),
        }
        options = [f"{_DECLARED[name].option}={value}" for name, value in values.items() if value]
        # A stream's address may hold a password, which a command line would show to everyone.
        self._child = launch.start([MONITOR.name, *options], {SOURCE_VARIABLE: source})
        self._explained = False
        self._set_running(True)

    def _poll(self) -> None:
        if not (child := self._child):
            return
        latest = None
        for kind, value in child.poll():
            if kind == "frame":
                latest = value  # if QGIS was busy, the older ones are of no use
            elif kind == "state":
                self._show_state(value)
            elif kind in ("info", "warning", "error"):
                self._explained = kind == "error"
                self._say(value)
        if latest:
            self._show_frame(latest)
        if child.status is not None:
            if child.status and not self._explained:
                self._say(launch.describe_failure(child))
            self._child = None
            self._set_running(False)
            self._show_state("failed" if child.status else "stopped")

    def _set_running(self, running: bool) -> None:
        self._settings.setEnabled(not running)
        self.button.setEnabled(True)
        self.button.setText(tr("Stop") if running else tr("Start"))
        if running:
            self.counts.clear()
            self._timer.start()
        else:
            self._timer.stop()

    def _show_state(self, state: str) -> None:
        texts = {
            "connecting": tr("Connecting…"),
            "running": tr("Running"),
            "reconnecting": tr("Reconnecting…"),
            "stopped": tr("Stopped"),
            "failed": tr("Failed: see the log"),
        }
        self.state.setText(texts[state])
        if state != "failed":
            self._say(texts[state])

    def _show_frame(self, frame: dict[str, Any]) -> None:
        self.raw.show_jpeg(frame["raw"])
        self.annotated.show_jpeg(frame["annotated"])
        text = tr("{name}: {total} so far, {visible} in view")
        counts = [
            text.format(name=name, total=total, visible=frame["visible"].get(name, 0))
            for name, total in frame["counts"].items()
        ]
        self.counts.setText("    ".join([f"{frame['time_s']:.1f} s", *counts]))

    def _say(self, text: str) -> None:
        self.log.appendPlainText(f"{time.strftime('%H:%M:%S')}  {text}")


class _Picture(QWidget):
    """A frame, as large as fits. A label would make the panel grow to the frame's size."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.pixmap = QPixmap()
        self.setMinimumSize(160, 120)
        self.setToolTip(title)

    def show_jpeg(self, encoded: str) -> None:
        self.pixmap.loadFromData(base64.b64decode(encoded))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().mid())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._title)
            size = self.pixmap.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
            place = QRect(QPoint(), size)
            place.moveCenter(self.rect().center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, self.pixmap)
