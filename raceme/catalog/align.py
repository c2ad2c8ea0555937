from dataclasses import replace

from ..i18n import tr
from .count import BANDS, ID_FIELD, ORTHO, PLOTS, WHITE_LEVEL, WORKERS
from .declaration import Algorithm, Group, Kind, named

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
    parameters=named(
        ortho=ORTHO,
        plots=replace(PLOTS, positional=True),
        id_field=ID_FIELD,
        max_shift=Kind.NUMBER(
            tr("Largest shift of the trial (m)"),
            tr("How far all plots may move together."),
            default=MAX_SHIFT_M,
            limits=(0, 5),
        ),
        max_plot_shift=Kind.NUMBER(
            tr("Largest further shift of a plot (m)"),
            tr("How far each plot may then move on its own. 0 keeps the grid rigid."),
            default=MAX_PLOT_SHIFT_M,
            limits=(0, 5),
        ),
        bands=BANDS,
        white_level=WHITE_LEVEL,
        workers=WORKERS,
        output=Kind.POLYGONS_OUT(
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
