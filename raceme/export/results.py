"""The result files of a trial, read and checked against each other."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from ..catalog import fields
from ..errors import RacemeError, explained
from ..files import cells
from ..files.columns import columns_called, find_column, rename_clashes, require_column
from ..files.layers import read_record
from ..files.record import Record
from ..files.source import Location, Source
from ..files.tables import labels, listing, numbers, read_table
from ..i18n import tr
from ..plots.ids import GENOTYPE_NAMES
from ..plots.reading import read_plot_table
from .glossary import MEASURED, Variable

FLIGHT = "_flight"  # in observations: the date, else "day 30", else "" for one undated flight
_DAY_UNITS = {"sowing": tr("days after sowing"), "year": tr("day of the year")}


@dataclass(frozen=True)
class Results:
    """Counts of one flight are both the `plots` and the `observations`."""

    plots: pd.DataFrame
    observations: pd.DataFrame  # in the order of the flights; may be empty
    genotypes: pd.DataFrame | None
    genotype_field: str | None
    is_season: bool
    folder: Path
    record: Record  # of the plots, with the analysis of the genotypes
    files: "ResultFiles"

    @cached_property
    def flights(self) -> list[str]:
        return list(self.observations[FLIGHT].unique())

    @cached_property
    def measured(self) -> dict[str, Variable]:
        per_class = {
            fields.CLASS_COUNT_PREFIX + name: Variable(name, MEASURED[fields.COUNT].method)
            for name in self.record.classes
        }
        if not self.is_season:
            return {k: v for k, v in MEASURED.items() if _is_measured(k, self.plots)} | per_class
        days = _DAY_UNITS.get(self.record.day_origin)
        in_days = {name: replace(MEASURED[name], scale=days) for name in fields.EVENT_DAYS if days}
        return MEASURED | per_class | in_days

    @cached_property
    def observed_variables(self) -> list[str]:
        return [name for name in self.observations.columns if name in self.measured]

    @cached_property
    def plot_variables(self) -> list[str]:
        return [name for name in self.plots.columns if self.is_season and name in self.measured]

    @cached_property
    def genotype_of(self) -> pd.Series:
        """Each plot id's genotype, or ""."""
        names = self.plots[self.genotype_field].map(cells.label) if self.genotype_field else ""
        return pd.Series(names, self.plots.index, dtype=object).set_axis(self.plots[fields.PLOT_ID])


@dataclass(frozen=True)
class ResultFiles:
    """What goes with the table of plots."""

    observations: Location | None = None
    genotypes: Location | None = None
    genotype: str | None = None
    study: str | None = None
    ortho: Sequence[Location] = ()
    points: Location | None = None

    def __iter__(self) -> Iterator[Location | None]:
        return iter([self.observations, self.genotypes, self.points, *self.ortho])


def read_results(traits: Location, files: ResultFiles, date: str | None = None) -> Results:
    observations, genotypes, genotype = files.observations, files.genotypes, files.genotype
    means = _read_genotypes(genotypes) if genotypes else None
    record = read_record(traits if read_record(traits).model else observations or traits)
    if "genotypes" in (ranked := read_record(genotypes, geometry="")).steps:
        record = record.then("genotypes", ranked.steps["genotypes"], analysis=ranked.analysis)
    likely = [genotype or record.analysis.genotype or "genotype", *GENOTYPE_NAMES]
    plots = _read_plots_table(traits, likely, fields.EVENT_DATES)
    if fields.DATE in plots and fields.DAY in plots and not plots[fields.PLOT_ID].is_unique:
        message = tr(
            "{path} holds plots by date. Give the season's traits first, and this as the "
            "observations (--observations)."
        )
        raise RacemeError(message, path=traits)
    _require_unique(plots, [fields.PLOT_ID], traits)
    plots = rename_clashes(
        plots, [fields.DATE, fields.DAY]
    )  # a field book's date is not a flight's
    is_season = bool(observations) or fields.COUNT not in plots
    if observations:
        flights = _read_observations(observations, plots, likely)
    elif is_season:
        flights = plots[[fields.PLOT_ID]].iloc[:0].assign(**{FLIGHT: ""})
    else:
        flights = plots.assign(**{FLIGHT: _iso_date(date) if date else ""})
    if genotype:
        require_column(plots, genotype, traits)
    genotype_field = next(iter(columns_called(plots, likely)), None)
    if means is not None and genotype_field and not _names_any(plots, means["genotype"]):
        message = tr("No genotype of {path} is in {traits}. Are they of the same trial?")
        raise RacemeError(message, path=genotypes, traits=traits)
    folder = Source.parse(traits).path.parent
    return Results(plots, flights, means, genotype_field, is_season, folder, record, files)


def _names_any(plots: pd.DataFrame, genotypes: pd.Series) -> bool:
    """Look in every field, since the one taken for the genotype's may be a wrong guess."""
    known = set(map(cells.key, genotypes))
    return any(not known.isdisjoint(map(cells.key, column)) for _, column in plots.items())


def _read_plots_table(
    location: Location, as_text: list[str], date_fields: tuple[str, ...]
) -> pd.DataFrame:
    table = read_plot_table(location, as_text=as_text)
    for name in table.columns:
        if name in date_fields:
            table[name] = _dates(labels(table, name, location), name, location)
        elif _is_measured(name, table) and not pd.api.types.is_numeric_dtype(table[name]):
            table[name] = numbers(table, name, location)
    return table.reset_index(drop=True)


def _is_measured(name: str, table: pd.DataFrame) -> bool:
    """On the counts of one flight, a field such as `uniformity` is the breeder's own score."""
    is_of_season = fields.COUNT not in table or fields.UNTIL_DATE in table
    return name in MEASURED and (is_of_season or name in fields.COUNT_FIELDS)


def _dates(texts: pd.Series, name: str, location: Location) -> pd.Series:
    dates = pd.to_datetime(texts, format="ISO8601", errors="coerce")
    for line, text in texts[dates.isna() & ~texts.map(cells.is_missing)].items():
        message = tr("{path}, row {line}: write the date '{value}' in '{name}' as YYYY-MM-DD.")
        raise RacemeError(message, path=location, line=line, value=text, name=name)
    return dates


def _iso_date(text: str) -> str:
    with explained(tr("Write the date '{text}' as YYYY-MM-DD."), ValueError, text=text):
        return datetime.date.fromisoformat(text.strip()).isoformat()


def flight_name(date: Any, day: Any) -> str:
    return cells.label(date) or tr("day {day}").format(day=cells.label(day))


def _read_observations(location: Location, plots: pd.DataFrame, as_text: list[str]) -> pd.DataFrame:
    table = _read_plots_table(location, as_text, (fields.DATE, fields.UNTIL_DATE))
    if fields.DAY not in table:
        dates = table[require_column(table, fields.DATE, location)]
        table[fields.DAY] = (dates - pd.Timestamp(dates.min().year, 1, 1)).dt.days + 1
    table[fields.DAY] = numbers(table, fields.DAY, location)
    dates = table.get(fields.DATE, pd.Series(None, table.index))
    table[FLIGHT] = list(map(flight_name, dates, table[fields.DAY]))
    _require_unique(table, [fields.PLOT_ID, FLIGHT], location)
    ids = table[fields.PLOT_ID]
    if len(strays := ids[~ids.isin(plots[fields.PLOT_ID])].unique()):
        message = tr("{path} has plots that the traits lack: {plots}. Are they of the same run?")
        raise RacemeError(message, path=location, plots=listing(strays))
    return table.sort_values(fields.DAY, kind="stable", ignore_index=True)


def _require_unique(table: pd.DataFrame, key: list[str], location: Location) -> None:
    if len(repeated := table[fields.PLOT_ID][table.duplicated(key)].unique()):
        message = tr("{path} has more than one row for these plots: {plots}. Keep one of each.")
        raise RacemeError(message, path=location, plots=listing(repeated))


def _read_genotypes(location: Location) -> pd.DataFrame:
    texts = ["trait", "genotype"]
    table = read_table(location, expected=[*texts, "blue"], as_text=texts)
    for name in texts:
        table[name] = labels(table, name, location)
    for name in ("blue", "blue_se", "blup", "heritability"):
        table[name] = numbers(table, name, location)
    if find_column(table, "is_check"):
        table["is_check"] = labels(table, "is_check", location).map(cells.is_yes)
    return table.reset_index(drop=True)
