from ..i18n import tr
from .count import BANDS, ID_FIELD, WHITE_LEVEL, WORKERS
from .declaration import Algorithm, Group, Kind, Parameter

MAX_SHIFT_M = 1.0
MAX_PLOT_SHIFT_M = 0.7

ALGORITHM = Algorithm(
    name="align",
    title=tr("Align plots with the canopy"),
    group=Group.PLOTS,
    help=tr(
        "Moves plots onto their crop: first the whole trial, then each plot.\n\n"
        "Plots keep their size, angle and attributes, and never move as far as half the step to "
        "the next plot. Where the image shows no edge between crop and soil, a plot is not moved "
        "in that direction and is flagged. Use a flight from before the canopy closes the alleys."
    ),
    example="raceme align ortho.tif plots.gpkg --output aligned.gpkg",
    module="plots.align.align",
    parameters=(
        Parameter(
            "ortho",
            Kind.RASTER,
            tr("Orthomosaic"),
            tr("A georeferenced colour image of the trial."),
            required=True,
            positional=True,
            qgis_alias="INPUT",
        ),
        Parameter(
            "plots",
            Kind.POLYGONS,
            tr("Plots"),
            tr("One polygon for each plot, in any CRS."),
            required=True,
            positional=True,
        ),
        ID_FIELD,
        Parameter(
            "max_shift",
            Kind.NUMBER,
            tr("Largest shift of the trial (m)"),
            tr("How far all plots may move together."),
            default=MAX_SHIFT_M,
            limits=(0, 5),
        ),
        Parameter(
            "max_plot_shift",
            Kind.NUMBER,
            tr("Largest further shift of a plot (m)"),
            tr("How far each plot may then move on its own. 0 keeps the grid rigid."),
            default=MAX_PLOT_SHIFT_M,
            limits=(0, 5),
        ),
        BANDS,
        WHITE_LEVEL,
        WORKERS,
        Parameter(
            "output",
            Kind.POLYGONS_OUT,
            tr("Aligned plots"),
            tr("The plots with their own attributes and the shift of each."),
            required=True,
            style="grid",
        ),
    ),
    results=(
        ("trial_east_m", tr("Shift of the trial to the east (m)")),
        ("trial_north_m", tr("Shift of the trial to the north (m)")),
        ("placed", tr("Plots placed on their canopy")),
        ("weak", tr("Plots without enough evidence")),
    ),
)
