"""How results are drawn, by the names in the catalog's `style`.

The imagery is yellow and green, so the results are purple, blue and white. Classes differ in
lightness or shape as well as in hue, which keeps them apart for colour-blind readers.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsProject,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ...raceme.catalog import fields
from ...raceme.i18n import tr
from . import drawing

MAGENTA = "#e6007e"
_POINT_CLASSES = ((MAGENTA, "circle"), ("#0050c8", "square"), ("#000000", "triangle"))
_POINTS_HIDDEN_BEYOND_SCALE = 150  # further out, they would only hide the plots' colours
_field = QgsExpression.quotedColumnRef


def apply(style: str, layer: QgsVectorLayer) -> None:
    if style and layer.isSpatial():
        _STYLES[style](layer)
        layer.triggerRepaint()


def _density(layer: QgsVectorLayer) -> None:
    if drawing.numbers(layer, fields.DENSITY) or not drawing.numbers(layer, fields.FLOWER_COVER):
        drawing.choropleth(layer, fields.DENSITY, tr("{low:g} to {high:g} clusters per m²"))
    else:
        drawing.choropleth(layer, fields.FLOWER_COVER, tr("Flower cover {low:g} to {high:g}"))
    drawing.label(layer, _field(fields.COUNT))
    drawing.map_tip(layer, (fields.DATE, *fields.COUNT_FIELDS))


def _observations(layer: QgsVectorLayer) -> None:
    _density(layer)
    # Without the temporal controller, all dates would be drawn on top of each other.
    if (node := QgsProject.instance().layerTreeRoot().findLayer(layer)) is not None:
        node.setItemVisibilityChecked(False)
    if any(layer.uniqueValues(layer.fields().indexOf(fields.DATE))):
        time = layer.temporalProperties()
        time.setMode(Qgis.VectorTemporalMode.FeatureDateTimeStartAndEndFromFields)
        time.setStartField(fields.DATE)
        time.setEndField(fields.UNTIL_DATE)
        time.setIsActive(True)


def _traits(layer: QgsVectorLayer) -> None:
    drawing.choropleth(layer, fields.PEAK_DAY, tr("Peak on day {low:g} to {high:g}"))
    drawing.label(layer, f"round({_field(fields.PEAK_DAY)})")
    shown = (*fields.EVENT_DATES, fields.DURATION, fields.PEAK_DENSITY)
    drawing.map_tip(layer, (*shown, fields.FLAGS))


def _grid(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(drawing.outline()))
    names = [name for name in (fields.PLOT_ID, "genotype") if layer.fields().lookupField(name) >= 0]
    drawing.label(layer, " || '\\n' || ".join(f"concat({_field(name)})" for name in names))
    drawing.map_tip(
        layer, [name for name in layer.fields().names() if name not in ("fid", fields.PLOT_ID)]
    )


def _points(layer: QgsVectorLayer) -> None:
    classes = sorted(filter(None, layer.uniqueValues(layer.fields().indexOf(fields.CLASS))))
    looks = zip(classes, itertools.cycle(_POINT_CLASSES))
    categories = [QgsRendererCategory(name, drawing.marker(*look), name) for name, look in looks]
    if len(categories) > 1:
        layer.setRenderer(QgsCategorizedSymbolRenderer(fields.CLASS, categories))
    else:
        layer.setRenderer(QgsSingleSymbolRenderer(drawing.marker(*_POINT_CLASSES[0])))
    layer.setMinimumScale(_POINTS_HIDDEN_BEYOND_SCALE)
    layer.setScaleBasedVisibility(True)
    drawing.map_tip(layer, (fields.CLASS, fields.SCORE))


def _sowing_order(layer: QgsVectorLayer) -> None:
    line = QgsLineSymbol.createSimple({"color": MAGENTA, "width": "0.5"})
    arrows = QgsMarkerLineSymbolLayer()
    arrows.setPlacements(Qgis.MarkerLinePlacement.SegmentCenter)
    head = {"name": "filled_arrowhead", "color": MAGENTA, "outline_color": "white", "size": "4"}
    arrows.setSubSymbol(QgsMarkerSymbol.createSimple(head))
    line.appendSymbolLayer(arrows)
    layer.setRenderer(QgsSingleSymbolRenderer(line))


_STYLES: dict[str, Callable[[QgsVectorLayer], None]] = {
    "density": _density,
    "observations": _observations,
    "traits": _traits,
    "grid": _grid,
    "points": _points,
    "sowing_order": _sowing_order,
}
