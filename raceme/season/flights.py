"""The season's flights: each mosaic with its day and its surface model, checked before any work."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import RacemeError
from ..files.source import Location, Source
from ..i18n import tr
from ..imagery.mosaic import Mosaic
from .dates import Calendar, Typed, check_days, date_files, read_typed
from .heights import check_elevation


@dataclass(frozen=True)
class Flight:
    mosaic: Mosaic
    day: float
    label: str  # its date or day, for messages
    surface: Source | None = None

    @property
    def key(self) -> tuple[object, ...]:
        """How the mosaic is read, for the cache."""
        return self.mosaic.crs.to_wkt(), self.mosaic.bands, self.mosaic.white


def schedule(
    mosaics: Sequence[Mosaic], dates: Sequence[Typed] | None, sowing_date: Typed | None
) -> tuple[list[Flight], Calendar]:
    """Return the flights in the order given."""
    paths = [mosaic.path for mosaic in mosaics]
    whens = date_files(paths, dates, "--dates")
    calendar = Calendar.of(whens, sowing_date)
    days = [calendar.day(when) for when in whens]
    check_days(paths, days, calendar)
    pairs = zip(mosaics, days, strict=True)
    return [Flight(mosaic, day, calendar.label(day)) for mosaic, day in pairs], calendar


def add_surfaces(
    flights: list[Flight],
    calendar: Calendar,
    surfaces: Sequence[Location],
    dates: Sequence[Typed] | None,
) -> list[Flight]:
    """Give each surface model to the flight of its date."""
    sources = [Source.existing(surface) for surface in surfaces]
    paths = [source.path for source in sources]
    days = [calendar.day(when) for when in date_files(paths, dates, "--surface-dates")]
    check_days(paths, days, calendar)
    flights = flights.copy()
    for source, day in zip(sources, days, strict=True):
        check_elevation(source)
        index = _index_of(day, flights, calendar, source.path.name)
        flights[index] = replace(flights[index], surface=source)
    return flights


def find_flight(typed: Typed, flights: list[Flight], calendar: Calendar) -> int:
    return _index_of(calendar.day(read_typed(typed)), flights, calendar, "--reference-date")


def _index_of(day: float, flights: list[Flight], calendar: Calendar, what: str) -> int:
    days = [flight.day for flight in flights]
    if day not in days:
        message = tr("{what}: there is no flight on {when}. The flights are on {flights}.")
        labels = ", ".join(flight.label for flight in flights)
        raise RacemeError(message.format(what=what, when=calendar.label(day), flights=labels))
    return days.index(day)
