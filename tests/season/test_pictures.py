import pytest

from raceme import api
from raceme.errors import RacemeError


def test_mosaics_of_one_name_show_their_own_dates(small, displaced, tmp_path):
    def images(name, trial, ortho=()):
        files = {"observations": trial / "observations.gpkg", "ortho": ortho}
        api.export(trial / "traits.gpkg", **files, images=tmp_path / name)
        return [path.read_bytes() for path in sorted((tmp_path / name).glob("*/101.jpg"))]

    trial, flights = tmp_path / "trial", []
    for path in small.flights[1:3]:
        (trial / path.stem).mkdir(parents=True)
        flights.append(displaced(path, name=f"trial/{path.stem}/odm_orthophoto.tif"))
    outputs = {name: trial / f"{name}.gpkg" for name in ("observations", "traits")}
    api.season(flights, small.plots, **outputs)
    expected = images("found", trial)
    assert len(set(expected)) == 2
    assert images("given", trial, flights[::-1]) == expected
    pages = []
    for ortho in ([], flights[::-1]):
        files = {"observations": outputs["observations"], "output": tmp_path / "report.html"}
        api.report(outputs["traits"], ortho=ortho, **files)
        pages.append(files["output"].read_text("utf-8"))
    assert pages[0] == pages[1] and "data:image/jpeg" in pages[0]
    trial = trial.rename(tmp_path / "moved")
    assert images("after", trial) == expected
    with pytest.raises(RacemeError, match="not made from"):
        images("stray", trial, [displaced(small.flights[1], name="odm_orthophoto.tif")])
