"""Windows refuses to replace a file that another program, such as QGIS, has open."""

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' sharing rules")


@pytest.fixture(scope="module")
def trial(cli, tmp_path_factory):
    cli("demo", "--folder", folder := tmp_path_factory.mktemp("trial"))
    return folder / "ortho.tif", folder / "plots.gpkg"


@pytest.mark.parametrize(
    ("name", "held"), [("c.shp", "c.shp"), ("c.shp", "c.dbf"), ("c.csv", "c.csv")]
)
def test_a_rerun_onto_an_open_file_is_refused_and_loses_nothing(cli, trial, tmp_path, name, held):
    def files():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    count = ["count", *trial, "--counts", tmp_path / name]
    cli(*count)
    before = files()
    with (tmp_path / held).open("rb"):
        assert str(tmp_path) in cli(*count, "--buffer", 0.1, fails=True).output
    assert files() == before
    cli(*count, "--buffer", 0.1)
    assert files().keys() == before.keys()
    assert files() != before
