"""Outputs appear whole or not at all, and take nothing of the user's with them."""

import os
import sqlite3
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import geopandas as gpd
import numpy as np
import openpyxl
import pandas as pd
import pytest
import shapely

from raceme import api
from raceme.errors import RacemeError
from raceme.files.layers import read_layer, read_record
from raceme.files.outputs import Outputs
from raceme.files.record import Record

CORNERS = ["--corners", "500000,5000000,500040,5000000,500040,5000040", "--crs", "EPSG:32631"]


def squares(count, value=0):
    x = 500_000 + np.arange(count)
    shapes = shapely.box(x, 5e6, x + 0.8, 5e6 + 0.8)
    return gpd.GeoDataFrame({"value": [value] * count}, geometry=shapes, crs=32631)


def save(value, *locations):
    with Outputs(dict(enumerate(locations))) as outputs:
        for name in range(len(locations)):
            outputs.write(name, squares(3, value), Record(mosaic=str(value)))


def contents(folder):
    return {
        path.name: gpd.read_file(path).value.tolist()
        if path.suffix == ".gpkg"
        else path.read_bytes()
        for path in folder.iterdir()
    }


@pytest.mark.parametrize("exists", [False, True])
def test_runs_that_finish_at_the_same_moment_keep_each_others_layers(tmp_path, exists):
    path, finish = tmp_path / "new" / "trial.gpkg", threading.Barrier(4, timeout=30)
    if exists:
        save(0, f"{path}|layername=0")

    def run(value):
        with Outputs({"counts": f"{path}|layername={value}"}) as outputs:
            outputs.write("counts", squares(3, value), Record(mosaic=str(value)))
            finish.wait()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run, range(1, 5)))
    for value in range(not exists, 5):
        layer = f"{path}|layername={value}"
        assert (read_layer(layer).value[0], read_record(layer).mosaic) == (value, str(value))


def test_parallel_processes_share_a_package(tmp_path):
    layers = [f"{tmp_path / 'trial.gpkg'}|layername=day{number}" for number in range(12)]
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        options = {"corners": [CORNERS[1]], "crs": CORNERS[3], "columns": 2}
        source = f"from raceme import api; api.grid(output=layer, rows=rows, **{options})"
        jobs = [{"layer": layer, "rows": rows} for rows, layer in enumerate(layers, 1)]
        list(pool.map(exec, [source] * len(jobs), jobs))
    assert [len(read_layer(layer)) for layer in layers] == list(range(2, 26, 2))


def test_a_brief_lock_is_waited_for(tmp_path):
    save(0, path := tmp_path / "trial.gpkg")
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(0.3, other.rollback).start()
        save(1, path)
    assert gpd.read_file(path).value[0] == 1


def test_a_drive_without_hard_links_works(tmp_path, monkeypatch):
    def link(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", link)
    for value in (1, 2):
        save(value, tmp_path / "a.gpkg", tmp_path / "b.shp")
        assert [read_layer(tmp_path / name).value[0] for name in ("a.gpkg", "b.shp")] == [value] * 2


@pytest.mark.parametrize("failure", [KeyboardInterrupt, PermissionError])
@pytest.mark.parametrize("exist", [False, True])
def test_a_failure_at_any_move_takes_all_outputs_back(tmp_path, monkeypatch, failure, exist):
    paths = [tmp_path / name for name in ("a.gpkg", "b.shp", "c.gpkg", "d.csv")]
    if exist:
        save(1, *paths)
        (tmp_path / "b.qix").write_text("an index")
    before, replace = contents(tmp_path), Path.replace
    for fatal in range(8):  # at least six parts of the shapefile, and two of the table
        moves = iter(range(99))

        def fail_once(self, target, fatal=fatal, moves=moves):
            if next(moves) == fatal:
                raise failure
            return replace(self, target)

        monkeypatch.setattr(Path, "replace", fail_once)
        with pytest.raises((KeyboardInterrupt, RacemeError)):
            save(2, *paths)
        assert contents(tmp_path) == before


def test_a_cancel_after_the_last_move_does_not_deny_the_outputs(cli, tmp_path, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("shutil.rmtree", interrupt)
    shape = ["--rows", 2, "--columns", 2, "--output", tmp_path / "plots.csv"]
    assert "all outputs were written" in cli("grid", *CORNERS, *shape, fails=True).output
    assert len(pd.read_csv(tmp_path / "plots.csv")) == 4


@pytest.mark.parametrize("limit", [8192, 16_384, 50_000])
@pytest.mark.parametrize("extension", ["shp", "fgb", "kml", "geojson", "gpkg"])
def test_a_truncated_layer_never_replaces_a_good_one(cli, tmp_path, extension, limit):
    resource = pytest.importorskip("resource")
    save(1, path := tmp_path / f"plots.{extension}")
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limits[1]))
    try:
        result = cli("grid", *CORNERS, "--rows", 20, "--columns", 20, "--output", path, fails=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "cannot be written" in result.output
    assert contents(tmp_path) == before


def test_a_run_of_several_days_keeps_its_stage(tmp_path):
    with Outputs({"first": tmp_path / "a.csv", "second": tmp_path / "b.csv"}) as outputs:
        outputs.write("first", squares(1), Record())
        for path in tmp_path.rglob("*"):
            os.utime(path, (0, 0))
        save(1, tmp_path / "another_run.csv")
        outputs.write("second", squares(2), Record())
    assert [len(pd.read_csv(tmp_path / name)) for name in ("a.csv", "b.csv")] == [1, 2]


def test_a_workbooks_other_sheets_are_never_lost(tmp_path):
    path = tmp_path / "trial.xlsx"
    for value in (1, 2):
        save(value, f"{path}|layername=march")
    assert openpyxl.load_workbook(path)["march"]["A2"].value == 2
    with pytest.raises(RacemeError, match="would be lost: march"):
        save(3, f"{path}|layername=april")

    book = openpyxl.load_workbook(path)
    book.create_sheet("notes")
    book.save(path)
    (counts := tmp_path / "counts.csv").write_text("plot_id,count\n1,5\n")
    before = path.read_bytes()
    with pytest.raises(RacemeError, match="would be lost: notes"):
        save(3, path)
    with pytest.raises(RacemeError, match="would be lost: march, notes"):
        api.export(counts, output=path)
    assert path.read_bytes() == before
    for _ in range(2):
        api.export(counts, output=tmp_path / "own.xlsx")


def test_fields_called_geometry_are_kept(tmp_path):
    own = squares(2).rename_geometry("shape").assign(geometry=["wide", "narrow"], plot_id=[7, 8])
    own.to_file(tmp_path / "own.geojson")
    (tmp_path / "book.csv").write_text("plot_id,geometry\n7,twin row\n8,single row\n")
    plots = api.grid(plots=tmp_path / "own.geojson", field_book=tmp_path / "book.csv")
    assert plots.input_geometry.tolist() == ["wide", "narrow"]
    assert plots.book_input_geometry.tolist() == ["twin row", "single row"]
    assert plots.plot_id.tolist() == ["7", "8"] and plots.area.round(2).tolist() == [0.64] * 2


def test_a_record_is_that_of_the_layer_that_is_read(tmp_path):
    path = tmp_path / "trial.gpkg"
    with Outputs({"points": f"{path}|layername=points"}) as outputs:
        points = squares(2).set_geometry(squares(2).centroid)
        outputs.write("points", points, Record(mosaic="another flight"))
    squares(2).to_file(path, layer="counts")
    assert read_record(path) == Record()
    assert read_record(path, "Point").mosaic == "another flight"
