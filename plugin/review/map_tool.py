"""The map while a plot is under review: outlined, uncovered, and with a tool for its points."""

from __future__ import annotations

from qgis.core import Qgis, QgsGeometry, QgsPointXY, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor

_REACH_PX = 5


class ReviewMapTool(QgsMapTool):
    clicked = pyqtSignal(QgsPointXY, float)  # the place and a click's reach, in the points' CRS

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._band: QgsRubberBand | None = None
        self._points: QgsVectorLayer | None = None
        self._hidden_id = ""

    def show(self, outline: QgsGeometry, counts: QgsVectorLayer, points: QgsVectorLayer) -> None:
        self.clear()
        canvas, self._points = self.canvas(), points
        self._band = QgsRubberBand(canvas, Qgis.GeometryType.Polygon)
        self._band.setStrokeColor(QColor("white"))
        self._band.setFillColor(QColor("transparent"))
        self._band.setWidth(3)
        self._band.setToGeometry(outline, points)
        if _set_visible(counts.id(), False):  # its colours would cover the flowers
            self._hidden_id = counts.id()
        _set_visible(points.id(), True)
        extent = self._band.asGeometry().boundingBox()
        extent.scale(1.1)
        canvas.setExtent(extent)
        if not points.isInScaleRange(canvas.scale()):
            canvas.zoomScale(points.minimumScale() / 2)
        canvas.setMapTool(self)
        canvas.refresh()

    def clear(self) -> None:
        if self._band is not None:
            self.canvas().scene().removeItem(self._band)
        _set_visible(self._hidden_id, True)
        self._band, self._points, self._hidden_id = None, None, ""

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        drawn = self._points is not None and self._points.isInScaleRange(self.canvas().scale())
        if drawn and event.button() == Qt.MouseButton.LeftButton:
            on_map = event.originalMapPoint()
            aside = on_map.project(_REACH_PX * self.canvas().mapUnitsPerPixel(), 90)
            place, edge = (self.toLayerCoordinates(self._points, p) for p in (on_map, aside))
            self.clicked.emit(place, place.distance(edge))


def _set_visible(layer_id: str, visible: bool) -> bool:
    """Say whether that changed anything."""
    node = QgsProject.instance().layerTreeRoot().findLayer(layer_id)
    if node is None or node.itemVisibilityChecked() == visible:
        return False
    node.setItemVisibilityChecked(visible)
    return True
