import os
import shutil
import time

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import rasterio.shutil

from raceme import api, progress
from raceme.season.cache import Cache


def counted(result):
    return result.log.count(": counting ")


def test_a_new_flight_costs_only_that_flight(run_season, small, displaced):
    flights = [small.flights[0], displaced(small.flights[1], 0.3), *small.flights[2:4]]
    assert counted(run_season(flights[:3], small.plots)) == 3
    fresh = run_season(flights, small.plots)
    again = run_season(flights, small.plots)
    assert (counted(fresh), counted(again)) == (1, 0)
    pd.testing.assert_frame_equal(again.observations, fresh.observations)
    pd.testing.assert_frame_equal(again.traits, fresh.traits)


def test_an_interrupted_run_resumes(run_season, small, tmp_path):
    def cancel_in_the_second_flight(fraction):
        if fraction > 0.6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), progress.listen(cancel_in_the_second_flight):
        api.season(small.flights[:2], small.plots, traits=tmp_path / "traits.gpkg")
    assert not (tmp_path / "traits.gpkg").exists()
    assert counted(run_season(small.flights[:2], small.plots)) == 1


@pytest.mark.parametrize("virtual", [False, True])
def test_new_pixels_under_the_same_name_size_and_time(run_season, small, rewritten, virtual):
    flight = source = rewritten(small.flights[0], lambda rgb: rgb)
    if virtual:
        rasterio.shutil.copy(source, flight := source.with_suffix(".vrt"), driver="VRT")
    before, status = run_season([flight], small.plots), source.stat()
    shutil.copyfile(rewritten(small.flights[2], lambda rgb: rgb), source)
    os.utime(source, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert source.stat().st_size == status.st_size
    after = run_season([flight], small.plots)
    assert (before.observations["count"][0], after.observations["count"][0] > 50) == (0, True)


def test_settings_and_outlines_are_recounted_and_attributes_are_not(run_season, small, tmp_path):
    flights, edited = small.flights[2:3], tmp_path / "edited.gpkg"
    run_season(flights, small.plots)
    for options in (["--buffer", 0.1], ["--confidence", 0.9], ["--bands", "2,1,3"]):
        assert counted(run_season(flights, small.plots, *options)) == 1
    plots = gpd.read_file(small.plots).assign(genotype="new", plot_id=list("wxyz"))
    plots.to_file(edited)
    renamed = run_season(flights, edited)
    assert counted(renamed) == 0
    assert renamed.observations.plot_id.tolist() == list("wxyz")
    assert set(renamed.observations.genotype) == {"new"}
    plots[::-1].to_file(edited)
    assert counted(run_season(flights, edited)) == 1


def test_a_damaged_or_unwritable_cache_costs_only_time(run_season, small, tmp_path):
    flights = small.flights[2:3]
    first = run_season(flights, small.plots)
    (entry,) = (tmp_path / "cache").iterdir()
    whole = entry.read_bytes()
    for damaged in (b"", whole[:-100], whole[:200] + bytes(20) + whole[220:]):
        entry.write_bytes(damaged)
        again = run_season(flights, small.plots)
        assert counted(again) == 1
        pd.testing.assert_frame_equal(again.observations, first.observations)
    assert "cannot be kept" in run_season(flights, small.plots, "--cache", entry).log


def test_the_cache_drops_what_was_used_longest_ago(small, tmp_path, monkeypatch):
    def fetch(key):
        cache.fetch(small.flights[:1], key, lambda: computed.append(key) or {"a": np.zeros(1000)})
        time.sleep(0.02)  # the clock of file times is coarse

    monkeypatch.setattr("raceme.season.cache.MAX_BYTES", 20_000)
    cache, computed = Cache(tmp_path / "few"), []
    for key in "abacab":
        fetch(key)
    assert computed == list("abcb")
