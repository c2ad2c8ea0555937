"""The rules that turn points and measurements into a plot's numbers.

0 means no flowers; NULL means not seen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import geopandas as gpd
import numpy as np
import pandas as pd

from ..catalog import fields
from ..plots import flags
from .legibility import Legibility

MIN_SEEN_FOR_COUNT = 0.95
MIN_SEEN_FOR_DENSITY = 0.5


@dataclass(frozen=True)
class PlotMeasurements:
    """Each array has an entry for every plot."""

    area_m2: np.ndarray
    seen_m2: np.ndarray
    petals_m2: np.ndarray
    legibility: Legibility
    malformed: np.ndarray


def tally(
    measures: PlotMeasurements, points: gpd.GeoDataFrame, class_names: Sequence[str]
) -> tuple[pd.DataFrame, gpd.GeoDataFrame]:
    """Return the counts' fields, and the points without those of illegible plots."""
    has_area = measures.area_m2 > 0
    area_m2 = pd.Series(measures.area_m2).where(has_area)
    seen = (measures.seen_m2 / area_m2).clip(upper=1).round(4).fillna(0)
    seen_m2 = (area_m2 * seen).where(seen >= MIN_SEEN_FOR_DENSITY)
    legibility = measures.legibility
    legible = legibility.has_count
    cover = (measures.petals_m2 / seen_m2).where(legibility.has_cover)
    reasons = {
        fields.OUTSIDE: has_area & (seen == 0),
        fields.PARTIAL: (seen > 0) & (seen < MIN_SEEN_FOR_COUNT),
        fields.TOO_COARSE: legibility.too_coarse,
        fields.BLURRED: legibility.blurred,
        fields.BAD_EXPOSURE: legibility.badly_exposed,
        fields.BAD_GEOMETRY: ~has_area | measures.malformed,
    }

    def total(rows: pd.Index) -> pd.Series:
        return pd.Series(np.bincount(rows, minlength=len(seen))).where(legible)

    def count(rows: pd.Index) -> pd.Series:
        return total(rows).where(seen >= MIN_SEEN_FOR_COUNT).astype("Int64")

    table = pd.DataFrame(
        {
            fields.COUNT: count(points.index),
            fields.DENSITY: (total(points.index) / seen_m2).round(4),
            fields.AREA: area_m2.round(5),
            fields.VALID_FRACTION: seen,
            fields.FLOWER_COVER: cover.round(5),
            fields.FLAGS: flags.join(reasons),
        }
    )
    if len(class_names) > 1:
        for name in class_names:
            of_class = points.index[points[fields.CLASS] == name]
            table[fields.CLASS_COUNT_PREFIX + name] = count(of_class)
    return table, points[legible[points.index]]
