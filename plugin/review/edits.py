"""Reading and editing the two layers that `count` made. Plots are named by their feature ids."""

from __future__ import annotations

from collections import defaultdict
from statistics import fmean

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureRequest,
    QgsField,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from qgis.core import QgsCoordinateReferenceSystem as Crs
from qgis.PyQt.QtCore import QMetaType

from ...processing_provider.layers import record_of
from ...raceme.catalog import fields
from ...raceme.errors import RacemeError
from ...raceme.i18n import tr
from ...raceme.plots.review import implied_buffer_m, is_checked
from .proposal import Candidate

COUNTS_FIELDS = (fields.PLOT_ID, fields.COUNT, fields.DENSITY, fields.AREA)
POINTS_FIELDS = (fields.PLOT_ID, fields.CLASS, fields.SCORE)


def has_fields(layer: QgsVectorLayer | None, names: tuple[str, ...]) -> bool:
    return isinstance(layer, QgsVectorLayer) and set(names) <= set(layer.fields().names())


class Review:
    def __init__(self, counts: QgsVectorLayer | None, points: QgsVectorLayer | None) -> None:
        if not (has_fields(counts, COUNTS_FIELDS) and has_fields(points, POINTS_FIELDS)):
            raise RacemeError(tr("Choose the two layers that a count made: plots and points."))
        self.counts: QgsVectorLayer = counts
        self.points: QgsVectorLayer = points
        self._record = record_of(counts)

    def candidates(self) -> list[Candidate]:
        """Return the plots that were counted and are not yet checked."""
        request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        scores = defaultdict(list)
        for point in self.points.getFeatures(request):
            if isinstance(score := point[fields.SCORE], float):
                scores[str(point[fields.PLOT_ID])].append(score)
        return [
            # Where nothing was found, there is nothing to be certain of.
            Candidate(
                plot.id(), plot[fields.DENSITY], fmean(scores[str(plot[fields.PLOT_ID])] or [0])
            )
            for plot in self.counts.getFeatures(request)
            if isinstance(plot[fields.COUNT], (int, float)) and not _is_checked(plot)
        ]

    def checked_plots(self) -> list[int]:
        return [
            plot.id()
            for plot in self.counts.getFeatures()
            if _is_checked(plot) and plot.hasGeometry()
        ]

    def is_checked(self, key: int) -> bool:
        return _is_checked(self.counts.getFeature(key))

    def classes(self) -> list[str]:
        """Return the model's classes, as far as the layers show them."""
        found = self.points.uniqueValues(self.points.fields().indexOf(fields.CLASS))
        return sorted(filter(None, found))

    def outline(self, key: int) -> QgsGeometry:
        """Return the part of a plot that was counted, in the CRS of the points."""
        plot = self.counts.getFeature(key)
        outline = plot.geometry()
        middle = _moved(outline.centroid(), self.counts.crs(), Crs("EPSG:4326")).asPoint()
        ground = Crs(f"PROJ:+proj=aeqd +lat_0={middle.y()} +lon_0={middle.x()} +datum=WGS84")
        whole = _moved(outline, self.counts.crs(), ground)
        buffer_m, area_m2 = self._record.settings.buffer, plot[fields.AREA]
        # A single plot may be a whole mosaic, whose area lacks the holes.
        if buffer_m is None and isinstance(area_m2, float) and self.counts.featureCount() > 1:
            buffer_m = implied_buffer_m(lambda m: whole.buffer(-m, 8).area(), area_m2)
        if buffer_m:
            return _moved(whole.buffer(-buffer_m, 8), ground, self.points.crs())
        return _moved(outline, self.counts.crs(), self.points.crs())

    def points_in(self, area: QgsGeometry) -> list[QgsFeature]:
        request = QgsFeatureRequest().setDistanceWithin(area, 0).setNoAttributes()
        return list(self.points.getFeatures(request))

    def toggle_point(self, key: int, place: QgsPointXY, reach: float, kind: str) -> None:
        """Remove the plot's nearest point within `reach` of `place`, or else add one there."""
        outline, clicked = self.outline(key), QgsGeometry.fromPointXY(place)
        near = [
            p for p in self.points_in(clicked.buffer(reach, 8)) if outline.intersects(p.geometry())
        ]
        if not near and not outline.contains(clicked):
            raise RacemeError(tr("Click inside the plot that is outlined."))
        _start_editing(self.points)
        if near:
            self.points.beginEditCommand(tr("Remove a cluster"))
            nearest = min(near, key=lambda point: point.geometry().distance(clicked))
            self.points.deleteFeature(nearest.id())
        else:
            self.points.beginEditCommand(tr("Add a cluster"))
            index = self.points.fields().indexOf
            name = self.counts.getFeature(key)[fields.PLOT_ID]
            values = {index(fields.PLOT_ID): name, index(fields.CLASS): kind or None}
            self.points.addFeature(QgsVectorLayerUtils.createFeature(self.points, clicked, values))
        self.points.endEditCommand()
        self.points.triggerRepaint()

    def set_checked(self, key: int, checked: bool) -> None:
        """Save the points first: a plot must never be marked without its corrections."""
        self.save_points()
        _start_editing(self.counts)
        if self.counts.fields().lookupField(fields.CHECKED) < 0:
            self.counts.addAttribute(QgsField(fields.CHECKED, QMetaType.Type.Bool))
        self.counts.changeAttributeValue(
            key, self.counts.fields().lookupField(fields.CHECKED), checked
        )
        _save(self.counts)

    def save_points(self) -> None:
        if self.points.isEditable():
            _save(self.points)


def _moved(shape: QgsGeometry, old: Crs, new: Crs) -> QgsGeometry:
    moved = QgsGeometry(shape)
    moved.transform(QgsCoordinateTransform(old, new, QgsProject.instance()))
    return moved


def _is_checked(plot: QgsFeature) -> bool:
    index = plot.fields().lookupField(fields.CHECKED)
    return index >= 0 and is_checked(plot[index])


def _start_editing(layer: QgsVectorLayer) -> None:
    if not (layer.isEditable() or layer.startEditing()):
        message = tr("The layer {name} cannot be edited. Save it as a GeoPackage first.")
        raise RacemeError(message, name=layer.name())


def _save(layer: QgsVectorLayer) -> None:
    if not layer.commitChanges():
        message = tr("{path} cannot be written: {error}")
        raise RacemeError(message, path=layer.name(), error=" ".join(layer.commitErrors()))
