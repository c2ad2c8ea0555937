"""A plot gets its own entry and its own hand count, or the run stops and names what settles it."""

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from raceme.api import grid, validate
from raceme.errors import RacemeError
from raceme.plots.reading import read_plots

ROWS, COLUMNS = 6, 4
CORNERS = {"corners": [5e5, 5e6, 5e5 + 12, 5e6, 5e5 + 12, 5e6 + 36], "crs": "EPSG:32631"}
DRAWN = {**CORNERS, "rows": ROWS, "columns": COLUMNS}
ROW, COLUMN = np.divmod(np.arange(ROWS * COLUMNS), COLUMNS)
NUMBERINGS = {
    "along rows": 1 + COLUMNS * ROW + COLUMN,
    "up columns": 1 + ROWS * COLUMN + ROW,
    "serpentine": 1 + COLUMNS * ROW + np.where(ROW % 2, COLUMNS - 1 - COLUMN, COLUMN),
    "from the north": 1 + COLUMNS * (ROWS - 1 - ROW) + COLUMN,
    "by range": 101 + 100 * ROW + COLUMN,
    "shuffled": 1 + np.random.default_rng(0).permutation(len(ROW)),
}
TRUTH = [f"G{row + 1}-{column + 1}" for row, column in zip(ROW, COLUMN, strict=True)]


def polygons(**columns):
    x, y = 5e5 + 3 * COLUMN, 5e6 + 6 * ROW
    return gpd.GeoDataFrame(columns, geometry=shapely.box(x, y, x + 2, y + 5), crs=32631)


def where(plots):
    """Return the genotype that belongs where each plot lies."""
    x, y = (plots.centroid.x - 5e5) // 3 + 1, (plots.centroid.y - 5e6) // 6 + 1
    return [f"G{row:.0f}-{column:.0f}" for row, column in zip(y, x, strict=True)]


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    def write(table, shuffle=0):
        table, folder = (
            pd.DataFrame(table) if type(table) is dict else table,
            tmp_path_factory.mktemp("t"),
        )
        table = table.sample(frac=1, random_state=shuffle) if shuffle else table
        if isinstance(table, gpd.GeoDataFrame):
            table.to_file(path := folder / "plots.gpkg")
        else:
            table.to_csv(path := folder / "book.csv", index=False)
        return path

    return write


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    ours=st.sampled_from([None, "drawn", "id", "ID", "Plot", "plot_id", "PLOT_NO", "label"]),
    theirs=st.sampled_from([None, "id", "ID", "plot", "plot_number", "PlotID"]),
    numberings=st.tuples(*[st.sampled_from(list(NUMBERINGS))] * 2),
    is_renumbered=st.booleans(),
    headers=st.sampled_from(
        [("row", "col"), ("row_number", "col_number"), ("Range", "Pass"), ("fieldRow", "fieldCol")]
    ),
    has_places=st.booleans(),
    shuffle=st.integers(1, 99),
)
def test_a_plot_gets_its_own_entry_or_the_run_stops(
    save, ours, theirs, numberings, is_renumbered, headers, has_places, shuffle
):
    own, other = numberings if is_renumbered else numberings[:1] * 2
    own = "along rows" if ours == "drawn" else own
    is_read = headers[0].startswith("row")
    book = {"gen": TRUTH, headers[0]: ROW + 1, headers[1]: COLUMN + 1}
    book = save(book | ({theirs: NUMBERINGS[other]} if theirs else {}), shuffle + 1)
    attributes = {ours: NUMBERINGS[own]} if ours else {}
    attributes |= {"row": ROW + 1, "column": COLUMN + 1} if has_places else {}
    source = DRAWN if ours == "drawn" else {"plots": save(polygons(**attributes), shuffle)}
    try:
        plots = grid(**source, field_book=book)
    except RacemeError as error:
        assert not is_read or (own != other and theirs), error
        assert "--" in str(error)
    else:
        assert plots.gen.tolist() == where(plots)


def test_a_breedbase_layout_is_joined_by_its_rows_and_columns(save):
    numbers = NUMBERINGS["up columns"]
    book = {"plot_name": [f"osr_{n}" for n in numbers], "accession_name": TRUTH}
    book |= {"plot_number": numbers, "range_number": "", "row_number": ROW + 1}
    plots = grid(**CORNERS, field_book=save(book | {"col_number": COLUMN + 1}))
    assert plots.accession_name.tolist() == where(plots)
    assert plots.plot_id.tolist() == plots.plot_number.astype(str).tolist()


def test_a_breedbase_database_id_is_not_taken_for_the_plot_number(save):
    numbers = NUMBERINGS["along rows"]
    book = save({"plot_id": numbers + 2, "plot_number": numbers, "gen": TRUTH})
    with pytest.raises(RacemeError, match="--book-id"):
        grid(plots=save(polygons(Plot=numbers)), field_book=book)
    for options in ({"Plot": numbers}, {"plot_number": numbers}):
        named = {"book_id": "plot_number"} if "Plot" in options else {}
        plots = grid(plots=save(polygons(**options)), field_book=book, **named)
        assert plots.gen.tolist() == where(plots)


def test_fieldhub_fillers_do_not_renumber_the_trial(save):
    numbers = np.where(np.arange(24) < 22, 100 + NUMBERINGS["serpentine"], 0)
    book = {"ID": np.arange(1, 25), "LOCATION": "Rennes", "PLOT": numbers, "ROW": ROW + 1}
    plots = grid(**CORNERS, field_book=save(book | {"COLUMN": COLUMN + 1, "TREATMENT": TRUTH}))
    assert plots.TREATMENT.tolist() == where(plots)
    assert plots.plot_id.tolist() == [*numbers[:22].astype(str), "#r6c3", "#r6c4"]


def test_a_book_without_places_is_not_joined_by_its_serial_id(save):
    book = save({"ID": np.arange(1, 25), "PLOT": NUMBERINGS["by range"], "gen": TRUTH})
    with pytest.raises(RacemeError, match="--first-id"):
        grid(**DRAWN, field_book=book)


@pytest.mark.parametrize("name", ["field_sample.csv", "rtk_sample.csv"])
def test_field_book_files(reference, name):
    book = pd.read_csv(path := reference / "data/field-books" / name)
    plots = grid(**CORNERS, field_book=path).dropna(subset="seed_name")
    assert dict(zip(plots.plot_id, plots.row, strict=True)) == dict(
        zip(book.plot_id, book.row, strict=True)
    )


def test_two_serial_numbers_need_a_say_so(save):
    serial = np.arange(1, 25)
    files = {"plots": save(polygons(id=serial)), "field_book": save({"ID": serial, "gen": TRUTH})}
    with pytest.raises(RacemeError, match="--join id"):
        grid(**files)
    assert (
        grid(**files, join="id").gen.tolist() == grid(**files, id_field="id").gen.tolist() == TRUTH
    )


def test_genotypes_that_disagree_stop_a_join_unless_few_were_corrected(save):
    numbers = NUMBERINGS["along rows"]
    plots = save(polygons(plot=numbers, genotype=TRUTH))
    with pytest.raises(RacemeError, match="'genotype' would contradict"):
        grid(plots=plots, field_book=save({"plot": NUMBERINGS["up columns"], "genotype": TRUTH}))
    corrected = ["Darmor", *TRUTH[1:]]
    joined = grid(plots=plots, field_book=save({"plot": numbers, "genotype": corrected}))
    assert joined.book_genotype.tolist() == corrected


@pytest.mark.parametrize(
    ("columns", "first"),
    [
        ({"Plot": NUMBERINGS["by range"], "id": np.arange(24)}, "101"),
        ({"PLOT NO.": NUMBERINGS["by range"]}, "101"),
        ({"plot_id": None, "plot_name": TRUTH}, "G1-1"),
        ({"id": TRUTH}, "G1-1"),
        ({"id": np.arange(1, 25)}, "#1"),
        ({"plot": COLUMN + 1}, "#1"),
    ],
)
def test_the_id_is_found_or_made_up_so_that_it_matches_nothing(save, columns, first):
    assert read_plots(save(polygons(**columns))).plot_id[0] == first


def test_hand_counts_follow_the_plots_own_numbers(save):
    numbers, count = NUMBERINGS["serpentine"], 10 * np.arange(24)
    hand = save({"Plot": numbers, "hand_count": count}, shuffle=1)
    # 0.1.0 numbered the rows beside a field called Plot.
    old = polygons(Plot=numbers, plot_id=np.arange(1, 25).astype(str), count=count)
    assert validate(save(old), hand_counts=hand)["mae"] == 0

    unnamed = save(polygons(label=numbers, plot_id=[f"#{n}" for n in range(1, 25)], count=count))
    with pytest.raises(RacemeError, match=r"made up.*--id-field"):
        validate(unnamed, hand_counts=hand)
    labelled = save({"label": numbers, "hand_count": count})
    assert validate(unnamed, hand_counts=labelled, id_field="label")["mae"] == 0


def test_hand_counts_of_other_places_are_refused(save):
    counts = save(polygons(plot_id=NUMBERINGS["along rows"], count=5))
    hand = {"plot": NUMBERINGS["up columns"], "row": ROW, "col": COLUMN, "hand_count": 5}
    with pytest.raises(RacemeError, match="'row, col' would contradict"):
        validate(counts, hand_counts=save(hand))
