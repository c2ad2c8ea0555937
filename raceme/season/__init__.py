"""Many flights over one trial, to a table of plots by date and flowering traits per plot."""
