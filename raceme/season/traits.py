"""From the table of plots by flight to one row of flowering traits for each plot."""

import logging
from dataclasses import asdict

import numpy as np
import pandas as pd
from scipy import ndimage

from ..catalog import fields
from ..i18n import tr
from ..plots import flags
from .curve import MIN_FLIGHTS, Curve, could_hide_a_bloom, describe
from .dates import Calendar

log = logging.getLogger(__name__)

# Stray detections and yellowing leaves stay under these; a crop in flower is far above.
_FLOOR_DENSITY_M2, _FLOOR_CLUSTERS, _FLOOR_COVER = 1, 3, 0.005
_MIN_COUNTED_SHARE = 0.75


def derive_traits(
    flights: list[pd.DataFrame],
    days: np.ndarray,
    calendar: Calendar,
    threshold: float,
) -> pd.DataFrame:
    """`flights` hold each flight's measurements, a row for each plot, in the order of `days`."""

    def by_flight(name: str) -> np.ndarray:
        return np.column_stack([table[name].to_numpy(float, na_value=np.nan) for table in flights])

    def flagged(flag: str) -> np.ndarray:
        return np.column_stack([flags.has(table, flag) for table in flights])

    def curves(values: np.ndarray, floors: np.ndarray) -> pd.DataFrame:
        # An outer flight that no plot has shortens the season for all of them alike.
        span = _first_to_last(np.isfinite(values).any(axis=0))
        # Gaps before and after the trial's flowering hide nothing.
        flowering = (values >= floors[:, None]).any(axis=0)
        suspect = flowering | np.isnan(values).all(axis=0) | ~flowering.any()
        bloom = ndimage.binary_dilation(_first_to_last(suspect))
        found = []
        for row, floor in zip(values, floors, strict=True):
            curve = describe(days[span], row[span], floor, threshold)
            is_barren = fields.NO_FLOWERING in curve.flags
            unsure = is_barren and could_hide_a_bloom(days[bloom], np.isfinite(row[bloom]))
            found.append(asdict(Curve((fields.FEW_DATES,)) if unsure else curve))
        return pd.DataFrame(found)

    density, cover = by_flight(fields.DENSITY), by_flight(fields.FLOWER_COVER)
    area_m2 = np.fmax.reduce(by_flight(fields.AREA), axis=1)
    of_cover = curves(cover, np.full(len(cover), _FLOOR_COVER))
    from_cover = _needs_cover(density, cover)
    if from_cover:
        log.warning(tr("Too few flights can be counted, so flowering is dated from flower cover."))
        values, curve = cover, of_cover
    else:
        floors = np.fmax(_FLOOR_DENSITY_M2, _FLOOR_CLUSTERS / area_m2)
        values, curve = density, curves(density, floors)
    used = np.isfinite(values)
    event_days = curve[list(fields.EVENT_DAYS)].round(2)
    at_peak = np.arange(len(values)), np.nan_to_num(values).argmax(axis=1)
    measured = curve.height.notna()
    counted = measured & (not from_cover)
    uniformity = pd.Series(by_flight(fields.UNIFORMITY)[at_peak])
    table = pd.DataFrame(
        {
            **dict(zip(fields.EVENT_DATES, calendar.dates(event_days.T), strict=True)),
            **event_days,
            fields.DURATION: (event_days.end_day - event_days.onset_day).round(2),
            fields.PEAK_DENSITY: curve.height.where(counted),
            fields.AUC: curve.area.where(counted).round(2),
            fields.PEAK_COVER: of_cover.height.where(measured),
            fields.COVER_AUC: of_cover.area.where(measured).round(4),
            fields.UNIFORMITY: uniformity.where(counted),
        }
    )
    if fields.CANOPY_HEIGHT in flights[0]:
        table[fields.CANOPY_HEIGHT] = np.fmax.reduce(by_flight(fields.CANOPY_HEIGHT), axis=1)
    table[fields.FLIGHTS] = used.sum(axis=1)
    basis = fields.FLOWER_COVER if from_cover else fields.COUNT
    table[fields.BASIS] = pd.Series(basis, table.index).where(used.any(axis=1))
    too_few = used.sum(axis=1) < MIN_FLIGHTS
    reasons = {
        fields.OUTSIDE: flagged(fields.OUTSIDE).all(axis=1),
        fields.PARTIAL: flagged(fields.PARTIAL)[at_peak],
        fields.TOO_COARSE: flagged(fields.TOO_COARSE).any(axis=1) & (too_few | from_cover),
        fields.BLURRED: flagged(fields.BLURRED).any(axis=1) & too_few,
        fields.BAD_EXPOSURE: flagged(fields.BAD_EXPOSURE).any(axis=1) & too_few,
        fields.BAD_GEOMETRY: flagged(fields.BAD_GEOMETRY).any(axis=1),
        fields.WEAK_ALIGNMENT: flagged(fields.WEAK_ALIGNMENT).any(axis=1) & too_few,
    }
    table[fields.FLAGS] = [
        fields.FLAG_SEPARATOR.join([*(flag for flag in reasons if reasons[flag][row]), *own])
        for row, own in enumerate(curve["flags"])
    ]
    return table


def _first_to_last(marked: np.ndarray) -> np.ndarray:
    return np.logical_or.accumulate(marked) & np.logical_or.accumulate(marked[::-1])[::-1]


def _needs_cover(density: np.ndarray, cover: np.ndarray) -> bool:
    """Choose one basis for the whole trial, so that its plots can be compared."""
    counted, covered = (np.isfinite(values).any(axis=0).sum() for values in (density, cover))
    return covered >= MIN_FLIGHTS and counted < max(MIN_FLIGHTS, _MIN_COUNTED_SHARE * covered)
