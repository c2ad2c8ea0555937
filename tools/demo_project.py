"""Print the demo's counts beside the true ones, and save a project: `demo_project.py FOLDER`.

It runs on QGIS's Python, with the plugin's zip unpacked on the path.
"""

import sys
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from raceme_qgis.qgis_common import styles


def print_counts(counts: QgsVectorLayer) -> None:
    print("\nA rendered trial: it shows that Raceme runs, not how well it counts real plots.\n")
    print(f"{'plot':>8} {'true':>8} {'counted':>8} {'error':>8}")
    for plot in counts.getFeatures():
        true, found = plot["true_count"], plot["count"]
        if isinstance(found, int):
            error = f"{found / true - 1:+.1%}" if true else ""
            print(f"{plot['plot_id']:>8} {true:>8} {found:>8} {error:>8}")
        else:
            print(f"{plot['plot_id']:>8} {true:>8} {plot['flags']}")


def make_project(folder: Path) -> None:
    ortho = QgsRasterLayer(str(folder / "ortho.tif"), "Rendered orthomosaic")
    counts = QgsVectorLayer(str(folder / "counts.gpkg"), "Counts per plot")
    points = QgsVectorLayer(str(folder / "points.gpkg"), "Flower clusters")
    styles.apply("density", counts)
    styles.apply("points", points)
    print_counts(counts)

    project = QgsProject()
    project.setCrs(ortho.crs())
    project.addMapLayers([points, counts, ortho])
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(ortho.extent(), ortho.crs()))
    if not project.write(str(folder / "demo.qgz")):
        sys.exit(project.error())
    print(f"\nOpen {project.fileName()} in QGIS, or run: make open")


if __name__ == "__main__":
    application = QgsApplication([], True)
    application.initQgis()
    make_project(Path(sys.argv[1]).resolve())
    application.exitQgis()
