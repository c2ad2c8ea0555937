"""A text file or a workbook as sheets of cells, before any header is looked for."""

import csv
import io
import re
import warnings
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from ..errors import RacemeError, explained
from ..i18n import tr
from .formats import FORMULA_START

TEXT_EXTENSIONS = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_EXTENSIONS = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_FILE_MB = 200
_SEPARATORS = "\t;,|"  # a tie goes to the earlier one, since a comma may be a decimal mark
_LINES_SAMPLED = 200
_GUARDED_FORMULA = re.compile("^'" + FORMULA_START.removeprefix("^"))
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\0"))


@dataclass(frozen=True)
class Sheet:
    """Rows by line number, without the empty ones. A cell is text, a number, a date or ""."""

    name: str
    rows: dict[int, list[Any]]
    separator: str = ""


def read_sheets(path: Path, name: str | None = None) -> list[Sheet]:
    """Return the sheet called `name`, else every visible sheet that holds something."""
    if path.stat().st_size > MAX_FILE_MB * 10**6:
        message = tr("{path} is larger than {limit} MB, the limit for a table.")
        raise RacemeError(message, path=path, limit=MAX_FILE_MB)
    is_workbook = path.suffix.lower() in WORKBOOK_EXTENSIONS
    sheets = _read_workbook(path, name) if is_workbook else [_read_text(path)]
    if not any(sheet.rows for sheet in sheets):
        raise RacemeError(tr("{path} is empty."), path=path)
    return [sheet for sheet in sheets if sheet.rows]


def sheet_names(path: Path) -> list[str]:
    """Return those of a workbook; none if the file is no workbook."""
    with suppress(CalamineError), CalamineWorkbook.from_path(path) as book:
        return book.sheet_names
    return []


def _read_text(path: Path) -> Sheet:
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        message = tr(
            "{path} is not in the UTF-8 encoding (line {line}). "
            "In Excel, save it as 'CSV UTF-8' or as a workbook (.xlsx)."
        )
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RacemeError(message, path=path, line=line) from error
    separator = _find_separator(text, _SEPARATORS + " " * (path.suffix.lower() == ".txt"))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = {}, 1
    try:
        for row in reader:
            rows[line] = [_GUARDED_FORMULA.sub("", cell) for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        message = tr("{path}, line {line}: a quotation mark is out of place ({error}).")
        raise RacemeError(message, path=path, line=line, error=error) from error
    return Sheet(path.name, _tidy(rows), separator)


def _find_separator(text: str, candidates: str) -> str:
    """Choose the separator that splits the most lines into the same number of cells."""
    lines = list(islice(io.StringIO(text), _LINES_SAMPLED))

    def agreeing_lines(separator: str) -> int:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):
            rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            widths.update(len(row) for row in rows if len(row) > 1)
        return max(widths.values(), default=0)

    return max(candidates, key=agreeing_lines)


def _read_workbook(path: Path, name: str | None) -> list[Sheet]:
    unreadable = explained(
        tr("{path} cannot be read as a workbook: {error}"), CalamineError, path=path
    )
    with unreadable, CalamineWorkbook.from_path(path) as book, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The default load_merged_cells")
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if name:
            wanted = name.strip().casefold()
            names = [each for each in book.sheet_names if each.strip().casefold() == wanted]
            if not names:
                message = tr("{path} has no sheet '{name}'. Its sheets are: {names}")
                listed = ", ".join(book.sheet_names)
                raise RacemeError(message, path=path, name=name, names=listed)
        return [_worksheet(book.get_sheet_by_name(each)) for each in names]


def _worksheet(sheet: CalamineSheet) -> Sheet:
    cells = sheet.to_python(skip_empty_area=False)
    # A replicate's name merged down the side holds for every row beside it.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right and cells and left < len(cells[0]):
            for row in cells[top : bottom + 1]:
                row[left] = cells[top][left]
    return Sheet(sheet.name, _tidy(dict(enumerate(cells, start=1))))


def _tidy(rows: dict[int, list[Any]]) -> dict[int, list[Any]]:
    def stripped(cell: Any) -> Any:
        return cell.translate(_INVISIBLE).strip() if isinstance(cell, str) else cell

    tidied = {line: list(map(stripped, row)) for line, row in rows.items()}
    return {line: row for line, row in tidied.items() if any(cell != "" for cell in row)}
