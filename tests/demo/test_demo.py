import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import rasterio
from rendering import render_plot

from raceme.demo import demo


@pytest.fixture(scope="module")
def sample(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo") / "new folder"
    cli("demo", "--folder", folder)
    return folder


def test_the_sample_is_counted_within_a_few_percent(cli, sample, tmp_path):
    cli("count", sample / "ortho.tif", sample / "plots.gpkg", "--counts", tmp_path / "counts.csv")
    counts = pd.read_csv(tmp_path / "counts.csv")
    assert (counts["count"] - counts.true_count).abs().sum() < 0.03 * counts.true_count.sum()


def test_the_sample_says_that_it_is_rendered(sample):
    assert "rendered" in (sample / "README.txt").read_text()
    with rasterio.open(sample / "ortho.tif") as mosaic:
        assert "Rendered" in mosaic.tags()["TIFFTAG_IMAGEDESCRIPTION"]
    book = pd.read_csv(sample / "field_book.csv", dtype={"plot_id": str})
    assert book.plot_id.tolist() == gpd.read_file(sample / "plots.gpkg").plot_id.tolist()
    assert (pd.crosstab(book.genotype, book.replicate) == 1).all(axis=None)


def test_the_sample_season_gives_back_its_curves(run_season, sample):
    flights = sorted((sample / "season").iterdir())
    traits = run_season(flights, sample / "plots.gpkg", "--sowing-date", "2024-10-01").traits
    assert (traits["flags"] == "").all()
    assert (traits.peak_day - traits.true_peak_day).abs().mean() < 0.5
    assert (traits.onset_day - traits.true_onset_day).abs().mean() < 0.75


def test_a_second_demo_is_harmless_and_a_users_file_is_kept(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "FLIGHT_DAYS", [150])
    cli("demo", "--folder", tmp_path)
    (tmp_path / "ortho.tif").unlink()
    cli("demo", "--folder", tmp_path)
    plots = gpd.read_file(tmp_path / "plots.gpkg")
    plots[:3].to_file(tmp_path / "plots.gpkg")
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert tmp_path / "ortho.tif" in before
    assert "plots.gpkg exists" in cli("demo", "--folder", tmp_path, fails=True).output
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize("gsd_m", [0.002, 0.0031, 0.01])
def test_rendered_boxes_lie_on_yellow(gsd_m):
    rgb, boxes = render_plot(1, 2, 30, np.random.default_rng(0), gsd_m)
    assert np.array_equal(rgb, render_plot(1, 2, 30, np.random.default_rng(0), gsd_m)[0])
    assert rgb.shape == (round(2 / gsd_m), round(1 / gsd_m), 3)
    assert len(boxes) == 30
    for left, top, right, bottom in boxes.round().astype(int):
        assert rgb[top:bottom, left:right, 0].mean() > rgb[..., 0].mean() + 40
