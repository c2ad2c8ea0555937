import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from raceme.season.curve import describe
from raceme.season.uniformity import uniformity

NAN = np.nan
SHAPES = {
    "narrow": lambda t: np.exp(-0.5 * (t / 3.5) ** 2),
    "broad": lambda t: np.exp(-0.5 * (t / 9) ** 2),
    "slow to fade": lambda t: np.exp(-0.5 * (t / np.where(t < 0, 5, 8)) ** 2),
    "arch": lambda t: np.clip(1 - (t / 14) ** 2, 0, None),
    "triangle": lambda t: np.clip(1 - np.abs(t) / 13, 0, None),
}


def curve(values, days=None):
    days = np.arange(len(values)) * 5.0 if days is None else np.array(days, float)
    return describe(days, np.array(values, float), floor=0.5, threshold=0.1)


@pytest.mark.parametrize("shape", SHAPES)
def test_noisy_curves_on_flights_five_days_apart(shape):
    rng, days, fine = np.random.default_rng(0), np.arange(0, 66, 5), np.linspace(-30, 0, 3001)
    lead = fine[np.argmax(SHAPES[shape](fine) >= 0.1)]
    errors = []
    for peak in rng.uniform(27, 37, 100):
        found = curve(rng.poisson(300 * SHAPES[shape](days - peak)), days)
        errors.append([found.onset_day - peak - lead, found.peak_day - peak])
    assert (np.abs(errors).mean(axis=0) < 1.2).all()


@pytest.mark.parametrize(
    ("values", "flags", "known"),
    [
        ([0, 10, 20, 10, 0], (), "onset_day peak_day end_day height area"),
        ([0, 0.2, 0, 0], ("no_flowering",), "height area"),
        ([0, 5, 20], ("peak_at_edge",), ""),
        ([20, 5, 0], ("peak_at_edge",), ""),
        ([0, 5, 20, 19.5], ("peak_at_edge",), ""),
        ([0, 5, 20, NAN], ("peak_at_edge",), ""),
        ([NAN, 20, NAN, 0], ("few_dates",), ""),
        ([5, 20, 10, 0], ("onset_not_seen",), "peak_day end_day height area"),
        ([0, 10, 20, 15], ("end_not_seen",), "onset_day peak_day height"),
        ([0, 10, 20, 8, NAN], ("end_not_seen", "few_dates"), "onset_day peak_day height"),
        ([NAN, 0, 20, 0, NAN], (), "onset_day peak_day end_day height area"),
        ([0, 10, NAN, 10, 0], ("few_dates",), ""),
        ([0, 3, 6, 10, NAN, 10, 6, 3, 0], ("few_dates",), "onset_day peak_day end_day"),
        ([0, NAN, NAN, NAN, NAN, 20, 5, 0], ("few_dates",), ""),
    ],
)
def test_only_what_the_flights_enclose_is_given(values, flags, known):
    found = vars(curve(values))
    assert found.pop("flags") == flags
    assert [name for name, value in found.items() if np.isfinite(value)] == known.split()


@pytest.mark.parametrize(("gap", "given"), [(5, True), (7, True), (14, False)])
def test_gaps_are_judged_against_the_bloom(gap, given):
    days = np.arange(0, 85, gap)
    for peak in range(35, 49):
        found = curve(300 * SHAPES["narrow"](days - peak), days)
        assert found.flags == (() if given else ("few_dates",))
        assert np.isfinite([found.height, found.onset_day, found.area]).tolist() == [given] * 3


def test_a_symmetric_curve_by_hand():
    found = curve([0, 2, 20, 20, 20, 2, 0])
    assert (found.onset_day, found.peak_day, found.end_day) == pytest.approx((5, 15, 25))
    assert (found.height, found.area) == (20, 320)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.integers(1, 25), st.integers(0, 30) | st.just(NAN)), min_size=1))
def test_events_keep_their_order_within_the_flights(flights):
    gaps, values = np.transpose(flights)
    days = gaps.cumsum()
    found = curve(values, days)
    events = np.array([days[0], found.onset_day, found.peak_day, found.end_day, days[-1]])
    assert (np.diff(events[np.isfinite(events)]) >= 0).all()
    assert bool(found.flags) == np.isnan([*events, found.height, found.area]).any()


@pytest.mark.parametrize("clusters", [60, 600])
def test_uniformity_is_the_share_of_the_plot_in_flower(clusters):
    xy = np.random.default_rng(0).uniform(0, (2, 4), (clusters, 2))
    assert uniformity(shapely.box(0, 0, 2, 4), xy) > 0.85
    assert uniformity(shapely.box(0, 0, 2, 8), xy) == pytest.approx(0.5, abs=0.08)
    triangle = shapely.Polygon([(0, 0), (2, 0), (0, 4)])
    assert uniformity(triangle, xy[shapely.contains_xy(triangle, *xy.T)]) > 0.8
    assert np.isnan(uniformity(triangle, xy[:5]))
