"""`count` for a folder of photos. It needs its own dialog: QGIS's raster picker takes no folder."""

from dataclasses import replace

from ..raceme.catalog.count import ALGORITHM as COUNT
from ..raceme.catalog.declaration import Kind
from ..raceme.i18n import tr
from .algorithm import EngineAlgorithm

_CHANGES: dict[str, dict] = {
    "ortho": {
        "kind": Kind.FOLDER,
        "label": tr("Folder of plot photos"),
        "help": tr("One photo for each plot, taken straight down."),
    },
    "pixel_size": {"required": True, "advanced": False},
    "counts": {"kind": Kind.TABLE_OUT, "help": tr("One row for each photo."), "style": ""},
    "points": {"kind": Kind.TABLE_OUT, "style": ""},
}

PHOTOS = replace(
    COUNT,
    name="photos",
    title=tr("Count flower clusters in plot photos"),
    help=tr("Counts the flower clusters in each photo of a folder. They need no georeference."),
    example="raceme count photos/ --pixel-size 3 --counts counts.csv",
    parameters=tuple(
        replace(parameter, **_CHANGES.get(parameter.name, {}))
        for parameter in COUNT.parameters
        if parameter.name not in ("plots", "id_field")
    ),
)


class PhotosAlgorithm(EngineAlgorithm):
    def subcommand(self) -> str:
        return COUNT.name
