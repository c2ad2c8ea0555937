"""The icons, read from files: compiled resources tie a plugin to one version of Qt."""

from pathlib import Path

from qgis.PyQt.QtGui import QIcon


def path(name: str) -> str:
    """Return the file of an algorithm's or panel's icon, or else Raceme's own."""
    file = Path(__file__).with_name(f"{name}.svg")
    return str(file if file.is_file() else file.with_name("raceme.svg"))


def icon(name: str = "raceme") -> QIcon:
    return QIcon(path(name))
