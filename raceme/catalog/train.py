from dataclasses import replace

from ..i18n import tr
from .count import BANDS, BUFFER, WHITE_LEVEL
from .declaration import Algorithm, Group, Kind, named
from .evaluate import DATASET, RESOLUTION, SCORES

AUTO, BUNDLED, SCRATCH = "auto", "bundled", "scratch"
ARCHITECTURE = "spl-yolov8-local"
MINUTES = 4.0
VALIDATION = 0.2
SPEED_UP = 3.4

ALGORITHM = Algorithm(
    name="train",
    title=tr("Train a model"),
    group=Group.MODEL,
    help=tr(
        "Teaches a model your own field or crop, and writes it as a pruned ONNX file with a "
        "card.\n\n"
        "Give either a folder of labelled images, or a mosaic with its checked plots and their "
        "points or boxes. Every object in those images or plots must have a label.\n\n"
        "Some images or plots are first kept out, to measure the result. You are warned if it is "
        "no better than the model it started from."
    ),
    example="raceme train --ortho ortho.tif --plots counts.gpkg --labels points.gpkg "
    "--output field.onnx",
    module="training.train",
    extra="train",
    parameters=named(
        ortho=Kind.RASTER(
            tr("Orthomosaic"), tr("The mosaic on which the plots were checked."), qgis_alias="INPUT"
        ),
        plots=Kind.POLYGONS(
            tr("Checked plots"),
            tr("Those whose field 'checked' is true are used; without that field, all are."),
        ),
        labels=Kind.FEATURES(
            tr("Points or boxes"),
            tr("One for each object in the checked plots. A field 'class' may name its class."),
            whole=True,
        ),
        dataset=replace(DATASET, required=False),
        resolution=replace(
            RESOLUTION, help=tr("For a folder. The new model needs it to count in mosaics.")
        ),
        start=Kind.CHOICE(
            tr("Start from"),
            tr("Left on auto: the bundled model for checked plots, and scratch for a folder."),
            default=AUTO,
            choices=(
                (AUTO, tr("Automatic")),
                (BUNDLED, tr("The bundled model")),
                (SCRATCH, tr("Scratch")),
            ),
        ),
        from_=Kind.FILE(
            tr("Or start from this model"),
            tr("An ONNX file from Raceme's training. Its architecture is kept."),
            extensions=("onnx",),
        ),
        minutes=Kind.NUMBER(
            tr("Time to spend (minutes)"),
            tr("A few suffice to adapt a model. Give a new crop ten or more."),
            default=MINUTES,
            limits=(0.01, 10_080),
        ),
        steps=Kind.INTEGER(
            tr("Steps"),
            tr("Train for this many batches instead of a time, so that a run can be repeated."),
            advanced=True,
            limits=(1, 10**8),
        ),
        validation=Kind.NUMBER(
            tr("Share kept out for validation"),
            tr("Of the images or plots. A dataset's own val and test folders take its place."),
            default=VALIDATION,
            advanced=True,
            limits=(0, 0.5),
        ),
        object_size=Kind.NUMBER(
            tr("Size of the objects (mm)"),
            tr("For points without a size. Left empty: that of the other points, or the model's."),
            advanced=True,
            limits=(1, 100_000),
        ),
        buffer=replace(
            BUFFER, advanced=True, help=tr("Left at 0: the one that the plots were counted with.")
        ),
        bands=BANDS,
        white_level=WHITE_LEVEL,
        architecture=Kind.CHOICE(
            tr("Network"),
            tr("For training from scratch. GhP2-YOLO is meant for close-up video."),
            default=ARCHITECTURE,
            advanced=True,
            choices=(
                (ARCHITECTURE, tr("SPL-YOLOv8, local (steadiest counts)")),
                ("spl-yolov8-gauged", tr("SPL-YOLOv8, gauged (as the bundled model)")),
                ("spl-yolov8", "SPL-YOLOv8"),
                ("ghp2-yolon", "GhP2-YOLOn"),
                ("ghp2-yolos", "GhP2-YOLOs"),
                ("ghp2-yolom", "GhP2-YOLOm"),
                ("yolov8n", "YOLOv8n"),
            ),
        ),
        speed_up=Kind.NUMBER(
            tr("Pruning factor"),
            tr("The result needs this many times fewer FLOPs than the full network. 1 keeps all."),
            default=SPEED_UP,
            advanced=True,
            limits=(1, 20),
        ),
        coarsest_pixel=Kind.NUMBER(
            tr("Coarsest ground pixel to count in (mm)"),
            tr("Counts in coarser mosaics will be NULL. Left empty: the starting model's limit."),
            advanced=True,
            limits=(0.05, 10_000),
        ),
        seed=Kind.INTEGER(
            tr("Random seed"),
            tr("Another seed gives another model of the same quality."),
            default=0,
            advanced=True,
            limits=(0, 2**31 - 1),
        ),
        output=Kind.FILE_OUT(
            tr("Trained model"),
            tr("An ONNX file. Its card is written beside it, ending in .card.md."),
            required=True,
            extensions=("onnx",),
        ),
    ),
    results=SCORES,
)
