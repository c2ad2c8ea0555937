"""What each field and flag means, in words for a reader who has never run Raceme."""

from dataclasses import dataclass

from ..catalog import fields
from ..catalog import season_fields as season
from ..i18n import tr


@dataclass(frozen=True)
class Variable:
    """MIAPPE's three parts of a variable."""

    trait: str
    method: str = ""
    scale: str = ""


_SEASON_TRAITS = {
    season.ONSET_DATE: tr("Onset of flowering"),
    season.PEAK_DATE: tr("Peak of flowering"),
    season.END_DATE: tr("End of flowering"),
    season.ONSET_DAY: tr("Onset of flowering"),
    season.PEAK_DAY: tr("Peak of flowering"),
    season.END_DAY: tr("End of flowering"),
    season.DURATION: tr("Duration of flowering"),
    season.PEAK_DENSITY: tr("Peak cluster density"),
    season.AUC: tr("Flowering over the season"),
    season.PEAK_COVER: tr("Peak flower cover"),
    season.COVER_AUC: tr("Flower cover over the season"),
    season.UNIFORMITY: tr("Uniformity"),
    season.CANOPY_HEIGHT: tr("Canopy height"),
}
# What is measured on the plants, as opposed to what describes the measurement.
MEASURED = {
    fields.COUNT: Variable(
        tr("Flower clusters"),
        tr("Clusters whose centre lies in the plot. Empty where the plot was not seen well enough"),
        tr("clusters"),
    ),
    fields.DENSITY: Variable(
        tr("Cluster density"), tr("Clusters over the ground area that was seen"), tr("clusters/m²")
    ),
    fields.FLOWER_COVER: Variable(tr("Flower cover"), tr("Share of pixels that are petals"), "0–1"),
    **{name: Variable(trait, *season.DEFINITIONS[name]) for name, trait in _SEASON_TRAITS.items()},
}
_TRAIT_UNIT = tr("that of the trait")
_DESCRIPTIVE = {
    **{name: Variable("", *definition) for name, definition in season.DEFINITIONS.items()},
    fields.PLOT_ID: Variable("", tr("The plot's id")),
    fields.DATE: Variable("", tr("Date of the flight")),
    fields.AREA: Variable("", tr("Ground area counted in, after any inward buffer"), "m²"),
    fields.VALID_FRACTION: Variable("", tr("Share of the plot that the mosaic shows"), "0–1"),
    fields.FLAGS: Variable("", tr("Why a value is empty or doubtful")),
    fields.CHECKED: Variable("", tr("Whether a person has reviewed the plot's points")),
    fields.MODEL_COUNT: Variable(
        "", tr("The model's count before it was corrected"), tr("clusters")
    ),
}
GENOTYPE_FIELDS = {
    "blue": Variable("", tr("Adjusted mean, with genotypes as fixed effects"), _TRAIT_UNIT),
    "blue_se": Variable("", tr("Standard error of the adjusted mean"), _TRAIT_UNIT),
    "blup": Variable("", tr("Trial mean plus the predicted genotype effect"), _TRAIT_UNIT),
    "heritability": Variable("", tr("Cullis heritability of the trait"), "0–1"),
    "rank": Variable("", tr("Place by adjusted mean; 1 is the highest")),
    "plots": Variable("", tr("Plots behind the genotype's mean")),
    "is_check": Variable("", tr("Whether the genotype is a check variety")),
    "vs_checks": Variable("", tr("Adjusted mean minus that of the checks"), _TRAIT_UNIT),
    "percent_of_checks": Variable("", tr("Adjusted mean relative to that of the checks"), "%"),
    "residual_df": Variable("", tr("Degrees of freedom for the standard errors")),
    **{
        f"{term}_variance": Variable("", tr("Variance component, by REML"))
        for term in ("genotype", "block", "row", "column", "residual")
    },
}
FLAGS = {
    fields.OUTSIDE: tr("The mosaic does not show the plot."),
    fields.PARTIAL: tr("The mosaic shows only part of the plot, so it has no count."),
    fields.TOO_COARSE: tr("The pixels are too large to count clusters."),
    fields.BLURRED: tr("The image is too blurred to count clusters."),
    fields.BAD_EXPOSURE: tr("The image is too dark or too bright to show flowers."),
    fields.BAD_GEOMETRY: tr("The plot's outline is empty or crosses itself."),
    fields.EXCLUDED: tr("The plot was excluded by hand."),
    fields.NO_FLOWERING: tr("No flowering was seen, so no flowering date is given."),
    fields.PEAK_AT_EDGE: tr(
        "Flowering was highest on the first or last flight: its peak is unknown."
    ),
    fields.FEW_DATES: tr("Too few flights show the plot to draw its curve."),
    fields.WEAK_ALIGNMENT: tr("The flight could not be lined up with the others for certain."),
    season.ONSET_NOT_SEEN: tr("Flowering had begun before the first flight."),
    season.END_NOT_SEEN: tr("Flowering went on after the last flight."),
}


def define(name: str) -> Variable | None:
    """Return what one of Raceme's descriptive fields means."""
    return None if name in MEASURED else _DESCRIPTIVE.get(name)
