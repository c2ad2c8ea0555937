"""docs/tutorial.md, click for click. A real QGIS window runs this: see test_window.py.

With RACEME_SCREENSHOTS set to a folder, it also takes the tutorial's pictures.
"""

import os
import sys
import time
import traceback
from pathlib import Path

from qgis import utils
from qgis.core import QgsApplication, QgsDateTimeRange, QgsProject, QgsVectorLayerTemporalContext
from qgis.gui import QgsProcessingAlgorithmDialogBase
from qgis.PyQt.QtCore import QDateTime, QEvent, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QDockWidget, QPushButton, QTextEdit, QWidget

WORK = Path.cwd()
PICTURES = os.environ.get("RACEME_SCREENSHOTS")
iface = utils.iface
window, canvas, project = iface.mainWindow(), iface.mapCanvas(), QgsProject.instance()


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        QTest.qWait(50)


def photograph(name, widget=window):
    if PICTURES:
        iface.messageBar().clearWidgets()
        QTest.qWait(700)
        wait_until(lambda: not canvas.isDrawing())
        assert widget.grab().save(str(Path(PICTURES, name)), quality=72 if "jpg" in name else 0)


def choose(name):
    window.findChild(QAction, f"raceme_{name}").trigger()


def dialog():
    shown = window.findChildren(QgsProcessingAlgorithmDialogBase)
    (only,) = (each for each in shown if each.isVisible())
    return only


def finish(running):
    wait_until(lambda: running.wasExecuted() and running.runButton().isEnabled())
    results, log = running.results(), running.findChild(QTextEdit, "txtLog").toPlainText()
    assert results, log
    running.close()
    return results


def run(picture=None, **values):
    """Fill in the open dialog, and press Run."""
    dialog().setParameters(values)
    if picture:
        dialog().resize(960, 600)
        photograph(picture, dialog())
    dialog().runButton().click()
    return finish(dialog())


def layer(name):
    return project.mapLayersByName(name)[0]


def click_map(point):
    pixel = canvas.getCoordinateTransform().transform(point)
    place = QPoint(round(pixel.x()), round(pixel.y()))
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=place)


def nearest_the_middle(points):
    places = (point.geometry().asPoint() for point in points.getFeatures())
    return min(places, key=canvas.center().distance)


def set_up():
    """The button appears only without an engine; the test's own then stands in for a download."""
    (offer,) = iface.messageBar().findChildren(QWidget, "raceme_setup_offer")
    os.environ["RACEME_PYTHON"] = os.environ["TUTORIAL_PYTHON"]
    offer.findChild(QPushButton).click()
    finish(dialog())


def count_the_sample():
    choose("demo")
    run(OUTPUT=str(WORK / "sample"))
    choose("count")
    run("count.png", INPUT=layer("Rendered orthomosaic"), PLOTS=layer("Rendered plots"))
    assert layer("Counts per plot").featureCount() == layer("Rendered plots").featureCount()
    assert layer("Counts per plot").labelsEnabled()
    project.layerTreeRoot().findLayer(layer("Rendered plots")).setItemVisibilityChecked(False)
    canvas.zoomToFullExtent()
    photograph("demo.jpg")


def review():
    choose("review")
    panel = window.findChild(QDockWidget, "raceme_review_panel")
    counts, points = layer("Counts per plot"), layer("Flower clusters")
    panel.wanted.setValue(3)
    panel.buttons["propose"].click()
    assert panel.plots.count() == 3
    QTest.qWait(200)

    before = points.featureCount()
    place = nearest_the_middle(points)
    click_map(place)
    assert points.featureCount() == before - 1
    panel.buttons["undo"].click()
    assert points.featureCount() == before
    click_map(place)
    click_map(place)
    (added,) = points.getFeatures("score IS NULL AND width_m IS NULL AND class IS NOT NULL")
    assert added.geometry().asPoint().distance(place) < canvas.mapUnitsPerPixel()
    panel.buttons["check"].click()

    click_map(nearest_the_middle(points))
    photograph("review.jpg")
    panel.buttons["check"].click()
    panel.buttons["check"].click()
    assert len(list(counts.getFeatures("checked"))) == 3
    assert not points.isEditable()
    return panel


def recount_validate_train(panel):
    panel.buttons["validate"].click()
    figures = run()
    assert Path(figures["CHART"]).is_file()
    assert figures["PLOTS"] == 3
    assert abs(figures["BIAS"] - 1 / 3) < 1e-3  # one point was removed in three plots

    panel.buttons["train"].click()
    model = run(OUTPUT=str(WORK / "field.onnx"), STEPS=2)["OUTPUT"]

    panel.buttons["recount"].click()
    run()
    changes = [p["count"] - p["model_count"] for p in layer("Corrected counts").getFeatures()]
    assert sum(changes) == -1
    panel.close()
    assert iface.actionPan().isChecked()

    choose("count")
    again = run(INPUT=layer("Rendered orthomosaic"), PLOTS=layer("Rendered plots"), MODEL=model)
    assert project.mapLayer(again["OUTPUT"]).featureCount() == len(changes)


def season_to_report():
    for name in ("Counts per plot", "Flower clusters", "Corrected counts", "Comparison"):
        project.removeMapLayers([each.id() for each in project.mapLayersByName(name)])
    choose("season_to_report")
    results = run(
        INPUT=sorted(map(str, (WORK / "sample" / "season").glob("*.tif"))),
        PLOTS=layer("Rendered plots"),
        SOWING_DATE="2024-10-01",
        GENOTYPE="genotype",
        REPLICATE="replicate",
    )
    (report,) = (Path(path) for path in results.values() if str(path).endswith(".html"))
    assert next(layer("Rendered plots").getFeatures())["genotype"] in report.read_text("utf-8")
    observations, moment = layer("Observations"), QDateTime(2025, 3, 16, 12, 0)
    now = QgsDateTimeRange(moment, moment)
    shown = observations.temporalProperties().createFilterString(
        QgsVectorLayerTemporalContext(), now
    )
    dates = [plot["date"].toString("MM-dd") for plot in observations.getFeatures(shown)]
    assert dates == ["03-15"] * layer("Rendered plots").featureCount()
    canvas.zoomToFullExtent()
    window.findChild(QDockWidget, "ResultsViewer").hide()
    photograph("traits.jpg")


def batch():
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("raceme:count")
    running = BatchAlgorithmDialog(algorithm, window)
    running.show()
    rows = [
        {
            "PARAMETERS": {"INPUT": str(flight), "PLOTS": str(WORK / "sample" / "plots.gpkg")},
            "OUTPUTS": {"OUTPUT": str(WORK / f"batch_{flight.stem}.csv")},
        }
        for flight in sorted((WORK / "sample" / "season").glob("*.tif"))[3:5]
    ]
    running.mainWidget().load_batch_file_3_40_version({"rows": rows})
    running.runButton().click()
    wait_until(lambda: running.runButton().isEnabled())
    assert len({path.read_text() for path in WORK.glob("batch_*.csv")}) == 2
    running.close()


def unload():
    choose("monitor")
    engine = sys.modules["raceme_qgis.qgis_common.engine.child"].Child(
        ["sleep", "600"], {}, grace_s=0
    )
    assert utils.unloadPlugin("raceme_qgis")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    named = [child.objectName() for child in window.findChildren((QWidget, QAction))]
    assert not [name for name in named if name.startswith("raceme_")]
    assert QgsApplication.processingRegistry().providerById("raceme") is None
    assert "Raceme" not in [action.text() for action in iface.pluginMenu().actions()]
    assert not [name for name in sys.modules if name.startswith("raceme_qgis")]
    list(engine.follow(lambda: False))
    assert engine.status == -9

    assert utils.loadPlugin("raceme_qgis") and utils.startPlugin("raceme_qgis")
    report = QgsApplication.processingRegistry().algorithmById("raceme:report")
    assert report.parameterDefinition("OUTPUT").isDestination()


def walk():
    window.showNormal()
    window.resize(1280, 800)
    for name in ("Browser", "ProcessingToolbox"):
        window.findChild(QDockWidget, name).hide()
    set_up()
    count_the_sample()
    recount_validate_train(review())
    season_to_report()
    batch()
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    unload()
    (WORK / "outcome.txt").write_text("done")
    project.clear()
    QApplication.quit()


def give_up(*error):
    """QGIS would show an error in a slot as a dialog, and wait."""
    (WORK / "outcome.txt").write_text("".join(traceback.format_exception(*error)))
    os._exit(1)


sys.excepthook = give_up
QTimer.singleShot(0, walk)
