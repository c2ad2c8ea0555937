"""Plots: their ids, outlines and flags. `grid` draws them, and `align` moves them."""
