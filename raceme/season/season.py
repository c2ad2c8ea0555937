"""`season`: from the user's files to the user's files."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import geopandas as gpd
import numpy as np
import shapely

from .. import progress
from ..catalog import season_fields
from ..catalog.season import THRESHOLD_PERCENT
from ..counting.counter import Counter, Settings
from ..errors import RacemeError
from ..files.outputs import Outputs
from ..files.source import Location, Source
from ..i18n import tr
from ..imagery.mosaic import Mosaic
from ..plots import flags
from ..plots.align.layout import Layout
from ..plots.reading import outlines_on, read_plots
from . import tables
from .cache import Cache
from .dates import Calendar, Typed
from .flights import Flight, add_surfaces, find_flight, schedule
from .heights import check_elevation
from .observing import Observation, Observer
from .placement import Placement, Placer, Status
from .traits import derive_traits

log = logging.getLogger(__name__)

MAX_OBSERVATIONS = 5_000_000


@dataclass(frozen=True)
class Season:
    observations: gpd.GeoDataFrame
    traits: gpd.GeoDataFrame


def season(
    orthos: Sequence[Location],
    plots: Location,
    *,
    observations: Location | None = None,
    traits: Location | None = None,
    points: Location | None = None,
    id_field: str | None = None,
    dates: Sequence[Typed] | None = None,
    sowing_date: Typed | None = None,
    buffer: float = 0,
    surfaces: Sequence[Location] | None = None,
    surface_dates: Sequence[Typed] | None = None,
    terrain: Location | None = None,
    threshold: float = THRESHOLD_PERCENT,
    reference_date: Typed | None = None,
    ignore_drift: bool = False,
    model: Location | None = None,
    confidence: float | None = None,
    model_pixel_size: float | None = None,
    bands: Sequence[str | int] | None = None,
    white_level: float | None = None,
    cache: Location | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Season:
    """Count many flights. Return `.observations` and `.traits`, and write the files named."""
    destinations = {"observations": observations, "traits": traits, "points": points}
    with Outputs(destinations, [*orthos, plots, model, *(surfaces or ()), terrain]) as outputs:
        layer = read_plots(plots, id_field, unique_ids=True)
        _check_inputs(len(orthos), len(layer), surfaces, terrain)
        colour: dict[str, Any] = {"bands": bands, "white": white_level}
        mosaics = [Mosaic.open(ortho, default_crs=layer.crs, **colour) for ortho in orthos]
        flights, calendar = schedule(mosaics, dates, sowing_date)
        flights = add_surfaces(flights, calendar, surfaces or (), surface_dates)
        flights.sort(key=lambda flight: flight.day)
        reference = find_flight(reference_date, flights, calendar) if reference_date else None
        layer, rows = _lay_on(flights, layer)
        settings = Settings(float(buffer), confidence, model_pixel_size=model_pixel_size)
        counter = Counter(model, settings, workers=workers, scheduler=scheduler)

        layout, store = Layout(layer.geometry), Cache(cache)
        if ignore_drift or len(flights) == 1:
            placements = [Placement(Status.UNCHECKED, np.zeros((len(layer), 2)))] * len(flights)
        else:
            with progress.step(0, 0.05):
                placements = Placer(layout, rows, store, workers).place(flights, reference)
        observer = Observer(counter, layout, store, Source.parse(terrain) if terrain else None)
        with progress.step(0.05, 0.95):
            seen = _observe(observer, flights, placements)

        days = np.array([flight.day for flight in flights], float)
        doubtful = np.array([each.status is Status.DOUBTFUL for each in placements])
        measured = [each.plots for each in seen]
        derived = derive_traits(measured, days, doubtful, calendar, threshold / 100)
        result = Season(
            tables.observation_layer(layer, seen, days, calendar),
            tables.trait_layer(layer, derived),
        )
        record = counter.provenance | _timeline(flights, placements, calendar)
        record |= {"plots": Source.parse(plots).path.name, "threshold": threshold}
        record["settings"] |= {"id_field": id_field, "threshold": threshold, **colour}
        record["settings"] |= {"terrain": terrain, "reference_date": reference_date}
        outputs.write("observations", result.observations, record)
        outputs.write("traits", result.traits, record)
        if "points" in outputs:
            outputs.write("points", tables.point_layer(layer, seen, days, calendar), record)
    _summarise(result, calendar)
    return result


def _check_inputs(
    flights: int, plots: int, surfaces: Sequence[Location] | None, terrain: Location | None
) -> None:
    if not flights:
        raise RacemeError(tr("Give at least one orthomosaic."))
    if flights * plots > MAX_OBSERVATIONS:
        message = tr("{flights:,} flights of {plots:,} plots are past the limit of {limit:,} rows.")
        raise RacemeError(message.format(flights=flights, plots=plots, limit=MAX_OBSERVATIONS))
    if bool(surfaces) != bool(terrain):
        raise RacemeError(tr("Canopy height needs both --surfaces and --terrain."))
    if terrain:
        check_elevation(terrain)


def _lay_on(flights: list[Flight], plots: gpd.GeoDataFrame) -> tuple[gpd.GeoDataFrame, np.ndarray]:
    """Check that each flight shows some plots. Return them with a CRS, and those on the first."""
    first, *others = (flight.mosaic for flight in flights)
    rows = np.flatnonzero(shapely.intersects(outlines_on(first, plots), first.footprint))
    plots = plots.set_crs(plots.crs or first.crs)
    for mosaic in others:
        outlines_on(mosaic, plots)
    return plots, rows


def _observe(
    observer: Observer, flights: list[Flight], placements: list[Placement]
) -> list[Observation]:
    seen = []
    for index, (flight, placement) in enumerate(zip(flights, placements, strict=True)):
        with progress.step(index / len(flights), (index + 1) / len(flights)):
            seen.append(observer.observe(flight, placement))
            progress.report(1)
    return seen


def _timeline(
    flights: list[Flight], placements: list[Placement], calendar: Calendar
) -> dict[str, Any]:
    return {
        "day_origin": "sowing" if calendar.from_sowing else "year",
        "sowing_date": calendar.day_zero if calendar.from_sowing else None,
        "flights": [
            {
                "mosaic": flight.mosaic.path,
                "date": flight.label if calendar.day_zero else None,
                "day": flight.day,
                "alignment": placement.status.value,
                "surface": flight.surface,
            }
            for flight, placement in zip(flights, placements, strict=True)
        ],
    }


def _summarise(result: Season, calendar: Calendar) -> None:
    traits = result.traits
    message = tr("{dated:,} of {plots:,} plots have a day of peak flowering.")
    log.info(message.format(dated=traits[season_fields.PEAK_DAY].count(), plots=len(traits)))
    if not calendar.day_zero:
        log.info(tr("Days count from sowing. Give the --sowing-date to get dates as well."))
    elif not calendar.from_sowing:
        log.info(tr("Days are days of the year. Give the --sowing-date to count from sowing."))
    for table, message in (
        (result.observations, tr("{count:,} observation(s) are flagged '{flag}'.")),
        (traits, tr("{count:,} plot(s) are flagged '{flag}'.")),
    ):
        for flag, count in flags.totals(table).items():
            log.warning(message.format(count=count, flag=flag))
