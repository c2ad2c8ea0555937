"""How a QGIS layer reaches the engine: as its own file where that says the same, else as a copy."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsField,
    QgsFields,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ..raceme.catalog.fields import LAYER_ROW
from ..raceme.errors import RacemeError
from ..raceme.files.record import METADATA_KEY, Record
from ..raceme.files.source import Source
from ..raceme.i18n import tr

# On a layer that was copied from the engine's result: that result, which has the record.
ORIGINAL_PROPERTY = "raceme/original"
_PLAIN_URI_PARTS = {"path", "layerName"}


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    """A CRS of the user's own has a code that means nothing outside their QGIS."""
    if crs.authid().startswith("EPSG:"):
        return crs.authid()
    return crs.toWkt(Qgis.CrsWktVariant.Preferred)


def file_behind(layer: QgsMapLayer) -> Source | None:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    if parts.get("path"):
        found = Source(Path(parts["path"]), parts.get("layerName") or None)
    else:
        found = Source.parse(layer.customProperty(ORIGINAL_PROPERTY, ""))
    return found if found.path.is_file() else None


def record_of(layer: QgsVectorLayer) -> Record:
    source = file_behind(layer)
    if source and source.path.suffix.lower() == ".gpkg":
        package = ogr.Open(str(source.path))
        text = package.GetLayer(source.layer or 0).GetMetadataItem(METADATA_KEY)
        return Record.from_json(text) if text else Record()
    return Record.beside(source.path) if source else Record()


def raster_source(layer: QgsRasterLayer) -> Source:
    source = file_behind(layer)
    if layer.providerType() != "gdal" or not source or source.layer:
        message = tr("The layer {name} is not a raster file. Export it as a GeoTIFF first.")
        raise RacemeError(message, name=layer.name())
    return _with_assigned_crs(source, layer)


def vector_source(layer: QgsVectorLayer, as_table: bool) -> Source | None:
    """Return the layer's file, unless QGIS shows something else than the engine would read."""
    provider, source = layer.dataProvider(), file_behind(layer)
    if (
        not source
        or layer.isModified()
        or layer.subsetString()
        or layer.fields().count() != provider.fields().count()  # joins and virtual fields
        or provider.encoding() not in ("UTF-8", "System")
    ):
        return None
    if layer.providerType() == "delimitedtext":
        return source if as_table else None
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    plain = {name for name, value in parts.items() if value} <= _PLAIN_URI_PARTS
    return _with_assigned_crs(source, layer) if layer.providerType() == "ogr" and plain else None


def _with_assigned_crs(source: Source, layer: QgsMapLayer) -> Source:
    assigned = layer.crs().isValid() and layer.crs() != layer.dataProvider().crs()
    return replace(source, crs=crs_text(layer.crs())) if assigned else source


def is_narrowed(value: object) -> bool:
    """Say whether the dialog's options leave some of a layer's features out."""
    return isinstance(value, QgsProcessingFeatureSourceDefinition) and bool(
        value.selectedFeaturesOnly or value.featureLimit >= 0 or value.filterExpression
    )


def row_keys(layer: QgsVectorLayer) -> list[str]:
    """Return the fields that QGIS shows for a file's row numbers, and the engine does not."""
    if layer.providerType() != "ogr":
        return []
    return [layer.fields().at(index).name() for index in layer.primaryKeyAttributes()]


def layer_rows(layer: QgsVectorLayer) -> dict[int, int]:
    """Map feature ids to rows of the whole layer, from 1, whatever is selected or filtered."""
    whole = layer
    if layer.subsetString():
        whole = layer.clone()
        whole.setSubsetString("")
    request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry).setNoAttributes()
    saved = [feature.id() for feature in whole.dataProvider().getFeatures(request)]
    deleted = set(layer.editBuffer().deletedFeatureIds() if layer.editBuffer() else [])
    unsaved = sorted(set(layer.allFeatureIds()).difference(saved), key=abs)
    kept = [key for key in [*saved, *unsaved] if key not in deleted]
    return {key: row for row, key in enumerate(kept, 1)}


class Copy:
    """Features on their way to a temporary GeoPackage. Made on the main thread, written on any."""

    def __init__(
        self,
        features: QgsProcessingFeatureSource,
        layer: QgsVectorLayer,
        without: Collection[str],
        rows: Mapping[int, int] | None = None,
    ) -> None:
        self._rows = rows
        self._features = features
        self._name = layer.name()
        self._kept = [i for i, f in enumerate(features.fields()) if f.name() not in without]
        self.original = file_behind(layer)

    def write(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> Source:
        features = self._in_layer_order()
        if self._rows and not features:
            message = tr("No feature of {name} is selected or passes its filter.")
            raise RacemeError(message, name=self._name)
        path = QgsProcessingUtils.generateTempFilename(f"{self._name[:40]}.gpkg", context)
        fields = QgsFields()
        for index in self._kept:
            fields.append(self._features.fields().at(index))
        if self._rows:
            fields.append(QgsField(LAYER_ROW, QMetaType.Type.Int))
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName, options.fileEncoding = "GPKG", "copy", "UTF-8"
        # A user's own `fid` stays an ordinary field, in which values may repeat.
        options.layerOptions = ["FID=copy_key", "GEOMETRY_NAME=copy_shape", "SPATIAL_INDEX=NO"]
        kind, crs = self._features.wkbType(), self._features.sourceCrs()
        writer = QgsVectorFileWriter.create(
            path, fields, kind, crs, context.transformContext(), options
        )
        for feature in features:
            if feedback.isCanceled():
                raise RacemeError(tr("Cancelled. Nothing was written."))
            values = feature.attributes()
            row = [self._rows[feature.id()]] if self._rows else []
            feature.setAttributes([values[index] for index in self._kept] + row)
            if not writer.addFeature(feature):
                break
        if writer.hasError() or not writer.flushBuffer():
            message = tr("The layer {name} cannot be copied for the engine: {error}")
            raise RacemeError(message, name=self._name, error=writer.errorMessage())
        del writer  # the only way to close it
        return Source(Path(path), original=self.original)

    def _in_layer_order(self) -> list[QgsFeature]:
        # The engine flags a bad geometry and goes on, where QGIS would stop or drop the plot.
        every = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
        features = self._features.getFeatures(QgsFeatureRequest(), every)
        # Selected and edited features come in any order. Unsaved ones count down from zero.
        if rows := self._rows:
            return sorted(features, key=lambda feature: rows[feature.id()])
        return sorted(features, key=lambda feature: (feature.id() < 0, abs(feature.id())))
