from ..i18n import tr
from .declaration import Algorithm, Group, Kind, Parameter

SHEET = Parameter(
    "sheet",
    Kind.TEXT,
    tr("Sheet"),
    tr("The workbook's sheet to read. It is needed when several sheets would fit."),
)


def _design_field(name: str, label: str, help: str) -> Parameter:
    return Parameter(name, Kind.FIELD, label, help, parent="table")


ALGORITHM = Algorithm(
    name="genotypes",
    title=tr("Rank genotypes"),
    group=Group.SEASON,
    help=tr(
        "Turns values per plot into adjusted means, BLUPs and heritability for each genotype.\n\n"
        "The model is fitted by REML, with replicates fixed, and blocks, rows and columns random. "
        "Plots may be missing, and only some genotypes need to be replicated. Flagged and "
        "excluded plots are left out. Outliers are listed, and stay in."
    ),
    example=(
        "raceme genotypes traits.gpkg --trait peak_day,auc --genotype entry --replicate rep "
        "--block block --output genotypes.csv"
    ),
    module="genotypes.genotypes",
    parameters=(
        Parameter(
            "table",
            Kind.TABLE,
            tr("Values per plot"),
            tr("Counts, flowering traits or any table with one row for each plot."),
            required=True,
            positional=True,
            qgis_alias="INPUT",
        ),
        Parameter(
            "trait",
            Kind.FIELDS,
            tr("Traits"),
            tr("The numeric fields to analyse, each on its own."),
            required=True,
            parent="table",
        ),
        Parameter(
            "genotype",
            Kind.FIELD,
            tr("Genotype field"),
            tr("The field that names the variety or line."),
            required=True,
            parent="table",
        ),
        _design_field("replicate", tr("Replicate field"), tr("A fixed effect.")),
        _design_field("block", tr("Block field"), tr("A random effect, within replicates.")),
        _design_field("row", tr("Row field"), tr("A random effect, across the whole trial.")),
        _design_field("column", tr("Column field"), tr("A random effect, across the whole trial.")),
        Parameter(
            "checks",
            Kind.TEXTS,
            tr("Check varieties"),
            tr("Genotypes to compare with, separated by commas."),
        ),
        _design_field(
            "exclude",
            tr("Exclusion field"),
            tr(
                "Plots with a reason in this field are left out. "
                "Left empty: a field called exclude or excluded."
            ),
        ),
        Parameter(
            "keep_flags",
            Kind.TEXTS,
            tr("Flags to tolerate"),
            tr("Keep plots that carry only these flags, such as partial,peak_at_edge."),
            advanced=True,
        ),
        SHEET,
        Parameter(
            "output",
            Kind.TABLE_OUT,
            tr("Genotypes"),
            tr("One row for each trait and genotype."),
            required=True,
        ),
        Parameter(
            "outliers",
            Kind.TABLE_OUT,
            tr("Outliers"),
            tr("Plots whose value the design and the genotype do not explain."),
        ),
    ),
)
