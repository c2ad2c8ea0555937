"""Rendered and real flights, and ways to spoil them, for the tests of the engine."""

import shutil
import subprocess
import sys
from types import SimpleNamespace

import geopandas as gpd
import numpy as np
import pytest
import rasterio
from rasterio.transform import Affine

from raceme.demo.field import RenderedField


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """Keep every test's flights out of the user's cache, and out of the other tests'."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """Four plots on five flights: one that flowers, one early, one late and one that never does."""
    folder = tmp_path_factory.mktemp("small")
    field = RenderedField(2, 2, np.random.default_rng(1), plot_m=(1.1, 1.3))
    field.plots.assign(genotype=list("ABCD")).to_file(folder / "plots.gpkg")
    clusters = np.array([[0, 30, 60, 30, 0], [60, 40, 20, 0, 0], [0, 0, 25, 50, 30], [0] * 5])
    flights = [folder / f"2025-03-{day:02}.tif" for day in range(1, 22, 5)]
    for path, counts in zip(flights, clusters.T, strict=True):
        field.fly(path, counts)
    return SimpleNamespace(flights=flights, plots=folder / "plots.gpkg", clusters=clusters)


@pytest.fixture(scope="session")
def real_trial(reference, tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    command = [reference / "tools/make_trial.py", reference / "data/rfrb", folder]
    options = ["--plots", "6", "--angle", "12", "--compress", "none"]
    subprocess.run([sys.executable, *command, *options], check=True, capture_output=True)
    return folder


@pytest.fixture(scope="session")
def potato(reference):
    return reference / "data/mosaics/potato-trial"


@pytest.fixture
def run_season(cli, tmp_path):
    def run(flights, plots, *options, fails=False):
        observations, traits = tmp_path / "observations.gpkg", tmp_path / "traits.gpkg"
        outputs = ["--observations", observations, "--traits", traits]
        log = cli("season", *flights, "--plots", plots, *outputs, *options, fails=fails).output
        if fails:
            assert not observations.exists()
            assert not traits.exists()
            return log
        return SimpleNamespace(
            observations=gpd.read_file(observations), traits=gpd.read_file(traits), log=log
        )

    return run


@pytest.fixture
def displaced(tmp_path):
    """Copy a mosaic with a wrong georeference: moved in metres, and turned about its middle."""

    def copy(path, east=0.0, north=0.0, degrees=0.0, name=None):
        target = shutil.copy(path, tmp_path / (name or path.name))
        with rasterio.open(target, "r+") as dataset:
            turn = Affine.rotation(degrees, dataset.xy(dataset.height / 2, dataset.width / 2))
            dataset.transform = Affine.translation(east, north) * turn * dataset.transform
        return target

    return copy


@pytest.fixture
def rewritten(tmp_path):
    """Copy a mosaic with `change` applied to its height × width × bands pixels."""

    def copy(path, change, name=None, **profile):
        with rasterio.open(path) as source:
            pixels = np.atleast_3d(change(source.read().transpose(1, 2, 0).copy()))
            height, width, count = pixels.shape
            scale = Affine.scale(source.width / width, source.height / height)
            profile = {"crs": source.crs, "transform": source.transform * scale, **profile}
        target = tmp_path / (name or path.name)
        with rasterio.open(
            target, "w", "GTiff", width, height, count, dtype=pixels.dtype, **profile
        ) as dataset:
            dataset.write(pixels.transpose(2, 0, 1))
        return target

    return copy
