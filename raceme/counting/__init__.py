"""Mosaic and plots to points and counts: plan tiles, survey them, add them up."""
