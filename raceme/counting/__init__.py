"""Mosaic and plots to points and counts: plan tiles, process them, add them up."""
