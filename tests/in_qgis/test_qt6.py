"""What Qt 6 and QGIS 4 no longer accept, looked for in the plugin's source."""

import ast
import enum
import re
from pathlib import Path

import pytest
from qgis import core, gui
from qgis.PyQt import QtCore, QtGui, QtNetwork, QtWidgets

ROOT = Path(__file__).parents[2]
REMOVED = r"\b(PyQt5|exec_|QVariant|QRegExp|QDesktopWidget|qInitResources|Qt\.MidButton)\b"


def unscoped_enums(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            for module in (core, gui, QtCore, QtGui, QtNetwork, QtWidgets):
                value = getattr(getattr(module, node.value.id, None), node.attr, None)
                if isinstance(value, int | enum.Enum) and type(value) is not int:
                    yield ast.unparse(node)


def test_the_check_sees_an_unscoped_enum():
    source = "Qt.UserRole, Qgis.Info, Qt.ItemDataRole.UserRole, Qgis.MessageLevel.Info"
    assert set(unscoped_enums(source)) == {"Qt.UserRole", "Qgis.Info"}


@pytest.mark.parametrize("folder", ["plugin", "processing_provider", "qgis_common"])
def test_source(folder):
    for path in (ROOT / folder).rglob("*.py"):
        source = path.read_text("utf-8")
        assert not list(unscoped_enums(source)), path
        assert not re.search(REMOVED, source), path
