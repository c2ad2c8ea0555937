"""What a typed cell means: a label, a number in some locale, or nothing."""

import datetime
import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import pandas as pd

_MISSING = {"", "na", "n/a", "n.a.", "nan", "null", "none", ".", "-", "–", "—", "*", "?"}
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?")
_GROUPING_SPACE = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_NUMBER_WITH_MARK = {
    mark: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}([{group}]\d{{3}})+|\d+)([{mark}]\d*)?|[{mark}]\d+)([eE][+-]?\d+)?"
    )
    for mark, group in (".,", ",.")
}
_NO = {"", "0", "no", "n", "false", "f", "non", "faux", "nein", "falsch", "否"}


def label(cell: Any) -> str:
    """Return a cell as text, the way a spreadsheet shows it: 101.0 is "101", and NULL is ""."""
    if pd.isna(cell):
        return ""
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).strip()


def label_all(column: Iterable[Any]) -> list[str]:
    """Like `label`. If every one ends in ".0", a program wrote whole numbers that way."""
    texts = [label(cell) for cell in column]
    if all(re.fullmatch(r"(\d+\.0+)?", text) for text in texts):
        return [text.partition(".")[0] for text in texts]
    return texts


def key(cell: Any) -> str:
    """Return what stays of a label when letter case and spacing are ignored."""
    return " ".join(unicodedata.normalize("NFKC", label(cell)).casefold().split())


def unpadded_key(cell: Any) -> str:
    """Like `key`, and 007 is 7."""
    return re.sub(r"^0+(?=\d+$)", "", key(cell))


def is_missing(cell: Any) -> bool:
    """Tell whether a cell among numbers stands for "no value"."""
    return key(cell) in _MISSING or bool(_SPREADSHEET_ERROR.fullmatch(label(cell)))


def is_yes(cell: Any) -> bool:
    """Tell whether a cell holds a tick or a remark, rather than nothing or a "no"."""
    return not is_missing(cell) and key(cell) not in _NO


def readings(text: str) -> dict[str, float]:
    """Return the number that `text` is under each decimal mark that makes sense of it."""
    plain = _GROUPING_SPACE.sub("", unicodedata.normalize("NFKC", text).replace("−", "-"))
    return {
        mark: float(plain.replace("," if mark == "." else ".", "").replace(mark, "."))
        for mark, pattern in _NUMBER_WITH_MARK.items()
        if pattern.fullmatch(plain)
    }


@dataclass(frozen=True)
class NumberStyle:
    """How one table writes numbers. `decimal_mark` settles 1,234 and 1.234, where it is known."""

    decimal_mark: str = ""
    separator: str = ""

    @classmethod
    def of(cls, cells: Iterable[Any], separator: str) -> "NumberStyle":
        found = (readings(cell) for cell in set(cells) if isinstance(cell, str))
        marks = {mark for options in found if len(options) == 1 for mark in options}
        return cls(marks.pop() if len(marks) == 1 else "", separator)

    def parse(self, cells: Iterable[Any]) -> dict[Any, float | None]:
        """Map each distinct cell to its number: NaN if missing, None if unreadable or ambiguous."""
        distinct = set(cells)
        options = {cell: readings(cell) for cell in distinct if isinstance(cell, str)}
        mark = self.decimal_mark or self._customary_mark(options)
        return {cell: _number(cell, options.get(cell, {}), mark) for cell in distinct}

    def _customary_mark(self, column: dict[str, dict[str, float]]) -> str:
        """Semicolons go with decimal commas. But 1.234 beside 987 could be either."""
        doubtful = "".join(text for text, found in column.items() if len(set(found.values())) > 1)
        if "," in doubtful:
            return "," if self.separator == ";" and "." not in doubtful else ""
        has_hundreds = any(re.fullmatch(r"\d{3}", text) for text in column)
        return "" if has_hundreds and self.separator != "," else "."


def _number(cell: Any, options: dict[str, float], mark: str) -> float | None:
    if len(set(options.values())) == 1:
        value = next(iter(options.values()))
        return value if math.isfinite(value) else None
    if options:
        return options.get(mark)
    if is_missing(cell):
        return math.nan
    return float(cell) if isinstance(cell, int | float) and math.isfinite(cell) else None
