"""Heat maps of the field: one variable by date on a common scale, and each trait."""

import math
from dataclasses import dataclass
from typing import Any

import geopandas as gpd
import pandas as pd
import shapely

from ..catalog import fields
from ..export.results import FLIGHT, Results
from ..plots.outlines import polygons_only
from ..plots.places import find_place_columns
from ..plots.plane import LocalPlane
from .curves import shown_variable
from .scales import LEAST_TOP, Axis, figure, heading

_SIDE = 1000  # the longer side of a map, in SVG units
_MAX_TOOLTIPS = 30_000  # over all maps; beyond this they would double the size of the page
_TRAITS = (fields.ONSET_DAY, fields.PEAK_DAY, fields.DURATION, fields.PEAK_DENSITY, fields.AUC)


@dataclass(frozen=True)
class FieldMap:
    """The plots as SVG paths by id, turned so that their sides are upright."""

    paths: dict[str, str]
    width: int
    height: int
    north_degrees: float | None  # clockwise from up; unknown for a table of rows and columns


def draw_field(plots: pd.DataFrame) -> FieldMap | None:
    north_degrees = None
    if isinstance(plots, gpd.GeoDataFrame) and plots.crs:
        shapes = polygons_only(plots.geometry.to_numpy())
        if shapely.is_empty(shapes).all():
            return None
        plane = LocalPlane.along(shapes[~shapely.is_empty(shapes)], plots.crs)
        shapes = shapely.transform(shapes, plane.to_metres)
        north_degrees = round(math.degrees(math.atan2(*plane.axes[1])), 1)
    elif places := find_place_columns(plots):
        y, x = (pd.to_numeric(plots[name], errors="coerce").astype(float) for name in places)
        shapes = polygons_only(shapely.box(x, y, x + 0.92, y + 0.92))
    else:
        return None
    left, bottom, right, top = shapely.total_bounds(shapes)
    if not right > left:
        return None
    zoom = _SIDE / max(right - left, top - bottom)
    shapes = shapely.simplify(
        shapely.transform(shapes, lambda xy: (xy - (left, top)) * (zoom, -zoom)), 0.1
    )
    paths = dict(zip(plots[fields.PLOT_ID], map(_path, shapes), strict=True))
    width, height = math.ceil((right - left) * zoom), math.ceil((top - bottom) * zoom)
    return FieldMap(paths, width, height, north_degrees)


def _path(shape: shapely.Geometry) -> str:
    rings = (shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(shape)))
    return "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in ring[:-1]) + "Z" for ring in rings)


def maps(results: Results) -> dict[str, Any] | None:
    field = draw_field(results.plots)
    if field is None:
        return None
    series: dict[str, dict[str, pd.Series]] = {}
    if variable := shown_variable(results):
        flights = results.observations.set_index(fields.PLOT_ID).groupby(FLIGHT, sort=False)
        series[variable] = {flight: rows[variable] for flight, rows in flights}
    plots = results.plots.set_index(fields.PLOT_ID)
    analysed = [] if results.genotypes is None else results.genotypes["trait"].unique()
    measured = plots.select_dtypes("number").dropna(axis=1, how="all")
    for name in (*analysed, *_TRAITS, fields.CANOPY_HEIGHT):
        if name in measured:
            series.setdefault(name, {"": plots[name]})
    tooltips = len(plots) * sum(map(len, series.values())) <= _MAX_TOOLTIPS
    groups = [_group(name, panels, field, results, tooltips) for name, panels in series.items()]
    return {"field": field, "groups": groups} if groups else None


def _group(
    name: str, panels: dict[str, pd.Series], field: FieldMap, results: Results, tooltips: bool
) -> dict[str, Any]:
    ends = [0, LEAST_TOP[name]] if name in LEAST_TOP else []
    axis = Axis.around([*ends, *pd.concat(panels.values()).astype(float)], steps=6)
    number_of = {plot: number for number, plot in enumerate(field.paths)}
    genotype_of = results.genotype_of.to_dict()

    def cell(plot: str, value: float) -> tuple[int, str, str]:
        tip = " · ".join(filter(None, [plot, genotype_of[plot], figure(value)])) * tooltips
        return number_of[plot], axis.colour(value), tip

    cells = {
        label: [cell(*item) for item in each.astype(float).items()]
        for label, each in panels.items()
    }
    return {"heading": heading(name, results.measured), "marks": axis.marks, "panels": cells}
