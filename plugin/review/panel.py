from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import Qgis, QgsMapLayer, QgsPointXY, QgsProject
from qgis.gui import QgisInterface, QgsDockWidget, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QCloseEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSpinBox,
    QWidget,
)

from ...raceme.catalog import ALGORITHMS, fields
from ...raceme.catalog.declaration import Kind
from ...raceme.errors import RacemeError
from ...raceme.i18n import tr
from .. import dialogs
from .edits import COUNTS_FIELDS, POINTS_FIELDS, Review, has_fields
from .map_tool import ReviewMapTool
from .proposal import propose

_KEY = Qt.ItemDataRole.UserRole


class ReviewPanel(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Review counts"), iface.mainWindow())
        self._iface = iface
        self._review: Review | None = None
        self._map_tool = ReviewMapTool(iface.mapCanvas())
        self._map_tool.clicked.connect(lambda *click: self._attempt(partial(self._edit, *click)))
        self.buttons: dict[str, QPushButton] = {}

        self.counts = _layer_box(Qgis.LayerFilter.PolygonLayer)
        self.points = _layer_box(Qgis.LayerFilter.PointLayer)
        self.ortho = _layer_box(Qgis.LayerFilter.RasterLayer)
        self.wanted = QSpinBox(minimum=1, maximum=999, value=6, suffix=" " + tr("plots"))
        self.plots = QListWidget()
        self.kind = QComboBox()
        self.hint = QLabel(wordWrap=True)
        self.setWidget(self._laid_out())

        self.plots.currentRowChanged.connect(self._show_plot)
        for box in (self.counts, self.points):
            box.layerChanged.connect(self._end_if_other_layers)
        QgsProject.instance().layersAdded.connect(self._take_results)
        self._take_results(QgsProject.instance().layerTreeRoot().layerOrder()[::-1])
        self._end()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._end()
        super().closeEvent(event)

    def _laid_out(self) -> QWidget:
        page = QWidget()
        form = QFormLayout(page)
        form.addRow(tr("Counts"), self.counts)
        form.addRow(tr("Points"), self.points)
        form.addRow(tr("Orthomosaic"), self.ortho)
        tip = tr("The least certain plots, from sparse to dense, and any that you have selected.")
        form.addRow(_row(self.wanted, self._button("propose", tr("Propose"), self._begin, tip)))
        form.addRow(self.plots)
        form.addRow(self.hint)
        form.addRow(tr("New points are"), self.kind)
        form.addRow(
            _row(
                self._button("previous", tr("Previous"), partial(self._step, -1)),
                self._button("next", tr("Next"), partial(self._step, 1)),
                self._button("undo", tr("Undo"), self._undo),
            )
        )
        tip = tr("Save the points, vouch that each cluster of this plot has one, and go on.")
        form.addRow(self._button("check", "", self._toggle_checked, tip))
        onward = {"recount": tr("Recount…"), "validate": tr("Validate…"), "train": tr("Train…")}
        buttons = [
            self._button(name, text, partial(self._open, name), ALGORITHMS[name].title)
            for name, text in onward.items()
        ]
        form.addRow(_row(*buttons))
        return page

    def _button(self, name: str, text: str, call: Callable[[], None], tip: str = "") -> QPushButton:
        self.buttons[name] = QPushButton(text, toolTip=tip)
        self.buttons[name].clicked.connect(lambda: self._attempt(call))
        return self.buttons[name]

    def _attempt(self, call: Callable[[], None]) -> None:
        try:
            call()
        except RacemeError as error:
            self._iface.messageBar().pushMessage("Raceme", str(error), Qgis.MessageLevel.Warning, 5)

    def _take_results(self, layers: list[QgsMapLayer]) -> None:
        """Follow the newest count, unless a review is under way."""
        for layer in layers if self._review is None else []:
            if has_fields(layer, COUNTS_FIELDS):
                self.counts.setLayer(layer)
            elif has_fields(layer, POINTS_FIELDS):
                self.points.setLayer(layer)

    def _begin(self) -> None:
        self._end()
        review = Review(self.counts.currentLayer(), self.points.currentLayer())
        done = review.checked_plots()
        candidates = review.candidates()
        selected = sorted({*review.counts.selectedFeatureIds()} & {plot.key for plot in candidates})
        keys = dict.fromkeys([*done, *selected, *propose(candidates, self.wanted.value())])
        if not keys:
            raise RacemeError(tr("No plot of this layer has a count."))
        self._review = review
        self.kind.addItems(review.classes())
        for key in keys:
            item = QListWidgetItem(self.plots)
            item.setData(_KEY, key)
            self._describe(item)
        review.points.undoStack().indexChanged.connect(self._refresh)
        self.plots.setCurrentRow(min(len(done), len(keys) - 1))

    def _end_if_other_layers(self) -> None:
        chosen = (self.counts.currentLayer(), self.points.currentLayer())
        if self._review and chosen != (self._review.counts, self._review.points):
            self._end()

    def _end(self) -> None:
        if self._review:
            self._review.points.undoStack().indexChanged.disconnect(self._refresh)
        self._review = None
        self._map_tool.clear()
        if self._map_tool.isActive():
            self._iface.actionPan().trigger()  # QGIS 3.40 can crash while the map has no tool
        self.plots.clear()
        self.kind.clear()
        self._refresh()

    def _show_plot(self) -> None:
        if self._review and self.plots.currentItem():
            review = self._review
            self._map_tool.show(review.outline(self._key()), review.counts, review.points)
            self._iface.setActiveLayer(review.points)  # so that Ctrl+Z undoes a click
        self._refresh()

    def _key(self) -> int:
        return self.plots.currentItem().data(_KEY)

    def _step(self, by: int) -> None:
        self.plots.setCurrentRow(self.plots.currentRow() + by)

    def _edit(self, place: QgsPointXY, reach: float) -> None:
        if self._review:
            self._review.toggle_point(self._key(), place, reach, self.kind.currentText())

    def _undo(self) -> None:
        if self._review:
            self._review.points.undoStack().undo()
            self._review.points.triggerRepaint()

    def _toggle_checked(self) -> None:
        if self._review:
            checked = not self._review.is_checked(self._key())
            self._review.set_checked(self._key(), checked)
            self._refresh()
            if checked and self.buttons["next"].isEnabled():
                self._step(1)

    def _open(self, name: str) -> None:
        review = Review(self.counts.currentLayer(), self.points.currentLayer())
        review.save_points()
        self._end()
        layers = {
            Kind.POLYGONS: review.counts,
            Kind.TABLE: review.counts,
            Kind.POINTS: review.points,
            Kind.FEATURES: review.points,
            Kind.RASTER: self.ortho.currentLayer(),
        }
        # The first parameter of each kind takes the layer; a later one is something else.
        values = {
            p.qgis_name: layers.pop(p.kind) for p in ALGORITHMS[name].parameters if p.kind in layers
        }
        dialogs.open_algorithm(self._iface, name, values)

    def _describe(self, item: QListWidgetItem) -> None:
        if review := self._review:
            key = item.data(_KEY)
            plot = review.counts.getFeature(key)
            text = tr("Plot {name}: counted {count}, now {points} points").format(
                name=plot[fields.PLOT_ID],
                count=plot[fields.COUNT],
                points=len(review.points_in(review.outline(key))),
            )
            item.setText(f"{text}  ✓" if review.is_checked(key) else text)

    def _refresh(self) -> None:
        review, row = self._review, self.plots.currentRow()
        active = review is not None and row >= 0
        checked = review is not None and active and review.is_checked(self._key())
        self.buttons["previous"].setEnabled(active and row > 0)
        self.buttons["next"].setEnabled(active and row < self.plots.count() - 1)
        self.buttons["undo"].setEnabled(review is not None and review.points.undoStack().canUndo())
        self.buttons["check"].setEnabled(active)
        self.buttons["check"].setText(tr("Remove the mark") if checked else tr("Mark as checked"))
        for widget in (self.kind, self.widget().layout().labelForField(self.kind)):
            widget.setVisible(self.kind.count() > 1)
        if active:
            self._describe(self.plots.currentItem())
            self.hint.setText(tr("Click a missed cluster to add a point, or a point to remove it."))
        else:
            self.hint.setText(tr("Count with points as an output, then press Propose."))


def _layer_box(kind: Qgis.LayerFilter) -> QgsMapLayerComboBox:
    box = QgsMapLayerComboBox()
    box.setFilters(kind)
    return box


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row
