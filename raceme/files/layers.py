"""Reading vector layers, and the records of results."""

import warnings
import zipfile
from dataclasses import replace
from pathlib import Path, PurePosixPath

import geopandas as gpd
import pyogrio
from pyogrio.errors import DataLayerError, DataSourceError
from pyproj.exceptions import CRSError

from ..catalog import fields
from ..errors import RacemeError, explained
from ..i18n import tr
from .columns import rename_clashes
from .formats import refuse_misread_path
from .record import METADATA_KEY, Record
from .source import Location, Source

MAX_FEATURES = 50_000_000
_NULLABLE = {"bool": "boolean", "int16": "Int64", "int32": "Int64", "int64": "Int64"}
# GDAL gives every KML placemark these fields.
_KML_LOOKS = ("altitudeMode", "tessellate", "extrude", "visibility", "drawOrder", "icon")
_KML_EXTRAS = ("id", "Name", "description", "timestamp", "begin", "end")


def read_layer(
    location: Location,
    geometry: str = "",
    max_features: int = MAX_FEATURES,
    *,
    with_layer_rows: bool = False,
) -> gpd.GeoDataFrame:
    """Read a layer; one without geometry comes as a plain DataFrame.

    `geometry` ("Polygon", "Point") picks the layer if only one of several is of that type.
    `with_layer_rows` keeps the field in which QGIS's copy numbers its rows.
    """
    source = Source.existing(location)
    refuse_misread_path(source.path)
    try:
        source = _look_into_zip(source)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # GDAL's remarks on measures and unclosed rings
            layer = source.layer or _only_layer(source, geometry)
            info = pyogrio.read_info(source.path, layer=layer)
            if info["features"] > max_features:
                message = tr("{path} has {count:,} features; the limit is {limit:,}.")
                raise RacemeError(
                    message, path=source.path, count=info["features"], limit=max_features
                )
            # pyogrio takes a shapefile that states no encoding for Latin-1, which garbles names.
            encoding = "UTF-8" if info["encoding"] == "ISO-8859-1" else None
            if encoding:
                info = pyogrio.read_info(source.path, layer=layer, encoding=encoding)
            frame = pyogrio.read_dataframe(
                source.path, layer=layer, encoding=encoding, force_2d=True, on_invalid="fix"
            )
            if info["geometry_type"] and "geometry" in info["fields"]:  # the shapes took its place
                own = pyogrio.read_dataframe(source.path, layer, encoding, read_geometry=False)
                own = rename_clashes(own, ["geometry"])
                frame = gpd.GeoDataFrame(own, geometry=frame.geometry)
        if source.crs and isinstance(frame, gpd.GeoDataFrame):
            frame = frame.set_crs(source.crs, allow_override=True)
    except UnicodeDecodeError as error:
        message = tr(
            "The text in {path} is not UTF-8. Save it as UTF-8, or, for a shapefile, name its "
            "encoding (such as GBK or 1252) in a .cpg file beside it."
        )
        raise RacemeError(message, path=source.path) from error
    except (DataSourceError, DataLayerError, CRSError, zipfile.BadZipFile) as error:
        message = tr("{path} cannot be read as a layer: {error}")
        raise RacemeError(message, path=source.path, error=error) from error
    # One NULL would otherwise turn plot 101 into 101.0.
    declared = zip(frame.columns, info["dtypes"], strict=False)
    frame = frame.astype({name: _NULLABLE[kind] for name, kind in declared if kind in _NULLABLE})
    if info["driver"] == "LIBKML":
        unused = [name for name in _KML_EXTRAS if name in frame and frame[name].isna().all()]
        frame = frame.drop(columns=[*_KML_LOOKS, *unused], errors="ignore")
    if info["driver"] == "ESRI Shapefile" or (source.original or source).path.suffix == ".shp":
        frame = frame.rename(columns={v: k for k, v in fields.SHAPEFILE_NAMES.items()})
    return frame if with_layer_rows else frame.drop(columns=fields.LAYER_ROW, errors="ignore")


def read_record(location: Location | None, geometry: str = "Polygon") -> Record:
    """Return the record of the very layer that `read_layer` would read."""
    if not location:
        return Record()
    given = Source.parse(location)
    source = Source.existing(given.original or given)
    message = tr("The record of {path} is damaged: {error}")
    with explained(message, ValueError, TypeError, AttributeError, path=source.path):
        if source.path.suffix.lower() != ".gpkg":
            return Record.beside(source.path)
        # Where QGIS names no layer, it shows the first.
        layer = source.layer or (0 if given.original else _only_layer(source, geometry))
        metadata = pyogrio.read_info(source.path, layer)["layer_metadata"] or {}
        return Record.from_json(metadata[METADATA_KEY]) if METADATA_KEY in metadata else Record()


def _look_into_zip(source: Source) -> Source:
    """GDAL finds shapefiles only at the top of an archive, but people zip the folder."""
    if source.path.suffix.lower() != ".zip":
        return source
    with zipfile.ZipFile(source.path) as archive:
        members = [PurePosixPath(name) for name in archive.namelist() if "__MACOSX" not in name]
    folders = {member.parent for member in members if member.suffix.lower() == ".shp"}
    if len(folders) != 1 or not (folder := folders.pop()).parts:
        return source
    return replace(source, path=Path(f"{source.path}!{folder}"))


def _only_layer(source: Source, geometry: str) -> str:
    layers = [
        (name, kind) for name, kind in pyogrio.list_layers(source.path) if name != "layer_styles"
    ]
    fitting = [name for name, kind in layers if geometry in (kind or "") or kind == "Unknown"]
    names = fitting or [name for name, _ in layers]
    if not names:
        raise RacemeError(tr("{path} holds no layer."), path=source.path)
    if len(names) > 1:
        message = tr('{path} holds several layers: {names}. Name one: "{path}|layername={first}"')
        raise RacemeError(message, path=source.path, names=", ".join(names), first=names[0])
    return names[0]
