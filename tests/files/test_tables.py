import csv
import datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raceme.errors import RacemeError
from raceme.files.formats import write_table
from raceme.files.tables import numbers, read_table

CLEAN = "plot,genotype,yield\n007,Dà Lì,4.5\n008,=B2,1234.25\n009,G3,\n"
EXPECTED = [["007", "Dà Lì", 4.5], ["008", "=B2", 1234.25], ["009", "G3", None]]
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")


def read(tmp_path, text, encoding="utf-8", **options):
    path = tmp_path / "book.csv"
    path.write_bytes(text.encode(encoding))
    return read_table(path, **options)


def rows(table):
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    book.save(path)
    return book


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        SEMICOLONS,
        "\ufeff" + SEMICOLONS.replace("\n", "\r\n"),
        "sep=;\n" + SEMICOLONS.replace("1234", "1.234"),
        SEMICOLONS.replace("1234", "1\u202f234"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("1234.25", '"1,234.25"').replace("G3,", "G3,NA"),
        "Winter trial, north field\n\n" + CLEAN.replace("\n", ",,\n,,,,\n"),
        "Trial:;2025;\n" + SEMICOLONS + "Total;;1238,75\n",
        CLEAN.replace("=B2", "'=B2").replace("009", "plot,genotype,yield\n009"),
    ],
)
def test_text_files_as_spreadsheets_save_them(tmp_path, text):
    table = read(tmp_path, text)
    assert list(table.columns) == ["plot", "genotype", "yield"]
    assert rows(table) == EXPECTED


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        (CLEAN, "cp1252", r"UTF-8 encoding \(line 2\)"),
        (CLEAN.replace("4.5", "4,5"), "utf-8", "row 2: there are more cells"),
        (CLEAN.replace("=B2", '"B2'), "utf-8", "line 3: a quotation mark"),
        (CLEAN.replace("4.5", "4.5 t"), "utf-8", "row 2: '4.5 t' in 'yield' is not a number"),
        ('plot,yield\n1,"1,234"\n2,987\n', "utf-8", "thousands separator"),
        ("plot;yield\n1;1.234\n2;987\n", "utf-8", "thousands separator"),
        (";;\n\n", "utf-8", "is empty"),
    ],
)
def test_what_cannot_be_read_for_certain_names_its_cause(tmp_path, text, encoding, cause):
    with pytest.raises(RacemeError, match=cause):
        numbers(read(tmp_path, text, encoding), "yield", "book.csv")


def test_names_that_look_like_numbers_stay_as_typed(tmp_path):
    table = read(tmp_path, "plot_id,line,code\n1.1,1.10,12E3\n1.10,2,5\n", as_text=["LINE"])
    assert rows(table) == [["1.1", "1.10", "12E3"], ["1.10", "2", "5"]]


def test_a_workbook_with_a_title_notes_and_merged_replicates(tmp_path):
    path = tmp_path / "book.xlsx"
    sown = datetime.datetime(2024, 10, 1)
    lines = [
        ["Trial"],
        [],
        ["rep", "plot", "sown", "y"],
        ["I", 1, sown, 1.234],
        [None, 2, sown, "4,5"],
    ]
    book = workbook(path, Notes=[["Sown late"]], Data=lines)
    book["Data"].merge_cells("A4:A5")
    book.save(path)
    table = read_table(path, expected=["PLOT"])
    assert rows(table) == [["I", 1, "2024-10-01", 1.234], ["I", 2, "2024-10-01", 4.5]]
    assert list(table.index) == [4, 5]


def test_sheets_are_never_guessed_at(tmp_path):
    path = tmp_path / "book.xlsx"
    workbook(path, North=[["plot"], [1]], South=[["plot"], [2]])
    with pytest.raises(RacemeError, match="North, South"):
        read_table(path, expected=["plot"])
    with pytest.raises(RacemeError, match="no sheet 'East'"):
        read_table(path, "East")
    assert rows(read_table(path, "south")) == rows(read_table(f"{path}|layername=South")) == [[2]]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(
            st.text('=+-@",;\t 07é油', min_size=1).map(str.strip).filter(bool),
            st.floats(-1e9, 1e9),
        ),
        min_size=1,
    )
)
def test_what_raceme_writes_it_reads_back(tmp_path_factory, records):
    path = tmp_path_factory.mktemp("table") / "out.csv"
    write_table(pd.DataFrame(records, columns=["plot_id", "value"]), path, "", {})
    table = read_table(path, expected=["plot_id", "value"])
    ids, values = zip(*records, strict=True)
    assert list(table["plot_id"]) == list(ids)
    np.testing.assert_allclose(numbers(table, "value", path), values)
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert not any(row[0].startswith(("=", "@")) for row in csv.reader(file))
