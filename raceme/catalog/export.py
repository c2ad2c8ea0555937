from ..i18n import tr
from .declaration import Algorithm, Group, Kind, named

RACEME, FIELD_BOOK, BRAPI = "raceme", "field-book", "brapi"

RESULTS = named(
    traits=Kind.TABLE(
        tr("Counts or flowering traits"),
        tr("One row for each plot: the counts of one flight, or the traits of a season."),
        required=True,
        positional=True,
    ),
    observations=Kind.TABLE(tr("Observations"), tr("The season's table of plots by date.")),
    genotypes=Kind.TABLE(tr("Genotypes"), tr("The table of adjusted means.")),
    genotype=Kind.FIELD(
        tr("Genotype field"),
        tr("Left empty: the one behind the adjusted means, else genotype, variety or entry."),
        parent="traits",
    ),
    study=Kind.TEXT(tr("Name of the trial"), tr("The report's title, and BrAPI's studyName.")),
)
ORTHO = Kind.RASTERS(
    tr("Orthomosaics for the plot images"),
    tr("Left empty: where they were when counted, or beside the results."),
)
POINTS = Kind.POINTS(tr("Flower clusters"), tr("Circled in the plot images."))

ALGORITHM = Algorithm(
    name="export",
    title=tr("Export for breeding software"),
    group=Group.SEASON,
    help=tr(
        "Writes the results as a formatted workbook, and as long and wide tables.\n\n"
        "The workbook holds the observations, plot traits and genotypes, with a definition of each "
        "variable and the settings behind them. The long and wide tables can take the column names "
        "of the Field Book app or of BrAPI."
    ),
    example=(
        "raceme export traits.gpkg --observations observations.gpkg --genotypes genotypes.csv "
        "--output trial.xlsx --long long.csv --names brapi"
    ),
    module="export.export",
    parameters=RESULTS
    + named(
        names=Kind.CHOICE(
            tr("Column names"),
            tr("Of the long and wide tables."),
            default=RACEME,
            choices=((RACEME, "Raceme"), (FIELD_BOOK, "Field Book"), (BRAPI, "BrAPI")),
        ),
        date=Kind.TEXT(
            tr("Date of a single flight"),
            tr("As YYYY-MM-DD, for counts, which hold no date of their own."),
        ),
        ortho=ORTHO,
        points=POINTS,
        output=Kind.FILE_OUT(
            tr("Workbook"),
            tr("Observations, plot traits, genotypes, variables and provenance."),
            extensions=("xlsx",),
        ),
        long=Kind.TABLE_OUT(tr("Long table"), tr("One row for each plot, date and variable.")),
        wide=Kind.TABLE_OUT(
            tr("Wide table"), tr("One row for each plot, with a column for each variable and date.")
        ),
        images=Kind.FOLDER_OUT(tr("Plot images"), tr("A picture of each plot on each flight.")),
    ),
)
