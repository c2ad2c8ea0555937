from dataclasses import replace

from ..i18n import tr
from . import count
from .declaration import Algorithm, Group, Kind, named

CLUSTERS, BUDS_AND_FLOWERS = "clusters", "buds-and-flowers"
VIDEO_EXTENSIONS = (
    *("mp4", "mov", "m4v", "avi", "mkv", "webm", "mts", "m2ts", "ts"),
    *("mpg", "mpeg", "3gp", "wmv", "flv"),
)
ANNOTATED_EXTENSIONS = ("mp4", "mov", "mkv")
SOURCE_VARIABLE = "RACEME_MONITOR_SOURCE"
INTERVAL_S = 0.5
PREVIEW_WIDTH_PX = 640

SUBJECT = Kind.CHOICE(
    tr("What to count"),
    tr(
        "Flower clusters from above (clusters) were learned from people's labels. Buds and "
        "flowers at close range (buds-and-flowers) counts heads in bud and heads in flower, "
        "and was learned from a few model-labelled photos."
    ),
    default=CLUSTERS,
    choices=(
        (CLUSTERS, tr("Flower clusters from above")),
        (BUDS_AND_FLOWERS, tr("Buds and flowers at close range")),
    ),
)
MODEL = replace(
    count.MODEL,
    help=tr("An ONNX file from Raceme's training, or a YOLO export, in place of a bundled model."),
)
OBJECT_SIZE = Kind.NUMBER(
    tr("Flower size (pixels)"),
    tr("The width of a typical flower cluster in the frame. Left empty: found automatically."),
    advanced=True,
    limits=(6, 2000),
)

ALGORITHM = Algorithm(
    name="video",
    title=tr("Count flowers in video"),
    group=Group.COUNT,
    help=tr(
        "Follows flowers through a video and counts each one once.\n\n"
        "Pausing, walking back and overlapping lanes add nothing, because flowers are remembered "
        "where they stand. Film from above, at an even height. To add the counts to a plot "
        "table, name each file after its plot."
    ),
    example="raceme video walk.mp4 --counts counts.csv --annotated annotated.mp4",
    module="video.video",
    parameters=named(
        file=Kind.FILE(
            tr("Video"),
            tr("A video file, or a folder of them."),
            positional=True,
            extensions=VIDEO_EXTENSIONS,
        ),
        folder=Kind.FOLDER(
            tr("Or a folder of videos"), tr("Each video in it is counted by itself.")
        ),
        subject=SUBJECT,
        plots=Kind.TABLE(
            tr("Plots"),
            tr("A layer or table of plots. A video belongs to the plot whose id is in its name."),
        ),
        id_field=count.ID_FIELD,
        model=MODEL,
        confidence=count.CONFIDENCE,
        object_size=OBJECT_SIZE,
        workers=count.WORKERS,
        counts=Kind.TABLE_OUT(
            tr("Counts per video"),
            tr("One row for each video and class."),
            required=True,
            qgis_alias="OUTPUT",
        ),
        timeline=Kind.TABLE_OUT(
            tr("Running count"), tr("The count so far, for each video, second and class.")
        ),
        plot_counts=Kind.POLYGONS_OUT(
            tr("Counts per plot"),
            tr("The plots with their videos' counts. A plot without a video gets NULL."),
        ),
        tracks=Kind.FILE_OUT(
            tr("Tracks"),
            tr("MOTChallenge text. With a folder, each video's name is added to this name."),
            extensions=("txt", "csv"),
        ),
        annotated=Kind.FILE_OUT(
            tr("Annotated video"),
            tr("The counted flowers, numbered. With a folder, each video's name is added."),
            extensions=ANNOTATED_EXTENSIONS,
        ),
    ),
    results=(("total", tr("Total count")),),
)

# It runs until it is stopped, so QGIS offers it as a panel and not in the toolbox.
MONITOR = Algorithm(
    name="monitor",
    title=tr("Live monitor"),
    group=Group.COUNT,
    help=tr(
        "Counts flowers from a camera, a stream or a file as it plays, until it is stopped.\n\n"
        "A stream that drops is reported and resumed, and the count carries on."
    ),
    example="raceme monitor 0 --counts timed.csv",
    module="video.monitor",
    parameters=named(
        source=Kind.TEXT(
            tr("Source"),
            tr("A camera number such as 0, a stream's address, or a video file."),
            positional=True,
            qgis_alias="SOURCE",
        ),
        interval=Kind.NUMBER(
            tr("Detection interval (s)"),
            tr(
                "How often the pictures and counts are renewed. Fast motion is searched more often."
            ),
            default=INTERVAL_S,
            limits=(0.02, 60),
        ),
        subject=SUBJECT,
        model=MODEL,
        confidence=count.CONFIDENCE,
        object_size=OBJECT_SIZE,
        preview_width=Kind.INTEGER(
            tr("Preview width (pixels)"),
            tr("The longer side of the pictures that the panel shows."),
            default=PREVIEW_WIDTH_PX,
            advanced=True,
            limits=(64, 1920),
        ),
        counts=Kind.FILE_OUT(
            tr("Timed counts"),
            tr("One row for each detection and class. It is saved as the monitor runs."),
            extensions=("csv",),
        ),
    ),
    results=(("total", tr("Total count")),),
)
