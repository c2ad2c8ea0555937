"""Edited points → counts; counts and a truth → their agreement, the best threshold, a chart."""
