"""Canopy height, from a flight's surface model and a model of the bare ground."""

import geopandas as gpd
import numpy as np
import pyproj
import shapely
from numpy.polynomial import Polynomial
from rasterio.enums import Resampling
from rasterio.errors import RasterioError
from rasterio.features import geometry_mask
from rasterio.io import DatasetReader
from rasterio.transform import Affine
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from ..errors import RacemeError, explained
from ..files.source import Location, Source
from ..i18n import tr
from ..imagery.frames import apply_affine
from ..imagery.mosaic import open_dataset
from ..plots.outlines import polygons_only

PERCENTILE = 95
_MIN_SEEN = 0.5
_MAX_SIDE_PX = 1000
_PLAUSIBLE_M = (-0.5, 5)
_METRES_IN = {"m": 1, "metre": 1, "meter": 1, "metres": 1, "meters": 1, "cm": 0.01, "mm": 0.001}
_METRES_IN |= {"ft": 0.3048, "foot": 0.3048, "feet": 0.3048, "us survey foot": 1200 / 3937}


def check_elevation(location: Location) -> None:
    """Refuse, before any work, a raster that cannot be an elevation model."""
    source = Source.existing(location)
    with open_dataset(source.path) as dataset:
        if dataset.count > 2 or dataset.transform.is_identity or not (source.crs or dataset.crs):
            message = tr("{path} is not an elevation model with one band and a CRS.")
            raise RacemeError(message, path=source.path)


def canopy_heights_m(surface: Source, terrain: Source, plots: gpd.GeoSeries) -> np.ndarray:
    """Return each plot's height; NaN where the two models do not both cover half of it."""
    names = {"surface": surface.path.name, "terrain": terrain.path.name}
    with explained(tr("{surface} or {terrain} cannot be read: {error}"), RasterioError, **names):
        heights_m = _measure(surface, terrain, plots)
    if np.isnan(heights_m).all():
        raise RacemeError(tr("{surface} and {terrain} do not both cover any plot."), **names)
    if not _PLAUSIBLE_M[0] < (usual_m := np.nanmedian(heights_m)) < _PLAUSIBLE_M[1]:
        message = tr(
            "{surface} lies {height:.1f} m above {terrain}, which no crop does. "
            "Give both models the same vertical datum and unit."
        )
        raise RacemeError(message, height=usual_m, **names)
    return heights_m.round(3)


def _measure(surface: Source, terrain: Source, plots: gpd.GeoSeries) -> np.ndarray:
    with open_dataset(surface.path) as top, open_dataset(terrain.path) as bottom:
        top_crs, bottom_crs = (
            pyproj.CRS(source.crs or dataset.crs)
            for source, dataset in ((surface, top), (terrain, bottom))
        )
        top_to_m, bottom_to_m = _to_metres(top, top_crs), _to_metres(bottom, bottom_crs)
        to_pixels = ~top.transform
        outlines = polygons_only(plots.to_crs(top_crs.to_2d()).to_numpy())
        outlines = shapely.transform(outlines, lambda xy: apply_affine(to_pixels, xy))
        shown = shapely.intersection(outlines, shapely.box(0, 0, top.width, top.height))
        heights_m = np.full(len(plots), np.nan)
        with WarpedVRT(
            bottom,
            src_crs=bottom_crs.to_2d(),
            crs=top_crs.to_2d(),
            transform=top.transform,
            width=top.width,
            height=top.height,
            dtype="float64",
            nodata=np.nan,
            resampling=Resampling.bilinear,
        ) as ground:
            for row in np.flatnonzero(shapely.area(shown) > 0):
                above_m = top_to_m(_within(top, shown[row])) - bottom_to_m(
                    _within(ground, shown[row])
                )
                seen = np.isfinite(above_m)
                if seen.any() and seen.mean() * shown[row].area >= _MIN_SEEN * outlines[row].area:
                    heights_m[row] = np.percentile(above_m[seen], PERCENTILE)
    return heights_m


def _within(dataset: DatasetReader, outline_px: shapely.Geometry) -> np.ndarray:
    """Return the values under an outline, NaN for holes. A very large one is sampled."""
    low, high = np.floor(outline_px.bounds[:2]), np.ceil(outline_px.bounds[2:])
    size = np.minimum(high - low, _MAX_SIDE_PX).astype(int)
    shape = tuple(size[::-1])
    values = dataset.read(1, window=Window(*low, *(high - low)), out_shape=shape, masked=True)
    to_pixels = Affine.translation(*low) * Affine.scale(*(high - low) / size)
    inside = geometry_mask([outline_px], shape, to_pixels, invert=True)
    return values.astype(float).filled(np.nan)[inside]


def _to_metres(dataset: DatasetReader, crs: pyproj.CRS) -> Polynomial:
    """Heights are in the band's unit, else the CRS's vertical one, else its horizontal one."""
    angular = crs.is_geographic and len(crs.axis_info) == 2
    of_crs = 1 if angular else crs.axis_info[-1].unit_conversion_factor
    unit_m = _METRES_IN.get((dataset.units[0] or "").lower(), of_crs)
    return Polynomial([dataset.offsets[0], dataset.scales[0]]) * unit_m
