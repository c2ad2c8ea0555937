"""Raceme's part of the QGIS window: menu, options and panels."""
