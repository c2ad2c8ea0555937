from ..i18n import tr
from .declaration import Algorithm, Group, Kind, named
from .export import ORTHO, POINTS, RESULTS

ALGORITHM = Algorithm(
    name="report",
    title=tr("Write a report"),
    group=Group.SEASON,
    help=tr(
        "Writes one web page about the trial, which opens offline and can be sent by email.\n\n"
        "It shows the ranking with intervals, flowering curves, maps of the field by date, the "
        "flagged plots with pictures, and the settings."
    ),
    example=(
        "raceme report traits.gpkg --observations observations.gpkg --genotypes genotypes.csv "
        "--output report.html"
    ),
    module="report.report",
    parameters=RESULTS
    + named(
        ortho=ORTHO,
        points=POINTS,
        output=Kind.FILE_OUT(
            tr("Report"), tr("A single HTML file."), required=True, extensions=("html", "htm")
        ),
    ),
)
