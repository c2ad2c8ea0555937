"""Whatever a layer is in QGIS, the engine counts what the user sees."""

import processing
import pytest
from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsField,
    QgsGeometry,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)
from qgis.PyQt.QtCore import QMetaType


def column(layer, name):
    return [feature[name] for feature in layer.getFeatures()]


@pytest.fixture(scope="module")
def expected(sample):
    """The counts of the first three plots, from the plain files."""
    files = {"INPUT": str(sample / "ortho.tif"), "PLOTS": f"{sample / 'plots.gpkg'}|subset=fid < 4"}
    counts = column(
        processing.run("raceme:count", {**files, "OUTPUT": "memory:"})["OUTPUT"], "count"
    )
    assert len(counts) == 3
    assert len(set(counts)) == 3
    return counts


def test_a_saved_layer_goes_as_its_file_and_the_command_is_logged(count, plots, expected, log):
    progress = []
    log.progressChanged.connect(progress.append)
    counts = count(plots)["OUTPUT"]
    assert column(counts, "count") == expected
    assert column(counts, "genotype") == column(plots, "genotype")
    assert f"ortho.tif {plots.source()} --" in log.textLog()
    assert max(progress) > 50


def test_selected_plots_come_in_the_layers_order(count, plots, expected):
    plots.selectByIds([3, 1])
    counts = count(QgsProcessingFeatureSourceDefinition(plots.id(), True))["OUTPUT"]
    assert column(counts, "count") == [expected[0], expected[2]]
    assert "fid" not in counts.fields().names()


@pytest.mark.parametrize("form", ["gpkg", "shp", "geojson", "memory"])
def test_without_an_id_field_plots_keep_their_rows(count, plots, project, tmp_path, form):
    output = "memory:" if form == "memory" else str(tmp_path / f"bare.{form}")
    values = {"INPUT": plots, "FIELDS": ["genotype"], "OUTPUT": output}
    bare = processing.run("native:retainfields", values)["OUTPUT"]
    bare = project.addMapLayer(bare if form == "memory" else QgsVectorLayer(bare, "bare"))
    first, _, third = bare.getFeatures()
    bare.setSubsetString(f"genotype <> '{first['genotype']}'")
    counts = count(bare)["OUTPUT"]
    assert column(counts, "plot_id") == ["#2", "#3"]
    assert counts.fields().names()[:3] == ["genotype", "plot_id", "count"]
    bare.selectByIds([third.id()])
    selected = QgsProcessingFeatureSourceDefinition(bare.id(), True)
    assert column(count(selected)["OUTPUT"], "plot_id") == ["#3"]
    bare.removeSelection()
    with pytest.raises(QgsProcessingException, match="No feature of"):
        count(selected)


def test_a_filter_and_a_virtual_field_are_honoured(count, plots, expected):
    plots.setSubsetString("fid > 1")
    plots.addExpressionField("'00' || fid", QgsField("-name", QMetaType.Type.QString))
    counts = count(plots, ID_FIELD="-name")["OUTPUT"]
    assert column(counts, "plot_id") == ["002", "003"]
    assert column(counts, "count") == expected[1:]


def test_unsaved_edits_are_counted_and_a_bad_geometry_stops_nothing(count, plots, expected):
    plots.startEditing()
    moved = QgsFeature(plots.getFeature(1))
    plots.deleteFeature(1)
    moved["fid"], moved["plot_id"] = NULL, "moved"
    empty = QgsFeature(plots.fields())
    empty["plot_id"] = "empty"
    plots.addFeatures([moved, empty])
    counts = count(plots)["OUTPUT"]
    assert column(counts, "count") == [*expected[1:], expected[0], NULL]
    assert column(counts, "flags")[-1] == "bad_geometry"
    plots.rollBack()


def test_a_memory_layer_in_degrees_with_repeated_fids(count, plots, project, expected):
    request = QgsFeatureRequest().setDestinationCrs(
        QgsCoordinateReferenceSystem("EPSG:4326"), project.transformContext()
    )
    scratch = plots.materialize(request)
    scratch.dataProvider().changeAttributeValues({key: {0: 7} for key in scratch.allFeatureIds()})
    counts = count(scratch)["OUTPUT"]
    assert column(counts, "count") == pytest.approx(expected, rel=0.03)
    assert column(counts, "fid") == [7, 7, 7]


def test_a_geopackages_key_can_be_the_id(count, plots, tmp_path):
    closed = str(tmp_path / "closed.gpkg")
    processing.run(
        "native:extractbyexpression", {"INPUT": plots, "EXPRESSION": "fid > 1", "OUTPUT": closed}
    )
    assert column(count(closed, ID_FIELD="fid")["OUTPUT"], "plot_id") == ["2", "3"]


def test_a_crs_assigned_in_qgis_is_honoured(count, plots, project, sample, expected):
    next_zone = QgsCoordinateReferenceSystem.fromEpsgId(plots.crs().postgisSrid() + 1)
    plots.setCrs(next_zone)
    with pytest.raises(QgsProcessingException, match=next_zone.authid()):
        count(plots)
    ortho = project.addMapLayer(QgsRasterLayer(str(sample / "ortho.tif")))
    ortho.setCrs(next_zone)
    counts = count(plots, INPUT=ortho)["OUTPUT"]
    assert column(counts, "count") == expected
    assert counts.crs() == next_zone


def test_a_joined_table_is_honoured(count, plots, project, sample):
    book = project.addMapLayer(QgsVectorLayer(str(sample / "field_book.csv"), "book"))
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(book)
    join.setJoinFieldName("plot_id")
    join.setTargetFieldName("plot_id")
    plots.addJoin(join)
    assert column(count(plots)["OUTPUT"], "book_genotype") == column(plots, "genotype")


def test_an_expression_gives_a_value(count, plots):
    counts = count(plots, BUFFER=QgsProperty.fromExpression("0.05 * 2"))["OUTPUT"]
    inner = [QgsGeometry(plot.geometry()).buffer(-0.1, 4).area() for plot in plots.getFeatures()]
    assert column(counts, "area_m2") == pytest.approx(inner, rel=0.005)


def test_a_folder_of_photos(sample, tmp_path):
    from qgis.PyQt.QtGui import QColor, QImage

    photo = QImage(300, 200, QImage.Format.Format_RGB32)
    photo.fill(QColor("darkgreen"))
    for name in ("a.png", "b.png"):
        photo.save(str(tmp_path / name))
    values = {"INPUT": str(tmp_path), "PIXEL_SIZE": 3, "OUTPUT": "TEMPORARY_OUTPUT"}
    counts = processing.run("raceme:photos", values)["OUTPUT"]
    assert column(counts, "area_m2") == pytest.approx([0.54, 0.54])


def test_a_table_with_a_title_reaches_the_engine_as_its_file(project, tmp_path):
    rows = [
        f"{name};{replicate};{mean + replicate},5"
        for name, mean in (("007", 1), ("B", 4), ("C", 9))
        for replicate in (1, 2, 3)
    ]
    table = tmp_path / "book.csv"
    table.write_text("\n".join(["Trial 2027", "", "line;rep;yield", *rows, "C;4;9,0"]))
    layer = project.addMapLayer(QgsVectorLayer(str(table), "book"))
    values = {"INPUT": layer, "TRAIT": "yield", "GENOTYPE": "line", "OUTPUT": "TEMPORARY_OUTPUT"}
    means = processing.run("raceme:genotypes", values)["OUTPUT"]
    assert {row["genotype"]: row["blue"] for row in means.getFeatures()}["007"] == pytest.approx(
        3.5
    )
