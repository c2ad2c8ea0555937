"""A training set from a mosaic: each checked plot is a sample, with the points or boxes in it."""

import logging
from dataclasses import dataclass

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio.features
import shapely

from ..catalog import fields
from ..checking.buffer import counted_buffer
from ..detection.model_info import ModelInfo
from ..errors import RacemeError
from ..files.columns import find_column, optional_column
from ..files.layers import read_layer, read_record
from ..files.source import Location
from ..i18n import tr
from ..imagery import ground
from ..imagery.colours import AS_LABELLED, BandSettings
from ..imagery.frames import Frame, frames_around
from ..imagery.mosaic import Mosaic
from ..imagery.reading import read_frame
from ..plots.outlines import outlines_on
from ..plots.reading import read_plots
from ..plots.review import is_checked
from .samples import Sample
from .training_set import TrainingSet, choose_scale, refuse_too_much

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CheckedPlots:
    ortho: Location | None = None
    plots: Location | None = None
    labels: Location | None = None
    buffer: float = 0  # metres
    object_size: float | None = None  # millimetres, of objects that are only points
    colours: BandSettings = AS_LABELLED

    def training_set(self, start: ModelInfo | None) -> TrainingSet:
        if not (self.ortho and self.plots and self.labels):
            raise RacemeError(tr("Give either a dataset, or all of --ortho, --plots and --labels."))
        plots = read_plots(self.plots)
        buffer_m = max(self.buffer, read_record(self.plots).settings.buffer or 0)
        # A strip that was not counted has no points, and its flowers would be learned as leaves.
        if not buffer_m and fields.VALID_FRACTION in plots:
            buffer_m = counted_buffer(plots, self.plots, None)
        plots = _checked(plots, self.plots)
        mosaic = Mosaic.open(self.ortho, self.colours, plots.crs)
        outlines = ground.shrink(outlines_on(mosaic, plots), mosaic.crs, buffer_m)
        outlines = shapely.intersection(outlines, mosaic.footprint)
        seen = shapely.area(outlines) > 0
        ids, outlines = plots[fields.PLOT_ID][seen], outlines[seen]

        labels = self._read_labels(self.labels, mosaic, outlines, start)
        size_m = float(np.sqrt(labels[fields.WIDTH] * labels[fields.HEIGHT]).median())
        scale = choose_scale(size_m / mosaic.gsd_m, mosaic.gsd_m, start)
        frames = frames_around(mosaic, outlines, mosaic.gsd_m / scale.factor)
        refuse_too_much(frame.width * frame.height for frame in frames)
        samples = [_cut(mosaic, *plot, labels) for plot in zip(ids, outlines, frames, strict=True)]
        if not any(len(sample.boxes) for sample in samples):
            raise self._no_labels()
        return TrainingSet(samples, tuple(labels[fields.CLASS].cat.categories), scale, mosaic.gsd_m)

    def _read_labels(
        self, location: Location, mosaic: Mosaic, outlines: np.ndarray, start: ModelInfo | None
    ) -> gpd.GeoDataFrame:
        """Return the labels in the outlines, on the mosaic, each with a class and a size."""
        layer = read_layer(location, "Point")
        if not isinstance(layer, gpd.GeoDataFrame):
            raise RacemeError(tr("{path} holds no points or boxes."), path=self.labels)
        layer = (layer.to_crs(mosaic.crs) if layer.crs else layer).explode()
        centres = ground.centres(layer.geometry.to_numpy())
        layer = layer[shapely.contains_xy(shapely.union_all(outlines), *centres.T)]
        if layer.empty:
            raise self._no_labels()
        layer = layer.reset_index(drop=True)

        drawn_m = np.sqrt(ground.areas_m2(layer.geometry.to_numpy(), mosaic.crs))
        sizes = {}
        for name in (fields.WIDTH, fields.HEIGHT):
            size_m = pd.to_numeric(optional_column(layer, name), errors="coerce").mask(
                drawn_m > 0, drawn_m
            )
            size_m = size_m.where(size_m > 0)
            sizes[name] = size_m.fillna(
                self.object_size / 1000 if self.object_size else size_m.median()
            )
            if sizes[name].isna().any():
                if not (start and start.object_px and start.gsd_m):
                    raise RacemeError(tr("Points have no size. Give the --object-size."))
                sizes[name] = sizes[name].fillna(start.object_px * start.gsd_m)
        classes = _classes(optional_column(layer, fields.CLASS))
        return gpd.GeoDataFrame({**sizes, fields.CLASS: classes}, geometry=layer.geometry)

    def _no_labels(self) -> RacemeError:
        message = tr("No feature of {path} lies on the imagery in a checked plot.")
        return RacemeError(message, path=self.labels)


def _checked(plots: gpd.GeoDataFrame, location: Location) -> gpd.GeoDataFrame:
    column = find_column(plots, fields.CHECKED)
    if column is None:
        message = tr(
            "The plots have no field 'checked', so all {count} are taken as fully labelled. "
            "An object without a label there is learned as background."
        )
        log.warning(message.format(count=len(plots)))
        return plots
    checked = plots[column].map(is_checked).astype(bool)
    if not checked.any():
        message = tr("No plot of {path} is marked as checked. Review some plots first.")
        raise RacemeError(message, path=location)
    return plots[checked].reset_index(drop=True)


def _classes(names: pd.Series) -> pd.Series:
    names = names.astype("string").str.strip().replace("", pd.NA)
    names = names.groupby(names.str.casefold()).transform("first")
    known = names.dropna().unique().tolist()
    if len(known) > 1 and names.isna().any():
        message = tr("{count} labels have no class. Give each one of: {classes}.")
        raise RacemeError(message, count=names.isna().sum(), classes=", ".join(known))
    return names.fillna(known[0] if known else "0").astype("category")


def _cut(
    mosaic: Mosaic, name: str, outline: shapely.Geometry, frame: Frame, labels: gpd.GeoDataFrame
) -> Sample:
    """What lies outside the plot has no labels, so it is blacked out like a hole in the mosaic."""
    rgba = read_frame(mosaic, frame)
    rgba[rasterio.features.geometry_mask([outline], rgba.shape[:2], frame.to_map)] = 0
    labels = labels.iloc[labels.sindex.query(outline)]
    shapes = frame.to_pixels(labels.geometry.to_numpy())
    centres = ground.centres(shapes)
    halves = labels[[fields.WIDTH, fields.HEIGHT]].to_numpy(float) / frame.gsd_m / 2
    around_points = np.hstack([centres - halves, centres + halves])
    boxes = np.where(shapely.area(shapes)[:, None] > 0, shapely.bounds(shapes), around_points)
    x, y = (np.floor(centres).astype(int) + 1).clip(0, (frame.width + 1, frame.height + 1)).T
    seen = np.pad(rgba[..., 3], 1)[y, x] > 0
    classes = labels[fields.CLASS].cat.codes.to_numpy(int)
    return Sample(name, rgba[..., :3].copy(), boxes[seen].astype(np.float32), classes[seen])
