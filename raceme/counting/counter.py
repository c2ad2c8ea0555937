"""Counting the plots of one mosaic."""

from __future__ import annotations

import logging
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from ..catalog import fields
from ..catalog.count import TILE_SIZE_PX
from ..detection.detections import Detections
from ..detection.detector import Detector
from ..detection.slicing import merge
from ..files.source import Location
from ..i18n import tr
from ..imagery import exposure, ground, petals
from ..imagery.frames import apply_affine
from ..imagery.mosaic import Mosaic
from ..plots.reading import are_malformed, make_room, outlines_on
from .cluster import survey_on_cluster
from .plan import Patch, plan
from .survey import Survey, Surveyor
from .tally import tally

log = logging.getLogger(__name__)

_USUAL_GSD_M = 0.0031  # that of RFRB, on which published rapeseed models are trained
_USUAL_COARSENING = 2.6
_GSD_TOLERANCE = 1.005  # a projection's scale error must not tip a mosaic over the limit


@dataclass(frozen=True)
class Settings:
    """What changes the numbers. Results record it."""

    buffer: float = 0  # metres, inwards
    confidence: float | None = None
    tile_size: int = TILE_SIZE_PX
    model_pixel_size: float | None = None  # millimetres


@dataclass(frozen=True)
class Counts:
    plots: gpd.GeoDataFrame  # the input's rows and attributes, then the counts' fields
    points: gpd.GeoDataFrame  # in the plots' CRS; the index is the plot's row


class Counter:
    """A model with its settings, for any number of mosaics."""

    def __init__(
        self,
        model: Location | None = None,
        settings: Settings = Settings(),
        *,
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        self.detector = Detector(model)
        self.settings, self._workers, self._scheduler = settings, workers, scheduler
        info = self.detector.info
        self.confidence = settings.confidence or info.confidence
        given_m = settings.model_pixel_size and settings.model_pixel_size / 1000
        self.gsd_m = given_m or info.gsd_m or _USUAL_GSD_M
        known = info.coarsest_gsd_m and info.gsd_m and info.coarsest_gsd_m / info.gsd_m
        self.coarsest_gsd_m = self.gsd_m * (known or _USUAL_COARSENING)
        message = tr("Model {name} on {provider}, score threshold {confidence:g}.")
        log.info(
            message.format(
                name=self.detector.name, provider=self.detector.provider, confidence=self.confidence
            )
        )
        if not (given_m or info.gsd_m):
            message = tr(
                "The model does not state the pixel size that it was trained at, so {size:g} mm "
                "is assumed. Set another with --model-pixel-size."
            )
            log.warning(message.format(size=self.gsd_m * 1000))

    @property
    def provenance(self) -> dict[str, Any]:
        used = {"confidence": self.confidence, "model_pixel_size": round(self.gsd_m * 1000, 6)}
        return {
            "model": self.detector.name,
            "model_sha256": self.detector.sha256,
            "classes": self.detector.info.class_names,
            "settings": asdict(self.settings) | used,
        }

    def count(self, mosaic: Mosaic, plots: gpd.GeoDataFrame, *, whole: bool = False) -> Counts:
        """Count in `plots`, as `read_plots` returns them.

        With `whole`, a plot is whatever the mosaic shows of it, so holes do not make it partial.
        """
        pixel_m = mosaic.gsd_m
        too_coarse = pixel_m > self.coarsest_gsd_m * _GSD_TOLERANCE
        if too_coarse:
            message = tr(
                "{name} has {size:.1f} mm pixels, too coarse to count: this model needs "
                "{limit:.1f} mm or finer. Counts are NULL."
            )
            limit = self.coarsest_gsd_m * 1000
            log.warning(message.format(name=mosaic.path.name, size=pixel_m * 1000, limit=limit))
        outlines = outlines_on(mosaic, plots)
        counted = ground.shrink(outlines, mosaic.crs, self.settings.buffer)
        gsd_m = pixel_m if too_coarse else self.gsd_m
        patches = plan(mosaic, outlines, counted, gsd_m, self.detector, self.settings.tile_size)
        surveys = self._survey(mosaic, patches, detect=not too_coarse)

        measures = _measures(patches, surveys, len(plots))
        area_m2 = np.nan_to_num(ground.areas_m2(counted, mosaic.crs))
        measures["area_m2"] = np.where(whole & (measures.seen_m2 > 0), measures.seen_m2, area_m2)
        measures["malformed"] = are_malformed(plots.geometry.to_numpy())
        measures["too_coarse"] = too_coarse
        if pixel_m > petals.COARSEST_GSD_M:
            measures["petals_m2"] = np.nan
        points, crs = self._points(patches, surveys, plots), plots.crs or mosaic.crs
        same = crs == mosaic.crs  # perhaps in other words, for which `to_crs` would copy each point
        points = points.set_crs(crs) if same else points.set_crs(mosaic.crs).to_crs(crs)
        table, points = tally(measures, points, self.detector.info.class_names)
        own = make_room(plots, [*table.columns, fields.CHECKED]).reset_index(drop=True)
        points.attrs["geometry_type"] = "Point"
        return Counts(own.join(table).set_crs(points.crs, allow_override=True), points)

    def _survey(self, mosaic: Mosaic, patches: list[Patch], detect: bool) -> list[list[Survey]]:
        surveyor = Surveyor(mosaic, self.detector if detect else None, self.confidence)
        jobs = [job for patch in patches for job in patch.jobs]
        if self._scheduler:
            surveys = iter(survey_on_cluster(surveyor, jobs, self._scheduler))
        else:
            surveys = iter(surveyor.survey(jobs, self._workers))
        return [list(islice(surveys, len(patch.jobs))) for patch in patches]

    def _points(
        self, patches: list[Patch], surveys: list[list[Survey]], plots: gpd.GeoDataFrame
    ) -> gpd.GeoDataFrame:
        parts, places = [], [np.empty((0, 5))]
        for patch, results in zip(patches, surveys, strict=True):
            tiles, boxes = [job.tile for job in patch.jobs], [result.found for result in results]
            found = merge(tiles, boxes, self.detector.info.iou_threshold)
            found = found[shapely.contains_xy(patch.outline, *found.centres.T)]
            xy = apply_affine(patch.frame.to_map, found.centres)
            rows = np.full(len(found), patch.plot)
            places.append(np.column_stack([rows, xy, found.sizes * patch.frame.gsd_m]))
            parts.append(found)
        found = Detections.concatenate(parts)
        rows, x, y, width_m, height_m = np.vstack(places).T
        rows = rows.astype(int)
        columns = {
            fields.PLOT_ID: plots[fields.PLOT_ID].to_numpy(object)[rows],
            fields.CLASS: np.array(self.detector.info.class_names, object)[found.classes],
            fields.SCORE: found.scores.astype(float).round(5),
            fields.WIDTH: width_m.round(5),
            fields.HEIGHT: height_m.round(5),
        }
        return gpd.GeoDataFrame(columns, index=rows, geometry=gpd.points_from_xy(x, y))


def _measures(patches: list[Patch], surveys: list[list[Survey]], plot_count: int) -> pd.DataFrame:
    names = ["seen_m2", "petals_m2", "texture", "blurred_texture"]
    totals = np.zeros((plot_count, len(names)))
    light = np.zeros((plot_count, len(exposure.NO_LIGHT)))
    for patch, results in zip(patches, surveys, strict=True):
        for result in results:
            totals[patch.plot] += [getattr(result, name) for name in names]
            light[patch.plot] += result.light
    return pd.DataFrame(totals, columns=names).assign(
        badly_exposed=exposure.are_badly_exposed(light)
    )
