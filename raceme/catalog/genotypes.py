from ..i18n import tr
from .declaration import Algorithm, Group, Kind, Parameter, named

SHEET = Kind.TEXT(
    tr("Sheet"), tr("The workbook's sheet to read. It is needed when several sheets would fit.")
)


def _design_field(label: str, help: str) -> Parameter:
    return Kind.FIELD(label, help, parent="table")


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
    parameters=named(
        table=Kind.TABLE(
            tr("Values per plot"),
            tr("Counts, flowering traits or any table with one row for each plot."),
            required=True,
            positional=True,
        ),
        trait=Kind.FIELDS(
            tr("Traits"),
            tr("The numeric fields to analyse, each on its own."),
            required=True,
            parent="table",
        ),
        genotype=Kind.FIELD(
            tr("Genotype field"),
            tr("The field that names the variety or line."),
            required=True,
            parent="table",
        ),
        replicate=_design_field(tr("Replicate field"), tr("A fixed effect.")),
        block=_design_field(tr("Block field"), tr("A random effect, within replicates.")),
        row=_design_field(tr("Row field"), tr("A random effect, across the whole trial.")),
        column=_design_field(tr("Column field"), tr("A random effect, across the whole trial.")),
        checks=Kind.TEXTS(
            tr("Check varieties"), tr("Genotypes to compare with, separated by commas.")
        ),
        exclude=_design_field(
            tr("Exclusion field"),
            tr(
                "Plots with a reason in this field are left out. "
                "Left empty: a field called exclude or excluded."
            ),
        ),
        keep_flags=Kind.TEXTS(
            tr("Flags to tolerate"),
            tr("Keep plots that carry only these flags, such as partial,peak_at_edge."),
            advanced=True,
        ),
        sheet=SHEET,
        output=Kind.TABLE_OUT(
            tr("Genotypes"),
            tr("One row for each trait and genotype."),
            required=True,
            layer="genotypes",
        ),
        outliers=Kind.TABLE_OUT(
            tr("Outliers"), tr("Plots whose value the design and the genotype do not explain.")
        ),
    ),
)
