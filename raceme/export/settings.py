"""What made the results, under the names that the dialogs use. Folders stay private."""

from __future__ import annotations

from pathlib import PureWindowsPath
from typing import Any

from ..catalog import ALGORITHMS
from ..files import cells
from ..i18n import tr
from .results import Results, flight_name

_LABELS = {
    **{p.name: p.label for name in ("count", "season") for p in ALGORITHMS[name].parameters},
    "raceme_version": tr("Raceme version"),
    "model_sha256": tr("Model checksum (SHA-256)"),
    "classes": tr("Classes"),
    "mosaic": tr("Orthomosaic"),
    "white": tr("Value of white"),
    "day_origin": tr("Days count from"),
    "edited_points": tr("Edited points"),
}
_GENOTYPE_LABELS = {p.name: p.label for p in ALGORITHMS["genotypes"].parameters}


def settings(results: Results) -> list[tuple[str, str]]:
    record = dict(results.provenance)
    flights = record.pop("flights", [])
    record |= record.pop("settings", {})
    rows = [(_LABELS.get(name, name), value) for name, value in record.items()]
    for flight in flights:
        details = [flight.get("mosaic"), flight.get("alignment", "").replace("_", " ")]
        rows.append((flight_name(flight.get("date"), flight.get("day")), details))
    for name, value in results.genotypes_provenance.get("settings", {}).items():
        rows.append((_GENOTYPE_LABELS.get(name, name), value))
    return [(name, text) for name, value in rows if (text := _plain(value))]


def file_name(path: str) -> str:
    return PureWindowsPath(path).name  # which understands both kinds of slash


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_plain(item)}" for name, item in value.items())
    if isinstance(value, list):
        return ", ".join(filter(None, map(_plain, value)))
    text = cells.label(value)
    return file_name(text) if PureWindowsPath(text).root else text
