"""One plot's flowering curve. Nothing is read off it that the flights do not enclose."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from ..catalog import fields

MIN_FLIGHTS = 3
# The limits on gaps between flights come from `benchmarks/season_gaps.py`.
_ORDINARY_GAP_DAYS = 8  # a weekly flight that slipped by a day
_GAPS_IN_A_BLOOM = 3
_IN_FLOWER_SHARE = 0.1
_SHORTEST_BLOOM_DAYS = 14
_EDGE_SHARE = 0.9  # an outer flight this near the top may be the peak itself, given noise
_SUMMIT_SHARE = 0.8
_AREA_EDGE_SHARE = 0.5  # with an outer flight above this, too much of the area is unseen


@dataclass(frozen=True)
class Curve:
    """Days and heights are NaN where unknown, and `flags` say why."""

    flags: tuple[str, ...] = ()
    onset_day: float = math.nan
    peak_day: float = math.nan
    end_day: float = math.nan
    height: float = math.nan
    area: float = math.nan


def describe(days: np.ndarray, values: np.ndarray, floor: float, threshold: float) -> Curve:
    """Describe `values` on rising `days`; NaN is a flight that did not see the plot.

    Under `floor` a plot is not in flower. Onset and end lie at `threshold` times the height.
    """
    seen = np.isfinite(values)
    days, values, missed_days = days[seen], values[seen], days[~seen]
    if len(days) < MIN_FLIGHTS:
        return Curve((fields.FEW_DATES,))
    top = int(values.argmax())
    height, area = values[top], float(np.trapezoid(values, days))
    if height < floor:
        return Curve((fields.NO_FLOWERING,), height=height, area=area)
    if max(values[: top + 1].min(), values[top:].min()) > _EDGE_SHARE * height:
        return Curve((fields.PEAK_AT_EDGE,))
    in_flower = values >= _IN_FLOWER_SHARE * height
    too_long = np.diff(days) > longest_gap_days(days[in_flower])
    if too_long[max(top - 1, 0) : top + 1].any():
        return Curve((fields.FEW_DATES,))

    level = threshold * height
    onset_day, onset_flag = _first_crossing(days, values, too_long, level, fields.ONSET_NOT_SEEN)
    before_end, end_flag = _first_crossing(
        -days[::-1], values[::-1], too_long[::-1], level, fields.END_NOT_SEEN
    )
    peak_day = _summit(days, values, top)
    # If the flight nearest the peak missed this plot, its height would lag behind the others'.
    missed_peak = (np.abs(missed_days - peak_day) < abs(days[top] - peak_day)).any()
    # Likewise its area, if it was in flower next to an outer flight that missed it.
    cut_short = (not seen[0] and values[0] >= level) or (not seen[-1] and values[-1] >= level)
    has_hole = (too_long & (in_flower[:-1] | in_flower[1:])).any()
    flags = [onset_flag, end_flag, fields.FEW_DATES if missed_peak or cut_short or has_hole else ""]
    enclosed = max(values[0], values[-1]) <= _AREA_EDGE_SHARE * height
    has_area = enclosed and fields.FEW_DATES not in flags
    return Curve(
        flags=tuple(dict.fromkeys(filter(None, flags))),
        onset_day=onset_day,
        peak_day=peak_day,
        end_day=-before_end,
        height=math.nan if missed_peak else height,
        area=area if has_area else math.nan,
    )


def longest_gap_days(days_in_flower: np.ndarray) -> float:
    """Return the longest gap between flights that still shows the shape of this bloom.

    The bloom's length is what the flights prove: the fitted one grows with the gaps themselves.
    """
    bloom_days = np.ptp(days_in_flower) + _ORDINARY_GAP_DAYS
    return max(_ORDINARY_GAP_DAYS, float(bloom_days) / _GAPS_IN_A_BLOOM)


def could_hide_a_bloom(days: np.ndarray, seen: np.ndarray) -> bool:
    """Say whether a plot went unseen for a whole bloom between the first and last of `days`."""
    return bool(np.diff([days[0], *days[seen], days[-1]]).max() > _SHORTEST_BLOOM_DAYS)


def _first_crossing(
    days: np.ndarray, values: np.ndarray, too_long: np.ndarray, level: float, flag_if_earlier: str
) -> tuple[float, str]:
    after = int(np.argmax(values >= level))
    if after == 0:
        return math.nan, flag_if_earlier
    if too_long[after - 1]:
        return math.nan, fields.FEW_DATES
    # A monotone cubic follows the curve's foot; a straight line would put every onset early.
    between = np.linspace(days[after - 1], days[after], 50)
    return float(np.interp(level, PchipInterpolator(days, values)(between), between)), ""


def _summit(days: np.ndarray, values: np.ndarray, top: int) -> float:
    """Return the top of a parabola through the high flights and the next on each side."""
    low = np.flatnonzero(values < _SUMMIT_SHARE * values[top])
    first, last = low[low < top].max(initial=0), low[low > top].min(initial=len(days) - 1)
    near = slice(first, last + 1)
    # Flowering fades more slowly than it starts, so low flights would drag the top late.
    weights = (values[near] / values[top] + 0.05) ** 2
    bend, slope, _ = np.polyfit(days[near] - days[top], values[near], 2, w=weights)
    summit = days[top] - slope / (2 * bend) if bend < 0 else math.nan
    return float(summit if days[first] < summit < days[last] else days[top])
