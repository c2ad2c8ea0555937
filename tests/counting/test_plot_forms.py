"""Plots in every form that users bring."""

import shutil

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely


@pytest.mark.parametrize(
    ("name", "crs"),
    [
        ("plots.shp", 32632),
        ("plots.geojson", 4326),
        ("plots.kml", 4326),
        ("plots.gpkg", 3857),
        ("plots.fgb", 25833),
    ],
)
def test_formats_and_crss(count, trial, usual, tmp_path, name, crs):
    # Left to itself, geopandas writes a folder of shapefiles and calls it plots.kml.
    trial.plots.to_crs(crs).to_file(tmp_path / name, "KML" if name.endswith("kml") else None)
    assert (tmp_path / name).is_file()
    result = count(trial.ortho, tmp_path / name)
    table = result.table.set_index("plot_id").loc[trial.plots.plot_id]
    assert table["count"].tolist() == usual.counts
    assert table.area_m2.tolist() == pytest.approx(list(usual.table.area_m2), rel=1e-4)
    assert result.table.crs == result.points.crs == crs
    assert "tessellate" not in table


@pytest.mark.parametrize("with_folder", [False, True])
def test_a_zipped_shapefile(count, trial, usual, tmp_path, with_folder):
    (folder := tmp_path / "in" / "my plots").mkdir(parents=True)
    trial.plots.to_file(folder / "plots.shp")
    archive = shutil.make_archive(
        tmp_path / "plots", "zip", folder.parent if with_folder else folder
    )
    assert count(trial.ortho, archive).counts == usual.counts


def test_a_layer_is_never_guessed(count, trial, usual, tmp_path):
    path = tmp_path / "trial.gpkg"
    usual.points.to_file(path, layer="points")
    trial.plots.to_file(path, layer="plots")
    assert count(trial.ortho, path).counts == usual.counts
    trial.plots[:1].to_file(path, layer="border")
    assert "plots, border" in count(trial.ortho, path, fails=True)
    assert count(trial.ortho, f"{path}|layername=border").counts == usual.counts[:1]
    assert "no polygons" in count(trial.ortho, f"{path}|layername=points", fails=True)


def test_a_missing_or_wrong_crs(count, trial, usual, tmp_path):
    trial.plots.to_file(tmp_path / "bare.shp")
    (tmp_path / "bare.prj").unlink()
    assert count(trial.ortho, tmp_path / "bare.shp").counts == usual.counts
    trial.plots.set_crs(32650, allow_override=True).to_file(tmp_path / "wrong.gpkg")
    message = count(trial.ortho, tmp_path / "wrong.gpkg", fails=True)
    assert all(part in message for part in ("EPSG:32650", "EPSG:32632", "600000", "overlap"))
    assert count(trial.ortho, f"{tmp_path}/wrong.gpkg|crs=EPSG:32632").counts == usual.counts


def test_a_local_site_grid(cli, count, trial, usual, tmp_path):
    local = 'LOCAL_CS["Local Coordinates (m)",UNIT["metre",1]]'  # a survey without GNSS
    ortho, plots = trial.save(tmp_path / "local.tif", crs=local), tmp_path / "local.shp"
    trial.plots.set_crs(local, allow_override=True).to_file(plots)
    assert count(ortho, plots).counts == usual.counts
    cli("count", ortho, plots, "--counts", tmp_path / "counts.geojson")
    kml = cli("count", ortho, plots, "--counts", tmp_path / "counts.kml", fails=True)
    assert "position on the Earth" in kml.output


def test_odd_geometries_keep_their_rows(count, trial, usual):
    first, second, _, fourth = trial.plots.geometry
    hole = second.centroid.buffer(0.4)
    corners = shapely.get_coordinates(second)
    notch = [corners[0], second.centroid.coords[0], np.add(second.centroid.coords[0], (0.01, 0))]
    shapes = {
        "multipart": shapely.MultiPolygon([first, fourth]),
        "3d": shapely.force_3d(second, 40),
        "holed": second.difference(hole),
        "self-touching": shapely.Polygon([*corners, *notch[1:], corners[0]]),
        "overlapping": second,
        "bow tie": shapely.Polygon(corners[[0, 2, 1, 3]]),
        "empty": shapely.Polygon(),
        "null": None,
        "line": second.boundary,
        "far": shapely.affinity.translate(second, 500),
    }
    plots = gpd.GeoDataFrame({"plot_id": list(shapes)}, geometry=list(shapes.values()), crs=32632)
    table = count(trial.ortho, plots).table.set_index("plot_id")
    assert list(table.index) == list(shapes)
    counts = table["count"]
    assert counts["multipart"] == usual.counts[0] + usual.counts[3]
    assert counts["3d"] == counts["overlapping"] == usual.counts[1]
    assert counts["self-touching"] == pytest.approx(usual.counts[1], abs=2)
    assert counts["holed"] == usual.counts[1] - usual.points.within(hole).sum()
    assert table["flags"].tolist() == [""] * 5 + ["bad_geometry"] * 4 + ["outside"]
    assert counts[["empty", "null", "line", "far"]].isna().all()


def test_a_shapefile_that_states_no_encoding(count, trial, tmp_path):
    path = tmp_path / "plots.shp"
    trial.plots.to_file(path)
    path.with_suffix(".cpg").unlink()
    assert count(trial.ortho, path).table.plot_id[1] == "油菜-2"
    trial.plots.to_file(path, encoding="GBK")
    path.with_suffix(".cpg").unlink()
    assert ".cpg" in count(trial.ortho, path, fails=True)
    path.with_suffix(".cpg").write_text("GBK")
    assert count(trial.ortho, path).table.plot_id[1] == "油菜-2"


def test_ids(count, trial):
    plots = trial.plots.drop(columns="plot_id").assign(Code=[101.0, 102.0, 102.0, None])
    assert count(trial.ortho, plots).table.plot_id.tolist() == ["#1", "#2", "#3", "#4"]
    result = count(trial.ortho, plots, "--id-field", "code")
    assert result.table.plot_id.tolist() == ["101", "102", "102", "#4"]
    assert "Duplicate plot ids in 'Code': 102" in result.output
    assert "true_count, Code" in count(trial.ortho, plots, "--id-field", "name", fails=True)


def test_the_users_fields_survive(count, trial, usual, tmp_path):
    rows = pd.array([1, None, 3, 4], "Int64")
    trial.plots.assign(Count=list("abcd"), fid=7, row=rows).to_file(tmp_path / "plots.shp")
    result = count(trial.ortho, tmp_path / "plots.shp", "--id-field", "true_count")
    assert "input_Count" in result.output
    assert result.table.input_Count.tolist() == list("abcd")
    assert result.table.input_plot_id.equals(trial.plots.plot_id)
    assert result.table.fid.tolist() == [7] * 4 and result.table.row.isna().sum() == 1
    assert result.counts == usual.counts
