"""A small rendered trial that tests save in many forms."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import geopandas as gpd
import numpy as np
import pytest
import rasterio
import shapely
from rasterio.transform import Affine
from rendering import render_plot

from raceme.demo.canopy import GSD_M, render_soil

CRS = "EPSG:32632"
TO_MAP = Affine.translation(600_000, 5_760_000) * Affine.scale(GSD_M, -GSD_M)  # at 52° N
CLUSTERS = [60, 150, 0, 110]
PLOT_PX = (420, 640)


@dataclass
class Trial:
    folder: Path
    rgba: np.ndarray
    plots: gpd.GeoDataFrame
    transform = TO_MAP

    @property
    def ortho(self):
        return self.folder / "ortho.tif"

    @property
    def plot_file(self):
        return self.folder / "plots.gpkg"

    def save(self, path, pixels=None, tags=None, **profile):
        """Write height × width × bands pixels, by default where the trial lies."""
        pixels = self.rgba if pixels is None else pixels
        height, width, count = pixels.shape
        profile = {"driver": "GTiff", "crs": CRS, "transform": TO_MAP} | profile
        with rasterio.open(
            path, "w", profile.pop("driver"), width, height, count, dtype=pixels.dtype, **profile
        ) as out:
            out.write(pixels.transpose(2, 0, 1))
            if tags:
                out.colorinterp = [rasterio.enums.ColorInterp[tag] for tag in tags.split()]
        return path


@pytest.fixture(scope="session")
def trial(tmp_path_factory):
    """Four plots turned by 12°, with an unflown corner away from them."""
    rng = np.random.default_rng(7)
    rgb = render_soil(1400, 1750, rng)
    outlines = []
    for index, clusters in enumerate(CLUSTERS):
        plot, _ = render_plot(*np.multiply(PLOT_PX, GSD_M), clusters, rng)
        place = Affine.translation(380, 60) * Affine.rotation(12)
        place *= Affine.translation(index % 2 * 500, index // 2 * 720)
        matrix = np.reshape(place[:6], (2, 3))
        cv2.warpAffine(plot, matrix, rgb.shape[1::-1], rgb, cv2.INTER_CUBIC, cv2.BORDER_TRANSPARENT)
        outline = shapely.box(0, 0, *PLOT_PX)
        outlines.append(shapely.affinity.affine_transform(outline, (TO_MAP * place).to_shapely()))
    rgba = np.dstack([rgb.clip(1, 254), np.full(rgb.shape[:2], 255, np.uint8)])
    rgba[:200, :330] = 0
    columns = {"plot_id": ["007", "油菜-2", "=1+1", "4"], "true_count": CLUSTERS}
    plots = gpd.GeoDataFrame(columns, geometry=outlines, crs=CRS)
    trial = Trial(tmp_path_factory.mktemp("trial"), rgba, plots)
    trial.save(
        trial.ortho, tiled=True, compress="deflate", zlevel=1, photometric="RGB", alpha="YES"
    )
    plots.to_file(trial.plot_file)
    return trial


@pytest.fixture(scope="session")
def count(cli, trial, tmp_path_factory):
    """Run `raceme count` and read its results. Plots may be a file or a GeoDataFrame."""

    def run(ortho=trial.ortho, plots=trial.plot_file, *options, fails=False):
        folder = tmp_path_factory.mktemp("count")
        if isinstance(plots, gpd.GeoDataFrame):
            plots.to_file(plots := tmp_path_factory.mktemp("plots") / "plots.gpkg")
        inputs = [ortho, plots] if plots else [ortho]
        outputs = ["--counts", folder / "counts.gpkg", "--points", folder / "points.gpkg"]
        result = cli("count", *inputs, *outputs, *options, fails=fails)
        if fails:
            assert not list(folder.iterdir())
            return result.output
        result.table, result.points = (gpd.read_file(path) for path in outputs[1::2])
        result.counts, result.folder = result.table["count"].tolist(), folder
        return result

    return run


@pytest.fixture(scope="session")
def usual(count):
    """The result on the trial as first saved."""
    return count()
